"""The rows of loops."""

import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypedDict

from bridge.store.database import Row, execute, query
from bridge.store.records import parsed
from bridge.store.table import Table
from bridge.store.withheld import WITHHELD, forget, restored, withhold
from bridge.system.folders import state_folder
from bridge.system.process.liveness import ProcessFiles
from bridge.system.words import Word


class LoopState(Word):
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
_KNOWN = tuple(LoopState)
_JSON = ("terms", "ending")


class PullTargetJson(TypedDict):
    host: str
    repository: str  # owner/name
    head: str  # owner:branch
    base: str


class DirectiveJson(TypedDict):
    """What makes a loop a ship."""

    remote: str
    url: str
    branch: str
    pull_request: PullTargetJson | None
    signature: str  # the user's, of the loop's id and all its other terms


class StoredTerms(TypedDict, total=False):
    """A loop's `Terms` as JSON. They may be damaged or a newer bridge's, so read them with `terms_of`."""

    task: str
    host: str
    preset: str
    implementer: str | None
    implementer_model: str | None
    implementer_effort: str | None
    reviewer: str | None
    reviewer_model: str | None
    reviewer_effort: str | None
    check: Sequence[str]
    threshold: str
    prove: bool
    only_proven: bool
    plan: bool
    confirm_plan: bool
    worktree: bool
    max_rounds: int
    max_cost_usd: float | None
    max_tokens: int | None
    max_seconds: float | None
    note: str
    subfolder: str
    package: str | None
    check_folder: str | None
    later_notes: Sequence[tuple[int, str, str | None]]
    approved_plan: str | None
    start_point: str | None
    directive: DirectiveJson | None


class Loop(NamedTuple):
    id: str
    project: str
    state: LoopState
    terms: StoredTerms
    created_at: float
    active_at: float
    steps: int = 0
    excused: int = 0  # the number of the step that a person has acknowledged by resuming the loop
    ending: dict[str, str | None] | None = None
    pid: int | None = None
    listener: str | None = None

    @property
    def is_driven(self) -> bool:
        return self.state in DRIVEN

    @property
    def has_ended(self) -> bool:
        """A paused loop has not, though nothing drives it."""
        return not self.is_driven and self.state is not LoopState.PAUSED

    @property
    def is_ship(self) -> bool:
        return bool(self.terms.get("directive"))

    @property
    def noun(self) -> str:
        """Also the command for it."""
        return "ship" if self.is_ship else "loop"


def _loop(row: Row) -> Loop:
    terms, ending = (value if isinstance(value := parsed(row[name]), dict) else None for name in _JSON)
    return Loop(*row)._replace(
        state=LoopState(row["state"]), terms=restored(terms, _withheld(row["id"])) if terms else {}, ending=ending
    )


_LOOPS = Table("loop", Loop._fields, _loop, listed_by="loop list")
get_loop, loop_by_reference, loops_starting_with = _LOOPS.get, _LOOPS.find, _LOOPS.starting_with


def loop_folder(loop_id: str) -> Path:
    return state_folder() / "loops" / loop_id


def driver_of(loop_id: str) -> ProcessFiles:
    folder = loop_folder(loop_id)
    return ProcessFiles(folder / "control.lock", folder / "driver.lock", folder / "driver.log")


def _withheld(loop_id: str) -> Path:
    return loop_folder(loop_id) / WITHHELD


def _stored(loop_id: str, columns: dict[str, object]) -> dict[str, object]:
    if "terms" in columns:
        columns = columns | {"terms": withhold(columns["terms"], _withheld(loop_id))}
    return {name: json.dumps(value) if name in _JSON else value for name, value in columns.items()}


def insert_loop(loop: Loop) -> None:
    _LOOPS.insert(_stored(loop.id, loop._asdict()).values())


def update_loop(loop_id: str, *, only_from: Sequence[LoopState] = _KNOWN, **columns: object) -> bool:
    """False if the loop was in another state, and so was left as it is."""
    is_updated = _LOOPS.update(loop_id, _stored(loop_id, columns | {"active_at": time.time()}), only_from)
    if is_updated and columns.get("state") in (LoopState.DONE, LoopState.CANCELLED):
        forget(_withheld(loop_id))
    return is_updated


def save_listener(loop_id: str, thread: str | None) -> None:
    execute("UPDATE loops SET listener = ? WHERE id = ?", thread, loop_id)


def delete_loop(loop_id: str) -> None:
    execute("DELETE FROM loops WHERE id = ?", loop_id)


def recent_loops(project: str, limit: int) -> list[Loop]:
    return _LOOPS.select("project = ? ORDER BY created_at DESC LIMIT ?", project, limit)


def recent_ships(project: str, limit: int) -> list[Loop]:
    is_ship = "json_valid(terms) AND json_extract(terms, '$.directive') IS NOT NULL"
    return _LOOPS.select(f"project = ? AND {is_ship} ORDER BY created_at DESC LIMIT ?", project, limit)


def unfinished_loops(project: str | None, limit: int) -> list[Loop]:
    condition = "state NOT IN ('done', 'cancelled') AND (?1 IS NULL OR project = ?1)"
    return _LOOPS.select(f"{condition} ORDER BY created_at DESC LIMIT ?2", project, limit)


def loops_idle_since(moment: float, project: str | None) -> list[Loop]:
    return _LOOPS.select("active_at <= ?1 AND (?2 IS NULL OR project = ?2) ORDER BY created_at", moment, project)


def step_key(loop_id: str, number: int | str) -> str:
    return f"loop:{loop_id}:{number}"


def step_job_ids(loop: Loop) -> list[str]:
    sql = "SELECT id FROM jobs WHERE project = ?1 AND request_key > ?2 AND request_key < ?2 || '~' ORDER BY number"
    return [row[0] for row in query(sql, loop.project, step_key(loop.id, ""))]


class RecentUsage(NamedTuple):
    """Sorts from least to most used."""

    met_limit: bool = False  # a quota or a rate limit
    tokens: int = 0


def recent_usage(moment: float) -> dict[str, RecentUsage]:
    """By peer, in all projects."""
    sql = """SELECT peer, total(json_extract(body, '$.fault') IN ('quota', 'rate-limit')),
                    total(json_extract(body, '$.tokens.input') + json_extract(body, '$.tokens.output'))
             FROM jobs JOIN job_documents ON job_id = id AND name = 'envelope'
             WHERE ended_at > ? AND json_valid(body) GROUP BY peer"""
    return {peer: RecentUsage(bool(limits), int(tokens)) for peer, limits, tokens in query(sql, moment)}
