"""The one question that every session's start asks. It stands alone because even `typing` is too slow to import."""

from bridge.store.database import query


def anything_waits_for(agent: str) -> bool:
    return bool(query("SELECT 1 FROM handoffs WHERE state = 'pending' AND target = ?", agent))
