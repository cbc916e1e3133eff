"""The full-text index over checkpoints and job results."""

from typing import Any, NamedTuple

from bridge.store.database import execute, query, transaction

_PROJECT_JOBS = "(jobs.project = ?1 OR jobs.project IN (SELECT folder FROM lanes WHERE project = ?1))"
_UNINDEXED = f"""
    SELECT 'checkpoint', checkpoints.id FROM checkpoints JOIN handoffs USING (id)
    WHERE project = ?1 AND NOT EXISTS (SELECT 1 FROM search_documents WHERE checkpoint_id = checkpoints.id)
    UNION ALL
    SELECT 'job', jobs.id FROM jobs JOIN job_documents ON job_id = jobs.id AND name = 'envelope'
    WHERE {_PROJECT_JOBS} AND NOT EXISTS (SELECT 1 FROM search_documents WHERE job_id = jobs.id)"""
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


def unindexed(project: str) -> list[tuple[str, str]]:
    return [(kind, name) for kind, name in query(_UNINDEXED, project)]


def job_result(job_id: str) -> tuple[str, str]:
    """The job's title and its envelope."""
    sql = "SELECT title, body FROM jobs JOIN job_documents ON job_id = id AND name = 'envelope' WHERE id = ?"
    title, body = query(sql, job_id)[0]
    return title, body


def add_document(kind: str, name: str, text: str) -> None:
    with transaction():
        added = execute(f"INSERT OR IGNORE INTO search_documents ({kind}_id) VALUES (?)", name)
        if added.rowcount:
            execute("INSERT INTO search_index (rowid, text) VALUES (?, ?)", added.lastrowid, text)


def matches(project: str, expression: str, filters: Filters) -> list[dict[str, Any]]:
    return [dict(row) for row in query(_SEARCH, project, expression, *filters._asdict().values())]
