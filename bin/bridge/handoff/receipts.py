"""Finds out which handoffs an agent has received.

The receiver's saved session is the only evidence: if it contains a handoff's delta, it has received that handoff and
all that it follows. A killed, rewound, forked or cleared session therefore needs no bookkeeping. At worst some entries
are sent twice; none is skipped.
"""

from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from bridge.agents.entries import SavedSession
from bridge.agents.registry import AGENTS
from bridge.agents.saved_sessions import read_entries
from bridge.handoff.lanes import Lane, find_lane
from bridge.handoff.links import link, linked_session
from bridge.handoff.streams import delta_id, handoffs_received
from bridge.store.database import transaction
from bridge.store.handoff import handoffs as store
from bridge.store.handoff.handoffs import Handoff, HandoffJson, HandoffState
from bridge.system.errors import BridgeError
from bridge.workspace.root import find_workspace

CLOCK_SLACK = 60


def last_received(lane: Lane, session: SavedSession | None) -> str | None:
    """The id of this lane's newest handoff whose delta is in the session."""
    if session is None:
        return None
    own = {handoff.id for handoff in store.handoffs_in(*lane.key) if handoff.target == session.agent}
    return next((given for given in handoffs_received(session) if given in own), None) if own else None


def pending(lane: Lane) -> list[Handoff]:
    """Newest first."""
    return [handoff for handoff in store.pending_in(lane.project) if handoff.lane == lane.name]


def mark_delivered(lane: Lane) -> None:
    """Marks each pending handoff that has arrived as delivered, and links the session in which it did."""
    for handoff in pending(lane):
        if session := receiving_session(lane, handoff):
            with transaction():
                link(lane, session)
                store.set_state(handoff.id, HandoffState.DELIVERED)


def receiving_session(lane: Lane, handoff: Handoff) -> SavedSession | None:
    """The target agent's session that contains the handoff's delta, if there is one."""
    earliest = handoff.created_at - CLOCK_SLACK

    def holds(session: SavedSession) -> bool:
        recent = takewhile(lambda entry: not 0 < entry.at < earliest, read_entries(session))
        return handoff.id in map(delta_id, recent)

    with suppress(BridgeError, OSError):  # the handoff stays pending; `doctor` reports the unreadable session
        if (linked := linked_session(lane, handoff.target)) and holds(linked):
            return linked
        return next(filter(holds, AGENTS[handoff.target].sessions.sessions_in(lane.workspace.root, earliest)), None)
    return None


def still_pending(project: str) -> list[HandoffJson]:
    """Marks the project's handoffs that have arrived as delivered, and returns the rest."""
    for name in {handoff.lane for handoff in store.pending_in(project)}:
        with suppress(BridgeError):  # the project is retired, or a folder is gone
            mark_delivered(find_lane(find_workspace(Path(project)), name))
    return store.pending_handoffs(project)
