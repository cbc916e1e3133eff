"""Finds a project's jobs by what they are, and by words. The two halves of `--peer both` count as their whole."""

from collections.abc import Sequence
from typing import NamedTuple

from bridge.store.database import query, query_number
from bridge.store.jobs import Job, select_jobs

OUTCOMES = {
    "needs-you": "state = 'needs_input'",
    "running": "ended_at IS NULL",
    "complete": "status = 'complete'",
    "partial": "status = 'partial'",
    "failed": "status NOT IN ('complete', 'partial', 'cancelled')",
    "cancelled": "status = 'cancelled'",
    "in-worktree": """id IN (SELECT coalesce(parent_id, id) FROM jobs WHERE checkout IS NOT NULL
                             AND worktree_id IN (SELECT id FROM worktrees WHERE removed_at IS NULL))""",
}
_IN_ROW = "instr(lower(title || ' ' || id || ' ' || coalesce(branch, '')), lower(?))"
_IN_RESULT = """id IN (SELECT coalesce(parent_id, id) FROM search_index
                       JOIN search_documents ON search_documents.number = search_index.rowid JOIN jobs ON id = job_id
                       WHERE search_index MATCH ?)"""


class JobFilter(NamedTuple):
    verb: str | None = None
    peer: str | None = None
    branch: str | None = None
    outcome: str | None = None
    since: float | None = None
    until: float | None = None
    words: Sequence[tuple[str, str | None]] = ()  # each as typed, and as a term of the full-text index


def filtered_jobs(project: str, wanted: JobFilter, limit: int) -> list[Job]:
    """The newest, and every one that is not over. Newest first."""
    given = {
        "project = ? AND parent_id IS NULL": project,
        "verb = ?": wanted.verb,
        "? IN (peer, (SELECT min(peer) FROM jobs AS half WHERE half.parent_id = jobs.id), "
        "(SELECT max(peer) FROM jobs AS half WHERE half.parent_id = jobs.id))": wanted.peer,
        "branch = ?": wanted.branch,
        "created_at >= ?": wanted.since,
        "created_at < ?": wanted.until,
    }
    conditions = [condition for condition, value in given.items() if value is not None]
    values = [value for value in given.values() if value is not None]
    for word, term in wanted.words:
        conditions.append(f"({_IN_ROW} OR {_IN_RESULT})" if term else _IN_ROW)
        values += [word, term] if term else [word]
    where = " AND ".join([*conditions, *([OUTCOMES[wanted.outcome]] if wanted.outcome else ())])
    newest = select_jobs(f"{where} ORDER BY number DESC LIMIT ?", *values, limit)
    live = select_jobs(f"ended_at IS NULL AND {where} ORDER BY number DESC", *values) if len(newest) == limit else []
    return [*newest, *(job for job in live if job not in newest)]


def count_failed(project: str, since: float) -> int:
    sql = f"SELECT count(*) FROM jobs WHERE project = ? AND ended_at > ? AND parent_id IS NULL AND {OUTCOMES['failed']}"
    return query_number(sql, project, since)


def branches_with_jobs(project: str) -> list[str]:
    """The most recently used first."""
    sql = "SELECT branch FROM jobs WHERE project = ? AND branch IS NOT NULL GROUP BY branch ORDER BY max(number) DESC"
    return [row[0] for row in query(sql, project)]
