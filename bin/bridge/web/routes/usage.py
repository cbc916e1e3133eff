"""The route for usage over time."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import TypedDict

from bridge.jobs.results.usage import TotalJson, UsageRow, total_of, totals_by, usage_rows
from bridge.system.errors import BridgeError
from bridge.web.endpoint import ApiCall, get

USUAL_DAYS, MOST_DAYS = 14, 366


class DayJson(TypedDict):
    day: str
    peers: dict[str, TotalJson]


class ModelTotalJson(TotalJson):
    peer: str
    model: str


class UsageJson(TypedDict):
    total: TotalJson
    days: list[DayJson]
    models: list[ModelTotalJson]


def _usage(call: ApiCall) -> UsageJson:
    count = call.number("days", USUAL_DAYS)
    if not 1 <= count <= MOST_DAYS:
        raise BridgeError(f"days cannot be {count}", f"Give 1 to {MOST_DAYS}.")
    days = [date.today() - timedelta(ago) for ago in reversed(range(count))]
    rows = usage_rows(call.project, datetime.combine(days[0], time()).timestamp())
    return {
        "total": total_of(rows).to_json(),
        "days": _by_day(rows, days),
        "models": [
            {"peer": peer, "model": model, **total.to_json()}
            for (peer, model), total in sorted(totals_by(rows, lambda row: (row.peer, row.model)).items())
        ],
    }


def _by_day(rows: Sequence[UsageRow], days: Sequence[date]) -> list[DayJson]:
    peers: dict[date, dict[str, TotalJson]] = {day: {} for day in days}
    for (day, peer), total in totals_by(rows, lambda row: (date.fromtimestamp(row.ended_at), row.peer)).items():
        peers.setdefault(day, {})[peer] = total.to_json()
    return [{"day": day.isoformat(), "peers": peers[day]} for day in days]


ROUTES = [get("/usage", _usage)]
