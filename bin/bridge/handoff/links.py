"""Which of an agent's sessions belongs to a lane."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from bridge.agents.entries import SavedSession
from bridge.agents.registry import AGENTS, title
from bridge.agents.saved_sessions import find_session
from bridge.handoff.lanes import Lane
from bridge.handoff.streams import last_prompt
from bridge.store import lanes as store
from bridge.store.lanes import Link
from bridge.system.errors import BridgeError
from bridge.system.settings import Settings, user_file

Confirm = Callable[[SavedSession, str], bool]  # is given a guessed session, and the last thing that its user said


def usable_agents(settings: Settings) -> list[str]:
    return [agent for agent in AGENTS if settings.values.get(f"{agent}.enabled", True)]


def require_usable(agent: str, settings: Settings) -> None:
    if agent not in AGENTS:
        raise BridgeError(f"There is no agent {agent!r}", f"Name one of: {', '.join(usable_agents(settings))}.")
    if agent not in usable_agents(settings):
        cause = f"Handoff with {title(agent)} is off: it is untested, and its terms may forbid automation"
        raise BridgeError(cause, f"Read the terms. To opt in, set {agent}.enabled = true in {user_file()}.")


def current_links(lane: Lane) -> dict[str, str]:
    return {link.agent: link.session_id for link in reversed(store.links_in(*lane.key))}


def linked_session(lane: Lane, agent: str) -> SavedSession | None:
    session_id = current_links(lane).get(agent)
    return find_session(agent, session_id) if session_id else None


def link(lane: Lane, session: SavedSession) -> None:
    store.add_link(*lane.key, Link(session.agent, session.id))


def unlink(lane: Lane, agent: str) -> None:
    if not store.delete_links(*lane.key, agent):
        raise BridgeError(f"{title(agent)} is not linked in the lane {lane.name}", "See `bridgectl lane`.")


def named_session(agent: str, session_id: str) -> SavedSession:
    if session := find_session(agent, session_id):
        return session
    remedy = "Check the id. If the agent's home was moved by a variable, set that variable here too."
    raise BridgeError(f"{title(agent)} has no saved session {session_id!r}", remedy, wrong_call=False)


def calling_session(agents: Iterable[str]) -> SavedSession | None:
    """An agent that was started from another's shell inherits its variables, so the one last active is taken."""
    ids = [(agent, session_id) for agent in agents if (session_id := AGENTS[agent].sessions.calling_session())]
    return newest(find_session(*each) for each in ids) or (named_session(*ids[0]) if ids else None)


def guess_session(lane: Lane, agents: list[str], since: float = 0) -> SavedSession | None:
    """The latest session in the lane's folder in which a user spoke, and which no other lane has."""
    guesses = []
    for agent in agents:
        # An agent that was not asked for by name must not stand in the way.
        with suppress(*([BridgeError] if len(agents) > 1 else [])):
            guesses.append(next(_candidates(lane, agent, since), None))
    return newest(guesses)


def newest(sessions: Iterable[SavedSession | None]) -> SavedSession | None:
    return max(filter(None, sessions), key=lambda session: session.updated_at, default=None)


def _candidates(lane: Lane, agent: str, since: float) -> Iterator[SavedSession]:
    for session in AGENTS[agent].sessions.sessions_in(lane.workspace.root, since):
        if store.lane_linking(lane.project, Link(agent, session.id)) in (None, lane.name) and last_prompt(session):
            yield session
