"""What the ended jobs used, read from their envelopes."""

from bridge.store.database import Row, query


def usage_since(project: str | None, since: float) -> list[Row]:
    """`used` is a JSON list of the envelope's model_used, model, tokens, cost_usd, duration_seconds and fault."""
    return query(
        """
        SELECT id, ended_at, peer, verb, status,
            json_extract(body, '$.model_used', '$.model', '$.tokens', '$.cost_usd', '$.duration_seconds', '$.fault')
            AS used
        FROM jobs JOIN job_documents ON job_id = id AND name = 'envelope'
        WHERE ended_at >= ?1 AND (?2 IS NULL OR project = ?2) AND peer != 'both'
        ORDER BY ended_at
        """,
        since,
        project,
    )
