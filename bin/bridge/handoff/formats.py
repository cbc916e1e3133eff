"""Notices when an agent's saved sessions can no longer be read."""

from itertools import islice

from bridge.agents.entries import EntryKind
from bridge.agents.registry import AGENTS
from bridge.agents.saved_sessions import read_entries
from bridge.handoff.links import usable_agents
from bridge.system.errors import BridgeError
from bridge.workspace.root import Workspace
from bridge.workspace.settings import load_settings

SAMPLE = 3  # one session may be empty because nothing was said in it


def unreadable_formats(workspace: Workspace) -> dict[str, str]:
    """Maps each agent to the reason, if no prompt can be read from its latest sessions in the workspace."""
    reasons = {}
    for agent in usable_agents(load_settings()):
        try:
            sessions = list(islice(AGENTS[agent].sessions.sessions_in(workspace.root), SAMPLE))
            if sessions and not any(
                entry.kind is EntryKind.PROMPT for session in sessions for entry in read_entries(session)
            ):
                reasons[agent] = f"No prompt could be read from its latest sessions here, such as {sessions[0].path}"
        except BridgeError as error:
            reasons[agent] = error.cause
        except OSError as error:
            reasons[agent] = str(error)
    return reasons
