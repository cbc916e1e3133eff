"""The rows of jobs, and the JSON documents kept with each."""

import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from bridge.store.database import Row, execute, query, transaction
from bridge.store.records import parsed
from bridge.store.table import Table
from bridge.store.withheld import WITHHELD, forget, redacted, restored, withhold
from bridge.system.folders import job_folder
from bridge.system.process.liveness import ProcessFiles
from bridge.system.text import redact
from bridge.system.words import Word


class State(Word):
    QUEUED = "queued"
    RUNNING = "running"
    NEEDS_INPUT = "needs_input"
    CANCEL_REQUESTED = "cancel_requested"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    FAILED = "failed"
    STALLED = "stalled"
    UNKNOWN = "unknown"  # stands for any state of a newer bridge, and is never stored

    @classmethod
    def _missing_(cls, value: object) -> "State":
        return cls.UNKNOWN


class Job(NamedTuple):
    id: str
    project: str
    verb: str
    host: str
    peer: str
    title: str
    run_id: str
    created_at: float
    active_at: float
    state: State = State.QUEUED
    number: int | None = None
    branch: str | None = None
    parent_id: str | None = None
    conversation_id: str | None = None
    worktree_id: str | None = None
    checkout: str | None = None
    request_key: str | None = None
    request_digest: str | None = None
    session_id: str | None = None
    pid: int | None = None
    activity: str = ""
    started_at: float | None = None
    ended_at: float | None = None
    status: str | None = None

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None


def _job(row: Row) -> Job:
    return Job(*row)._replace(state=State(row["state"]))


_JOBS = Table("job", Job._fields, _job, listed_by="status", mutable_if="ended_at IS NULL")
get_job, job_by_reference, jobs_starting_with = _JOBS.get, _JOBS.find, _JOBS.starting_with
select_jobs = _JOBS.select


def worker_of(job_id: str) -> ProcessFiles:
    folder = job_folder(job_id)
    return ProcessFiles(folder / "launch.lock", folder / "worker.lock", folder / "worker.log")


def insert_job(job: Job) -> None:
    _JOBS.insert(job._replace(title=redact(job.title)))


def update_job(job_id: str, *, only_from: Sequence[State] = (), **columns: object) -> None:
    """A job that is over never changes again."""
    _JOBS.update(job_id, columns, only_from)


def move_job(job_id: str, source: State, target: State) -> None:
    update_job(job_id, only_from=[source], state=target, active_at=time.time())


def delete_jobs(job_ids: list[str]) -> None:
    """The large tables go first, each in the order of its rows. The cascade alone takes three times as long."""
    ids, chosen = json.dumps(job_ids), "IN (SELECT value FROM json_each(?))"
    with transaction():
        for table in ("search_documents", "job_documents", "job_events", "job_evidence"):
            execute(f"DELETE FROM {table} WHERE rowid IN (SELECT rowid FROM {table} WHERE job_id {chosen})", ids)
        execute(f"DELETE FROM jobs WHERE id {chosen}", ids)


def job_with_key(project: str, key: str) -> Job | None:
    return next(iter(_JOBS.select("project = ? AND request_key = ?", project, key)), None)


def live_jobs() -> list[Job]:
    return _JOBS.select("ended_at IS NULL ORDER BY number")


def recent_jobs(project: str | None, limit: int) -> list[Job]:
    if project is None:
        return _JOBS.select("TRUE ORDER BY number DESC LIMIT ?", limit)
    return _JOBS.select("project = ? ORDER BY number DESC LIMIT ?", project, limit)


def jobs_ended_before(moment: float, project: str | None) -> list[Job]:
    return _JOBS.select("ended_at <= ?1 AND (?2 IS NULL OR project = ?2) ORDER BY number", moment, project)


def children_of(job_id: str) -> list[Job]:
    return _JOBS.select("parent_id = ? ORDER BY number", job_id)


def jobs_in_conversation(conversation_id: str) -> list[Job]:
    return _JOBS.select("conversation_id = ? ORDER BY number", conversation_id)


def jobs_in_worktree(worktree_id: str) -> list[Job]:
    return _JOBS.select("worktree_id = ? ORDER BY number", worktree_id)


def put_document(job_id: str, name: str, body: object) -> None:
    if name == "order":
        body = withhold(body, _withheld(job_id))
    elif name in ("listings", "note"):
        body = redacted(body)
    execute("INSERT OR REPLACE INTO job_documents VALUES (?, ?, ?)", job_id, name, json.dumps(body))


def get_document(job_id: str, name: str) -> Any:
    """None if there is none, or it is no JSON."""
    rows = query("SELECT body FROM job_documents WHERE job_id = ? AND name = ?", job_id, name)
    body = parsed(rows[0]["body"]) if rows else None
    return restored(body, _withheld(job_id)) if body and name == "order" else body


def forget_real_task(job_id: str) -> None:
    """The order's other secrets stay, since a job that resumes this one runs its checks."""
    forget(_withheld(job_id), ["request", "task"], ["request", "title"])


def _withheld(job_id: str) -> Path:
    return job_folder(job_id) / WITHHELD
