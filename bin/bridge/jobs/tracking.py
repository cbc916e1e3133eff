"""Finds jobs, and never reports one as alive whose worker is gone. Light enough for `status`."""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bridge.jobs.standing import standing_of
from bridge.store import jobs as store
from bridge.store.database import transaction
from bridge.store.jobs import Job, State
from bridge.store.records import UnreadableRecord, envelope_problem
from bridge.store.requests import pending_request
from bridge.system.errors import BridgeError
from bridge.system.folders import job_folder
from bridge.system.locks import is_held, polls
from bridge.workspace.checks.result import Check

CANCEL_SECONDS = 15
_SHOWN = ("verb", "peer", "host", "title", "status", "pid", "activity", "session_id", "run_id", "parent_id", "project")
_TIMES = ("created_at", "started_at", "active_at", "ended_at")


class MissingJob(BridgeError):
    def __init__(self, reference: str) -> None:
        super().__init__(f"There is no job {reference[:40]!r}", "`bridgectl status` lists them.", wrong_call=False)
        self.data |= {"job_id": reference, "state": "missing"}


def launch_lock(job_id: str) -> Path:
    return job_folder(job_id) / "launch.lock"


def worker_lock(job_id: str) -> Path:
    return job_folder(job_id) / "worker.lock"


def worker_log(job_id: str) -> Path:
    return job_folder(job_id) / "worker.log"


def find_job(reference: str, project: str | None = None) -> Job:
    """By its id, or a unique prefix of it. With `project`, no other project's job can be found."""
    found = store.jobs_starting_with(reference.strip(), project) if reference.strip() else []
    if not found:
        raise MissingJob(reference)
    if len(found) > 1:
        raise BridgeError(f"{reference!r} could be {' or '.join(job.id for job in found)}", "Give more of the id.")
    return current(found[0])


def refuse_if_both(job: Job) -> None:
    if halves := store.halves_of(job.id):
        choices = " or ".join(f"{half.id} ({half.peer})" for half in halves)
        raise BridgeError(f"Job {job.id} asked both agents", f"Name one of them: {choices}.")


def current(job: Job) -> Job:
    # In this order: the launcher lets go of its lock only once the worker holds the other.
    if job.is_over or is_held(launch_lock(job.id)) or is_held(worker_lock(job.id)):
        return job
    from bridge.system import packages  # late, since a dead worker is rare and `status` must start fast

    packages.require("core")
    from bridge.jobs.recovery import settle
    from bridge.jobs.unreadable import end_if_unreadable

    if not end_if_unreadable(job):
        settle(job.id)
    return store.get_job(job.id)


def list_jobs(project: str | None, limit: int) -> list[Job]:
    """The newest, and every job that is not over."""
    live = [job for job in store.live_jobs() if project in (None, job.project)]
    jobs = {job.id: job for job in (*live, *store.recent_jobs(project, limit))}
    return sorted(map(current, jobs.values()), key=lambda job: -(job.number or 0))


def wait_for(job: Job, seconds: float | None, watch: Callable[[Job], bool | None] = lambda _: None) -> Job:
    """Until the job is over or needs input, the time is up, or `watch` returns True."""
    for _ in polls(seconds):
        job = current(store.get_job(job.id))
        if job.is_over or job.state is State.NEEDS_INPUT or watch(job):
            break
    return job


def request_cancel(job: Job) -> None:
    store.update_job(job.id, state=State.CANCEL_REQUESTED)


def cancel(job: Job) -> Job:
    """Returns once the job's processes are gone. Cancelling a job that is over changes nothing."""
    with transaction():
        for each in (job, *store.halves_of(job.id)):
            request_cancel(each)
    with contextlib.suppress(KeyboardInterrupt):  # the request stands
        return wait_for(job, CANCEL_SECONDS)
    return store.get_job(job.id)


def set_listener(job: Job, thread: str | None) -> Job:
    """Names the Codex thread to tell when the job ends. If the job that is returned is over, nobody is told."""
    with transaction():
        store.put_document(job.id, "listener", thread)
        return store.get_job(job.id)


def envelope_of(job: Job) -> dict[str, Any]:
    envelope: dict[str, Any] = store.get_document(job.id, "envelope")
    if problem := envelope_problem(envelope):
        raise UnreadableRecord(f"the result of job {job.id}", problem)
    for result in (envelope, *envelope["attempts"]):
        result["checks"] = [
            check if "state" in check else Check.from_json(check).to_json() for check in result["checks"]
        ]
    return envelope


def describe(job: Job) -> dict[str, Any]:
    request = pending_request(job.id) if job.state is State.NEEDS_INPUT else None
    fields = {name: getattr(job, name) for name in (*_SHOWN, *_TIMES)}
    return {"job_id": job.id, "state": job.state.value, **fields, "request": request, "change": standing_of(job)}


def result_of(job: Job) -> dict[str, Any]:
    """The envelope, or the job itself while it is not over."""
    return envelope_of(job) if job.is_over else describe(job)
