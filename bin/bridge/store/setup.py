"""The rows of setup's plans, and of consent tokens."""

import time
from typing import NamedTuple

from bridge.store.database import execute, query

UNUSED_SECONDS = 86400  # long enough to tell a late caller that the plan expired


class PlanRow(NamedTuple):
    digest: str
    project: str | None
    target: str
    body: str
    created_at: float
    used_at: float | None = None
    outcome: str | None = None
    detail: str = ""


def insert_plan(row: PlanRow) -> None:
    execute("DELETE FROM setup_plans WHERE used_at IS NULL AND created_at < ?", time.time() - UNUSED_SECONDS)
    execute("INSERT INTO setup_plans VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *row)


def get_plan(digest: str) -> PlanRow | None:
    return next((PlanRow(*row) for row in query("SELECT * FROM setup_plans WHERE digest = ?", digest)), None)


def use_plan(digest: str) -> bool:
    """Marks the plan as used. Returns False if it was used already."""
    sql = "UPDATE setup_plans SET used_at = ? WHERE digest = ? AND used_at IS NULL"
    return execute(sql, time.time(), digest).rowcount == 1


def end_plan(digest: str, outcome: str, detail: str) -> None:
    execute("UPDATE setup_plans SET outcome = ?, detail = ? WHERE digest = ?", outcome, detail, digest)


def used_plans(target: str, since: float) -> list[PlanRow]:
    """Newest first."""
    rows = query("SELECT * FROM setup_plans WHERE target = ? AND used_at >= ? ORDER BY used_at DESC", target, since)
    return [PlanRow(*row) for row in rows]


def insert_token(hashed: str, expires_at: float) -> None:
    execute("DELETE FROM consent_tokens WHERE expires_at < ?", time.time())
    execute("INSERT INTO consent_tokens VALUES (?, ?)", hashed, expires_at)


def use_token(hashed: str) -> bool:
    """Deletes the token and returns True if it is valid. For an unknown or expired one, nothing is written."""
    valid = "FROM consent_tokens WHERE hash = ? AND expires_at >= ?"
    values = (hashed, time.time())
    return bool(query(f"SELECT 1 {valid}", *values)) and execute(f"DELETE {valid}", *values).rowcount == 1
