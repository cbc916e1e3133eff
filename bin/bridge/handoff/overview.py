"""Describes a project's lanes."""

from typing import TypedDict

from bridge.handoff.receipts import still_pending
from bridge.store.handoff import lanes as store
from bridge.store.handoff.handoffs import HandoffJson


class LaneJson(TypedDict):
    name: str
    current: bool
    worktree: str | None
    branch: str | None
    links: dict[str, str]  # each agent's session id
    flags: dict[str, list[str]]
    pending: list[HandoffJson]


def describe_lanes(project: str) -> list[LaneJson]:
    pending, current = still_pending(project), store.current_lane(project)
    return [
        {
            "name": row.lane,
            "current": row.lane == current,
            "worktree": row.folder,
            "branch": row.branch,
            "links": dict(reversed(store.links_in(project, row.lane))),
            "flags": store.saved_flags(project, row.lane),
            "pending": [handoff for handoff in pending if handoff["lane"] == row.lane],
        }
        for row in store.lanes_of(project)
    ]
