"""The one line that says who did a job and what it used."""

from bridge.store.records import Envelope


def usage_line(envelope: Envelope) -> str:
    tokens, cost, asked = envelope["tokens"], envelope["cost_usd"], envelope["effort_substituted"]
    parts = [
        envelope["peer"],
        envelope["model_used"],
        f"effort {envelope['effort']}" + (f" (for {asked})" if asked else ""),
        f"{envelope['duration_seconds']:.1f} s",
        f"{tokens['input']:,} in ({tokens['cached_input']:,} cached), {tokens['output']:,} out"
        if tokens
        else "no usage reported",
        None if cost is None else f"${cost:.4f}",
        f"job {envelope['job_id']}",
    ]
    return " · ".join(filter(None, parts))
