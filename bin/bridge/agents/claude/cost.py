"""Reads what a session has cost from its saved file."""

from bridge.agents.claude.home import session_file
from bridge.agents.logs import records_backwards
from bridge.agents.turn import amount


def cost_so_far(session: str | None) -> float:
    """Saved as the program ends, also when it is terminated. A fork's includes its parent's."""
    path = session_file(session) if session else None
    for _, record in records_backwards(path, b'"cost-state"') if path else ():
        if record.get("type") == "cost-state":
            return amount(record.get("totalCostUSD"))
    return 0
