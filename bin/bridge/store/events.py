"""The rows of a job's log."""

import time
from typing import NamedTuple

from bridge.store.database import execute, query


class LogEntry(NamedTuple):
    cursor: int
    at: float
    kind: str
    text: str


def add_entry(job_id: str, kind: str, text: str) -> int:
    sql = "INSERT INTO job_events (job_id, at, kind, text) VALUES (?, ?, ?, ?)"
    return execute(sql, job_id, time.time(), kind, text).lastrowid or 0


def replace_entry(cursor: int, kind: str, text: str) -> None:
    execute("UPDATE job_events SET kind = ?, text = ? WHERE cursor = ?", kind, text, cursor)


def drop_entry(cursor: int) -> None:
    execute("DELETE FROM job_events WHERE cursor = ?", cursor)


def entries_after(job_id: str, cursor: int = 0, limit: int = -1) -> list[LogEntry]:
    sql = "SELECT cursor, at, kind, text FROM job_events WHERE job_id = ? AND cursor > ? ORDER BY cursor LIMIT ?"
    return [LogEntry(*row) for row in query(sql, job_id, cursor, limit)]
