"""Brings a pending handoff to its agent: at a session's start, or with the command that opens the session."""

import os
import uuid
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bridge.agents.entries import Session, Start
from bridge.agents.native import find_session
from bridge.agents.programs import require_program
from bridge.agents.registry import AGENTS, HOSTS, title
from bridge.handoff import ledger, links
from bridge.handoff.checkpoint import Checkpoint, load_checkpoint
from bridge.handoff.delta import HOOK_LIMIT, PROMPT_LIMIT, checkpoint_name, delta_text
from bridge.handoff.departure import Request, open_command, record, write_checkpoint
from bridge.handoff.lanes import LANE_VARIABLE, Lane, exclusive, find_lane
from bridge.handoff.streams import marker
from bridge.store import handoffs as store
from bridge.store.handoffs import Handoff
from bridge.store.lanes import Link
from bridge.system.errors import BridgeError
from bridge.system.settings import load_settings
from bridge.workspace.evidence import EVIDENCE
from bridge.workspace.root import find_workspace


class Greeting(NamedTuple):
    notice: str  # for the person
    delta: str | None = None


class Opening(NamedTuple):
    start: Start
    argv: Sequence[str]
    handoff: Handoff | None


def greet(agent: str, session_id: str, folder: str, is_new: bool) -> Greeting | None:
    if LANE_VARIABLE in os.environ:  # the launcher has put the delta into the prompt
        return None
    try:
        lane = find_lane(find_workspace(folder), session=Link(agent, session_id))
    except BridgeError:  # no handoff can wait where no lane can be
        return None
    if not store.pending_to(*lane.key, agent):
        return None
    with exclusive(lane):
        handoff = _due(lane, agent)
    if handoff is None:
        return None
    linked = links.linked_session(lane, agent)
    if not (linked.id == session_id if linked else is_new):
        return Greeting(
            f"A handoff waits for another session of {title(agent)}. To open it: {open_command(lane, agent)}"
        )
    checkpoint = load_checkpoint(handoff.id)
    file = write_checkpoint(lane, handoff, checkpoint)
    notice = f"bridge has told this session what it missed (handoff {handoff.id})."
    return Greeting(notice, delta_text(handoff, checkpoint, lane.workspace, file, HOOK_LIMIT))


def prepare_opening(lane: Lane, agent: str, flags: Sequence[str]) -> Opening:
    program = require_program(agent, load_settings())
    inherited = {name for each in AGENTS.values() for name in each.sessions.SHELL_VARIABLES}
    env = {name: value for name, value in os.environ.items() if name not in inherited}
    env |= {"PWD": str(lane.workspace.root), LANE_VARIABLE: lane.name}
    with exclusive(lane):
        handoff = _due(lane, agent)
    session = links.linked_session(lane, agent)
    start = Start(program, lane.workspace.root, env, flags, session, str(uuid.uuid4()), None)
    if handoff:
        start = _with_delta(lane, handoff, start)
    return Opening(start, AGENTS[agent].sessions.prepare(start), handoff)


def _due(lane: Lane, agent: str) -> Handoff | None:
    """The pending handoff, made anew if its receiver is no longer as it was: dropped, deleted or rewound."""
    ledger.settle(lane)
    handoff = store.pending_to(*lane.key, agent)
    if handoff is None or handoff.follows == ledger.last_given(lane, links.linked_session(lane, agent)):
        return handoff
    return record(lane, Request(agent, handoff.source), None).handoff


def _with_delta(lane: Lane, handoff: Handoff, start: Start) -> Start:
    checkpoint = load_checkpoint(handoff.id)
    file = write_checkpoint(lane, handoff, checkpoint)
    thread = _imported_thread(handoff, checkpoint, start)
    if Path(start.program).suffix.lower() in (".cmd", ".bat"):  # cmd.exe would read the delta as commands
        prompt = f"{marker(handoff.id)} Read what you missed in {EVIDENCE}/{checkpoint_name(handoff.id)}, then wait."
    else:
        prompt = delta_text(handoff, checkpoint, lane.workspace, file, PROMPT_LIMIT, imported=thread is not None)
    return start._replace(session=thread or start.session, prompt=prompt)


def _imported_thread(handoff: Handoff, checkpoint: Checkpoint, start: Start) -> Session | None:
    """An importer takes a session whole, so it serves only where all of one is what the target has missed."""
    whole = checkpoint.whole_session
    importer = HOSTS[handoff.target].host.import_session if handoff.target in HOSTS else None
    if importer and start.session is None and whole and whole.agent in AGENTS:
        with suppress(BridgeError):  # the delta then carries the conversation
            source = find_session(*whole)
            return importer(start, source) if source else None
    return None
