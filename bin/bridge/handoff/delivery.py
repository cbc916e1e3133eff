"""Delivers a pending handoff: through the session-start hook, or in the command that opens the agent."""

import os
import uuid
from collections.abc import Sequence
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
from bridge.store.handoff import handoffs as store
from bridge.store.handoff.handoffs import Handoff
from bridge.store.handoff.lanes import Link
from bridge.system.errors import BridgeError
from bridge.workspace.evidence import EVIDENCE
from bridge.workspace.root import find_workspace
from bridge.workspace.settings import load_settings


class StartMessage(NamedTuple):
    notice: str  # for the person
    delta: str | None = None


class LaunchCommand(NamedTuple):
    start: InteractiveStart
    argv: Sequence[str]
    handoff: Handoff | None
    warnings: Sequence[str]


def start_message(agent: str, session_id: str, folder: str, is_new: bool) -> StartMessage | None:
    """What the session-start hook shows for a pending handoff. None if there is none for this agent."""
    if LANE_VARIABLE in os.environ:  # the launcher has put the delta into the prompt
        return None
    try:
        lane = find_lane(find_workspace(folder), session=Link(agent, session_id))
    except BridgeError:  # the folder is no project, or is retired, so it has no handoffs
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
    start, warnings = _with_delta(lane, handoff, start) if handoff else (start, [])
    return LaunchCommand(start, AGENTS[agent].sessions.prepare(start), handoff, warnings)


def _refreshed_handoff(lane: Lane, agent: str) -> Handoff | None:
    """The agent's pending handoff. It is rebuilt if the receiving session was unlinked, deleted or rewound since."""
    receipts.mark_delivered(lane)
    handoff = store.pending_to(*lane.key, agent)
    if handoff is None or handoff.follows == receipts.last_received(lane, links.linked_session(lane, agent)):
        return handoff
    return record_handoff(lane, HandoffRequest(agent, handoff.source), None).handoff


def _with_delta(lane: Lane, handoff: Handoff, start: InteractiveStart) -> tuple[InteractiveStart, list[str]]:
    """Returns `start` with the handoff as its prompt, and any warnings."""
    checkpoint = load_checkpoint(handoff.id)
    file = write_checkpoint(lane, handoff, checkpoint)
    try:
        thread, warnings = _imported_thread(handoff, checkpoint, start), []
    except BridgeError as error:
        thread, warnings = None, [f"The session was not imported, so the prompt has the conversation: {error.cause}"]
    if Path(start.program).suffix.lower() in (".cmd", ".bat"):  # cmd.exe would read the delta as commands
        prompt = f"{marker(handoff.id)} Read what you missed in {EVIDENCE}/{checkpoint_name(handoff.id)}, then wait."
    else:
        prompt = delta_text(handoff, checkpoint, lane.workspace, file, PROMPT_LIMIT, imported=thread is not None)
    return start._replace(session=thread or start.session, prompt=prompt), warnings


def _imported_thread(handoff: Handoff, checkpoint: Checkpoint, start: InteractiveStart) -> SavedSession | None:
    """Has the target import the sender's session, if it can.

    An import copies a whole session, so it is used only when that is exactly what the target has not seen.
    """
    whole = checkpoint.whole_session
    importer = HOSTS[handoff.target].host.import_session if handoff.target in HOSTS else None
    if importer and start.session is None and whole and whole.agent in AGENTS:
        source = find_session(*whole)
        return importer(start, source) if source else None
    return None
