"""The full-text index over checkpoints and job results."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from bridge.store.database import execute, query, transaction

_PROJECT_JOBS = "(jobs.project = ?1 OR jobs.project IN (SELECT folder FROM lanes WHERE project = ?1))"
_SEARCH = f"""
    WITH documents AS (
        SELECT number, 'checkpoint' AS kind, id, lane, source AS "from", target AS "to", branch, created_at
        FROM search_documents JOIN checkpoints ON id = checkpoint_id JOIN handoffs USING (id) WHERE project = ?1
        UNION ALL
        SELECT search_documents.number, 'job', id, coalesce(
            (SELECT lane FROM lanes WHERE folder = jobs.project),
            (SELECT lane FROM lane_switches WHERE project = ?1 AND at <= jobs.created_at ORDER BY rowid DESC),
            'main'
        ), host, peer, branch, created_at
        FROM search_documents JOIN jobs ON id = job_id WHERE {_PROJECT_JOBS}
    )
    SELECT kind, id, lane, "from", "to", branch, created_at, snippet(search_index, 0, '', '', '…', 24) AS excerpt
    FROM search_index JOIN documents ON number = search_index.rowid
    WHERE search_index MATCH ?2 AND (?3 IS NULL OR lane = ?3) AND (?4 IS NULL OR ?4 IN ("from", "to"))
    AND (?5 IS NULL OR branch = ?5) AND (?6 IS NULL OR created_at >= ?6) AND (?7 IS NULL OR created_at < ?7)
    ORDER BY rank LIMIT ?8"""


class Filters(NamedTuple):
    lane: str | None = None
    agent: str | None = None
    branch: str | None = None
    since: float | None = None
    until: float | None = None
    limit: int = 20


def unindexed_checkpoints(project: str) -> list[str]:
    sql = """SELECT id FROM checkpoints JOIN handoffs USING (id)
             WHERE project = ? AND NOT EXISTS (SELECT 1 FROM search_documents WHERE checkpoint_id = checkpoints.id)"""
    return [row[0] for row in query(sql, project)]


def unindexed_jobs(project: str) -> list[str]:
    sql = f"""SELECT id FROM jobs WHERE {_PROJECT_JOBS} AND ended_at IS NOT NULL
              AND NOT EXISTS (SELECT 1 FROM search_documents WHERE job_id = jobs.id) ORDER BY number"""
    return [row[0] for row in query(sql, project)]


def job_results(job_ids: Sequence[str]) -> list[tuple[str, str, str]]:
    """The id, title and envelope of those that are still there."""
    sql = """SELECT id, title, body FROM jobs JOIN job_documents ON job_id = id AND name = 'envelope'
             WHERE id IN (SELECT value FROM json_each(?))"""
    return [(job_id, title, body) for job_id, title, body in query(sql, json.dumps(job_ids))]


def add_documents(kind: Literal["checkpoint", "job"], texts: Mapping[str, str]) -> None:
    """Skips what another process has indexed or pruned meanwhile."""
    sql = f"INSERT OR IGNORE INTO search_documents ({kind}_id) SELECT id FROM {kind}s WHERE id = ?"
    with transaction():
        for name, text in texts.items():
            if (added := execute(sql, name)).rowcount:
                execute("INSERT INTO search_index (rowid, text) VALUES (?, ?)", added.lastrowid, text)


def matches(project: str, expression: str, filters: Filters) -> list[dict[str, Any]]:
    return [dict(row) for row in query(_SEARCH, project, expression, *filters._asdict().values())]
