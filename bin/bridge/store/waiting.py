"""Tells a hook whether a handoff or a gate may apply, without importing the rest of the store, which is slow."""

import os
import sqlite3

from bridge.system.locations import database_location


def may_have_news(agent: str) -> bool:
    """A handoff to deliver, or a push gate to look at."""
    sql = """SELECT 1 FROM handoffs WHERE state = 'pending' AND target = ?
             UNION ALL SELECT 1 FROM gates WHERE kind = 'push'"""
    return _may_find(sql, agent)


def may_have_turn_gate(_host: str) -> bool:
    return _may_find("SELECT 1 FROM gates WHERE kind = 'turn'")


def _may_find(sql: str, *values: str) -> bool:
    """A database that cannot say counts as a yes, so that the full store then explains what is wrong with it."""
    if not os.path.exists(database_location()):
        return False
    try:
        connection = sqlite3.connect(database_location())
        found = connection.execute(sql, values).fetchone() is not None
        connection.close()
    except sqlite3.Error:
        return True
    return found
