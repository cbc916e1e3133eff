"""Adds up the tokens, cost, time and faults of ended jobs."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from bridge.agents.turn import Tokens
from bridge.store.database import Row
from bridge.store.usage import usage_since

Key = TypeVar("Key", bound=Hashable)


class UsageRow(NamedTuple):
    job_id: str
    ended_at: float
    peer: str
    verb: str
    status: str
    model: str  # the one that answered, else the one asked for, else "host-default"
    tokens: Tokens | None
    cost_usd: float | None
    duration_seconds: float
    fault: str | None


class Total(NamedTuple):
    """What no job reported is None, not 0."""

    jobs: int
    tokens: Tokens | None
    cost_usd: float | None
    jobs_without_cost: int
    duration_seconds: float
    faults: dict[str, int]


def usage_rows(project: str | None, since: float) -> list[UsageRow]:
    """Oldest first. A job with `--peer both` only sums its two halves, so they stand for it."""
    return [_row(row) for row in usage_since(project, since)]


def total_of(rows: Sequence[UsageRow]) -> Total:
    counts = [row.tokens for row in rows if row.tokens]
    costs = [row.cost_usd for row in rows if row.cost_usd is not None]
    return Total(
        jobs=len(rows),
        tokens=Tokens(*map(sum, zip(*counts, strict=True))) if counts else None,
        cost_usd=round(sum(costs), 8) if costs else None,
        jobs_without_cost=len(rows) - len(costs),
        duration_seconds=round(sum(row.duration_seconds for row in rows), 2),
        faults=dict(Counter(row.fault for row in rows if row.fault).most_common()),
    )


def totals_by(rows: Iterable[UsageRow], key: Callable[[UsageRow], Key]) -> dict[Key, Total]:
    groups: dict[Key, list[UsageRow]] = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return {name: total_of(group) for name, group in groups.items()}


def _row(row: Row) -> UsageRow:
    job_id, ended_at, peer, verb, status, used = row
    answered, asked, tokens, cost, duration, fault = json.loads(used)
    counts = Tokens(**tokens) if tokens else None
    return UsageRow(job_id, ended_at, peer, verb, status, answered or asked, counts, cost, duration, fault)
