"""Handoffs and their checkpoints."""

import json
from typing import NamedTuple, TypedDict

from bridge.store.database import execute, query, transaction
from bridge.system.words import Word

_COLUMNS = "id, project, lane, source, target, state, follows, created_at"


class HandoffState(Word):
    PENDING = "pending"
    DELIVERED = "delivered"
    WITHDRAWN = "withdrawn"
    DRY_RUN = "dry-run"  # never stored


HandoffJson = TypedDict(
    "HandoffJson",
    {"handoff_id": str | None, "lane": str, "from": str | None, "to": str, "state": HandoffState, "created_at": float},
)


class Handoff(NamedTuple):
    id: str
    project: str
    lane: str
    source: str | None
    target: str
    state: HandoffState
    follows: str | None  # the last handoff that the receiving session had when this one was made
    created_at: float

    def to_json(self) -> HandoffJson:
        return {
            "handoff_id": self.id,
            "lane": self.lane,
            "from": self.source,
            "to": self.target,
            "state": self.state,
            "created_at": self.created_at,
        }


def _select(condition: str, *values: object) -> list[Handoff]:
    rows = query(f"SELECT {_COLUMNS} FROM handoffs WHERE {condition} ORDER BY rowid DESC", *values)
    return [Handoff(*row)._replace(state=HandoffState(row["state"])) for row in rows]


def pending_handoffs(project: str) -> list[HandoffJson]:
    return [handoff.to_json() for handoff in pending_in(project)]


def pending_in(project: str) -> list[Handoff]:
    return _select("state = 'pending' AND project = ?", project)


def pending_to(project: str, lane: str, target: str) -> Handoff | None:
    return next((each for each in pending_in(project) if (each.lane, each.target) == (lane, target)), None)


def handoffs_in(project: str, lane: str) -> list[Handoff]:
    """Newest first."""
    return _select("project = ? AND lane = ?", project, lane)


def with_checkpoint(prefix: str = "") -> list[Handoff]:
    return _select("id IN (SELECT id FROM checkpoints) AND substr(id, 1, ?) = ?", len(prefix), prefix)


def add_handoff(handoff: Handoff, told: dict[str, list[str]], branch: str | None, checkpoint: str) -> None:
    """Stores the handoff, and in the same transaction withdraws any that is pending for the same agent and lane."""
    with transaction():
        if earlier := pending_to(handoff.project, handoff.lane, handoff.target):
            set_state(earlier.id, HandoffState.WITHDRAWN)
        execute(f"INSERT INTO handoffs ({_COLUMNS}, told) VALUES ({'?, ' * 8}?)", *handoff, json.dumps(told))
        execute("INSERT INTO checkpoints VALUES (?, ?, ?)", handoff.id, branch, checkpoint)


def replace_checkpoint(handoff_id: str, told: dict[str, list[str]], branch: str | None, checkpoint: str) -> None:
    """The old row is deleted, which also takes it out of the search index."""
    with transaction():
        execute("UPDATE handoffs SET told = ? WHERE id = ?", json.dumps(told), handoff_id)
        delete_checkpoint(handoff_id)
        execute("INSERT INTO checkpoints VALUES (?, ?, ?)", handoff_id, branch, checkpoint)


def is_told(key: str) -> bool:
    """Whether a handoff that was delivered, or still waits, holds the entry. It may be a worktree's."""
    sql = "SELECT 1 FROM handoffs WHERE state != 'withdrawn' AND instr(told, ?)"
    return bool(query(sql, json.dumps(key)))


def set_state(handoff_id: str, state: HandoffState) -> None:
    execute("UPDATE handoffs SET state = ? WHERE id = ?", state, handoff_id)


def told_in(handoff_id: str) -> dict[str, list[str]]:
    return dict(json.loads(query("SELECT told FROM handoffs WHERE id = ?", handoff_id)[0]["told"]))


def told_through(handoff_id: str | None) -> dict[str, list[str]]:
    """The keys of the entries in this handoff and all that it follows, by session and newest first."""
    told: dict[str, list[str]] = {}
    while rows := query("SELECT follows, told FROM handoffs WHERE id = ?", handoff_id):
        handoff_id = rows[0]["follows"]
        for session, keys in json.loads(rows[0]["told"]).items():
            told.setdefault(session, []).extend(keys)
    return told


def checkpoint_body(handoff_id: str) -> str:
    return str(query("SELECT body FROM checkpoints WHERE id = ?", handoff_id)[0]["body"])


def delete_checkpoint(handoff_id: str) -> None:
    execute("DELETE FROM checkpoints WHERE id = ?", handoff_id)


def has_pending_handoff(target: str) -> bool:
    """In any project."""
    return bool(query("SELECT 1 FROM handoffs WHERE state = 'pending' AND target = ?", target))
