"""Describes a project's lanes."""

from typing import Any

from bridge.handoff.receipts import still_pending
from bridge.store import lanes as store


def describe_lanes(project: str) -> list[dict[str, Any]]:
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
