"""What the ended jobs used, read from their envelopes."""

from bridge.store.database import Row, query

USED = ("model_used", "model", "tokens", "cost_usd", "duration_seconds", "fault")


def usage_since(project: str | None, since: float) -> list[Row]:
    """`used` is a JSON list of the envelope's values for USED, or null if the envelope is missing or no JSON."""
    paths = ", ".join(f"'$.{name}'" for name in USED)
    return query(
        f"""
        SELECT id, ended_at, peer, verb, status, CASE WHEN json_valid(body) THEN json_extract(body, {paths}) END AS used
        FROM jobs LEFT JOIN job_documents ON job_id = id AND name = 'envelope'
        WHERE ended_at >= ?1 AND (?2 IS NULL OR project = ?2) AND peer != 'both'
        ORDER BY ended_at
        """,
        since,
        project,
    )
