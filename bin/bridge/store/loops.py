"""The rows of loops."""

import json
import time
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from bridge.store.database import Row, execute, query
from bridge.store.records import parsed
from bridge.store.withheld import WITHHELD, forget, restored, withhold
from bridge.system.folders import state_folder


class LoopState(str, Enum):
    RUNNING = "running"
    PAUSE_REQUESTED = "pause_requested"
    CANCEL_REQUESTED = "cancel_requested"
    PAUSED = "paused"
    STALLED = "stalled"
    STOPPED = "stopped"
    DONE = "done"
    CANCELLED = "cancelled"
    UNKNOWN = "unknown"  # stands for any state of a newer bridge, and is never stored

    @classmethod
    def _missing_(cls, value: object) -> "LoopState":
        return cls.UNKNOWN


DRIVEN = (LoopState.RUNNING, LoopState.PAUSE_REQUESTED, LoopState.CANCEL_REQUESTED)
_JSON = ("terms", "ending")


class Loop(NamedTuple):
    id: str
    project: str
    state: LoopState
    terms: dict[str, Any]
    created_at: float
    active_at: float
    steps: int = 0
    excused: int = 0
    ending: dict[str, Any] | None = None
    pid: int | None = None
    listener: str | None = None

    @property
    def is_driven(self) -> bool:
        return self.state in DRIVEN


_COLUMNS = ", ".join(Loop._fields)  # by name, since a newer bridge may have added some


def _loop(row: Row) -> Loop:
    terms, ending = (value if isinstance(value := parsed(row[name]), dict) else None for name in _JSON)
    return Loop(*row)._replace(
        state=LoopState(row["state"]), terms=restored(terms, _withheld(row["id"])) if terms else {}, ending=ending
    )


def _select(condition: str, *values: object) -> list[Loop]:
    return [_loop(row) for row in query(f"SELECT {_COLUMNS} FROM loops WHERE {condition}", *values)]


def _withheld(loop_id: str) -> Path:
    return state_folder() / "loops" / loop_id / WITHHELD


def _stored(loop_id: str, columns: dict[str, Any]) -> list[object]:
    if "terms" in columns:
        columns = columns | {"terms": withhold(columns["terms"], _withheld(loop_id))}
    return [json.dumps(value) if name in _JSON else value for name, value in columns.items()]


def insert_loop(loop: Loop) -> None:
    execute(f"INSERT INTO loops ({_COLUMNS}) VALUES ({', '.join('?' * len(loop))})", *_stored(loop.id, loop._asdict()))


def update_loop(loop_id: str, *, only_from: tuple[LoopState, ...] = tuple(LoopState), **columns: object) -> bool:
    """False if the loop was in another state, and so was left as it is."""
    columns |= {"active_at": time.time()}
    assignments, states = ", ".join(f"{name} = ?" for name in columns), ", ".join("?" * len(only_from))
    sql = f"UPDATE loops SET {assignments} WHERE id = ? AND state IN ({states})"
    is_updated = bool(execute(sql, *_stored(loop_id, columns), loop_id, *only_from).rowcount)
    if is_updated and columns.get("state") in (LoopState.DONE, LoopState.CANCELLED):
        forget(_withheld(loop_id))
    return is_updated


def save_listener(loop_id: str, thread: str | None) -> None:
    execute("UPDATE loops SET listener = ? WHERE id = ?", thread, loop_id)


def delete_loop(loop_id: str) -> None:
    execute("DELETE FROM loops WHERE id = ?", loop_id)


def get_loop(loop_id: str) -> Loop:
    return _select("id = ?", loop_id)[0]


def loops_starting_with(prefix: str, project: str | None) -> list[Loop]:
    return _select("id >= ?1 AND id < ?1 || '~' AND (?2 IS NULL OR project = ?2) LIMIT 5", prefix, project)


def recent_loops(project: str, limit: int) -> list[Loop]:
    return _select("project = ? ORDER BY created_at DESC LIMIT ?", project, limit)


def loops_idle_since(moment: float, project: str | None) -> list[Loop]:
    return _select("active_at <= ?1 AND (?2 IS NULL OR project = ?2) ORDER BY created_at", moment, project)


def step_key(loop_id: str, number: int | str) -> str:
    return f"loop:{loop_id}:{number}"


def step_job_ids(loop: Loop) -> list[str]:
    sql = "SELECT id FROM jobs WHERE project = ?1 AND request_key > ?2 AND request_key < ?2 || '~' ORDER BY number"
    return [row[0] for row in query(sql, loop.project, step_key(loop.id, ""))]


def strain_since(moment: float) -> dict[str, tuple[bool, int]]:
    """By peer, in all projects: whether it has met a limit of its provider's, and the tokens that it has used."""
    sql = """SELECT peer, total(json_extract(body, '$.fault') IN ('quota', 'rate-limit')),
                    total(json_extract(body, '$.tokens.input') + json_extract(body, '$.tokens.output'))
             FROM jobs JOIN job_documents ON job_id = id AND name = 'envelope'
             WHERE ended_at > ? AND json_valid(body) GROUP BY peer"""
    return {peer: (bool(limits), int(tokens)) for peer, limits, tokens in query(sql, moment)}
