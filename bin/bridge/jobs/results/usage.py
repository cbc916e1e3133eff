"""Adds up the tokens, cost, time and faults of ended jobs."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypedDict, TypeVar, cast

from bridge.agents.turn import Tokens, Usage, added
from bridge.store.database import Row
from bridge.store.records import envelope_problem, known
from bridge.store.usage import USED, usage_since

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


class TotalJson(TypedDict):
    jobs: int
    tokens: dict[str, int] | None
    cost_usd: float | None
    jobs_without_cost: int
    duration_seconds: float
    faults: dict[str, int]


class Total(NamedTuple):
    """What no job reported is None, not 0."""

    jobs: int
    tokens: Tokens | None
    cost_usd: float | None
    jobs_without_cost: int
    duration_seconds: float
    faults: dict[str, int]

    def to_json(self) -> TotalJson:
        return cast(TotalJson, self._asdict() | {"tokens": self.tokens and self.tokens._asdict()})


def usage_rows(project: str | None, since: float) -> list[UsageRow]:
    """Oldest first. A job with `--peer both` only sums its two children, so they stand for it."""
    return [_row(row) for row in usage_since(project, since)]


def total_of(rows: Sequence[UsageRow]) -> Total:
    used = added(*(Usage(row.tokens, row.cost_usd) for row in rows))
    return Total(
        jobs=len(rows),
        tokens=used.tokens,
        cost_usd=used.cost_usd,
        jobs_without_cost=sum(row.cost_usd is None for row in rows),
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
    values = json.loads(used or "[]")
    if envelope_problem(dict(zip(USED, values, strict=False)), USED):
        return UsageRow(job_id, ended_at, peer, verb, status, "unknown", None, None, 0, "unreadable")
    answered, asked, tokens, cost, duration, fault = values
    counts = Tokens(**known(tokens, Tokens._fields)) if tokens else None
    return UsageRow(job_id, ended_at, peer, verb, status, answered or asked, counts, cost, duration, fault)
