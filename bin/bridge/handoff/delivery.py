"""Brings a pending handoff to its agent: at a session's start, or with the command that opens the session."""

import os
import uuid
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bridge.agents.entries import InteractiveStart, SavedSession
from bridge.agents.programs import require_program
from bridge.agents.registry import AGENTS, HOSTS, title
from bridge.agents.saved_sessions import find_session
from bridge.handoff import links, receipts
from bridge.handoff.checkpoint import Checkpoint, load_checkpoint
from bridge.handoff.create import HandoffRequest, open_command, record_handoff, write_checkpoint
from bridge.handoff.delta import HOOK_LIMIT, PROMPT_LIMIT, checkpoint_name, delta_text
from bridge.handoff.lanes import LANE_VARIABLE, Lane, find_lane, lane_lock
from bridge.handoff.streams import marker
from bridge.store import handoffs as store
from bridge.store.handoffs import Handoff
from bridge.store.lanes import Link
from bridge.system.errors import BridgeError
from bridge.system.settings import load_settings
from bridge.workspace.evidence import EVIDENCE
from bridge.workspace.root import find_workspace


class StartMessage(NamedTuple):
    notice: str  # for the person
    delta: str | None = None


class LaunchCommand(NamedTuple):
    start: InteractiveStart
    argv: Sequence[str]
    handoff: Handoff | None


def start_message(agent: str, session_id: str, folder: str, is_new: bool) -> StartMessage | None:
    if LANE_VARIABLE in os.environ:  # the launcher has put the delta into the prompt
        return None
    try:
        lane = find_lane(find_workspace(folder), session=Link(agent, session_id))
    except BridgeError:  # no handoff can wait where no lane can be
        return None
    if not store.pending_to(*lane.key, agent):
        return None
    with lane_lock(lane):
        handoff = _refreshed_handoff(lane, agent)
    if handoff is None:
        return None
    linked = links.linked_session(lane, agent)
    if not (linked.id == session_id if linked else is_new):
        return StartMessage(
            f"A handoff waits for another session of {title(agent)}. To open it: {open_command(lane, agent)}"
        )
    checkpoint = load_checkpoint(handoff.id)
    file = write_checkpoint(lane, handoff, checkpoint)
    notice = f"bridge has told this session what it missed (handoff {handoff.id})."
    return StartMessage(notice, delta_text(handoff, checkpoint, lane.workspace, file, HOOK_LIMIT))


def launch_command(lane: Lane, agent: str, flags: Sequence[str]) -> LaunchCommand:
    program = require_program(agent, load_settings())
    inherited = {name for each in AGENTS.values() for name in each.sessions.SHELL_VARIABLES}
    env = {name: value for name, value in os.environ.items() if name not in inherited}
    env |= {"PWD": str(lane.workspace.root), LANE_VARIABLE: lane.name}
    with lane_lock(lane):
        handoff = _refreshed_handoff(lane, agent)
    session = links.linked_session(lane, agent)
    start = InteractiveStart(program, lane.workspace.root, env, flags, session, str(uuid.uuid4()), None)
    if handoff:
        start = _with_delta(lane, handoff, start)
    return LaunchCommand(start, AGENTS[agent].sessions.prepare(start), handoff)


def _refreshed_handoff(lane: Lane, agent: str) -> Handoff | None:
    """The pending handoff, made anew if its receiver is no longer as it was: dropped, deleted or rewound."""
    receipts.mark_delivered(lane)
    handoff = store.pending_to(*lane.key, agent)
    if handoff is None or handoff.follows == receipts.last_received(lane, links.linked_session(lane, agent)):
        return handoff
    return record_handoff(lane, HandoffRequest(agent, handoff.source), None).handoff


def _with_delta(lane: Lane, handoff: Handoff, start: InteractiveStart) -> InteractiveStart:
    checkpoint = load_checkpoint(handoff.id)
    file = write_checkpoint(lane, handoff, checkpoint)
    thread = _imported_thread(handoff, checkpoint, start)
    if Path(start.program).suffix.lower() in (".cmd", ".bat"):  # cmd.exe would read the delta as commands
        prompt = f"{marker(handoff.id)} Read what you missed in {EVIDENCE}/{checkpoint_name(handoff.id)}, then wait."
    else:
        prompt = delta_text(handoff, checkpoint, lane.workspace, file, PROMPT_LIMIT, imported=thread is not None)
    return start._replace(session=thread or start.session, prompt=prompt)


def _imported_thread(handoff: Handoff, checkpoint: Checkpoint, start: InteractiveStart) -> SavedSession | None:
    """An importer takes a session whole, so it serves only where all of one is what the target has missed."""
    whole = checkpoint.whole_session
    importer = HOSTS[handoff.target].host.import_session if handoff.target in HOSTS else None
    if importer and start.session is None and whole and whole.agent in AGENTS:
        with suppress(BridgeError):  # the delta then carries the conversation
            source = find_session(*whole)
            return importer(start, source) if source else None
    return None
