"""Finds jobs, and never reports one as alive whose worker is gone. Light enough for `status`."""

import contextlib
from collections.abc import Callable
from typing import TypedDict

from bridge.jobs.changes.standing import standing_of
from bridge.jobs.findings.marks import mark_dismissed
from bridge.store import jobs as store
from bridge.store.database import transaction
from bridge.store.jobs import Job, State
from bridge.store.records import AttemptJson, Envelope, UnreadableRecord, envelope_problem
from bridge.store.requests import PendingRequest, pending_request
from bridge.system.errors import BridgeError
from bridge.system.locks import wait_until
from bridge.workspace.checks.result import Check

CANCEL_SECONDS = 15


class JobJson(TypedDict):
    """A job's state, as every front shows it."""

    job_id: str
    state: str
    verb: str
    peer: str
    host: str
    title: str
    status: str | None
    pid: int | None
    activity: str
    session_id: str | None
    run_id: str
    parent_id: str | None
    project: str
    created_at: float
    started_at: float | None
    active_at: float
    ended_at: float | None
    request: PendingRequest | None
    change: str | None  # applied or undone


def find_job(reference: str, project: str | None = None) -> Job:
    return current(store.job_by_reference(reference, project))


def refuse_if_both(job: Job) -> None:
    if children := store.children_of(job.id):
        choices = " or ".join(f"{child.id} ({child.peer})" for child in children)
        raise BridgeError(f"Job {job.id} asked both agents", f"Name one of them: {choices}.")


def current(job: Job) -> Job:
    """The job as it is, or with the ending that it is given now because its worker is gone."""
    if job.is_over or store.worker_of(job.id).is_alive():
        return job
    from bridge.system import packages  # late, since a dead worker is rare and `status` must start fast

    packages.require("core")
    from bridge.jobs.run.recovery import settle

    settle(job.id)
    return store.get_job(job.id)


def list_jobs(project: str | None, limit: int) -> list[Job]:
    """The newest, and every job that is not over."""
    live = [job for job in store.live_jobs() if project in (None, job.project)]
    jobs = {job.id: job for job in (*live, *store.recent_jobs(project, limit))}
    return sorted(map(current, jobs.values()), key=lambda job: -(job.number or 0))


def wait_for(job: Job, seconds: float | None, watch: Callable[[Job], bool | None] = lambda _: None) -> Job:
    """Until the job is over or needs input, the time is up, or `watch` returns True."""
    return wait_until(
        lambda: current(store.get_job(job.id)),
        lambda job: job.is_over or job.state is State.NEEDS_INPUT or watch(job),
        seconds,
    )


def request_cancel(job: Job) -> None:
    store.update_job(job.id, state=State.CANCEL_REQUESTED)


def cancel(job: Job) -> Job:
    """Returns once the job's processes are gone. Cancelling a job that is over changes nothing."""
    with transaction():
        for each in (job, *store.children_of(job.id)):
            request_cancel(each)
    with contextlib.suppress(KeyboardInterrupt):  # the request stands
        return wait_for(job, CANCEL_SECONDS)
    return store.get_job(job.id)


def await_envelope(job: Job) -> Envelope:
    """For a job that can ask nothing in mid-run. An interrupt cancels it."""
    try:
        return envelope_of(wait_for(job, None))
    except KeyboardInterrupt:
        cancel(job)
        raise


def set_listener(job: Job, thread: str | None) -> Job:
    """Names the Codex thread to tell when the job ends. If the job that is returned is over, nobody is told."""
    with transaction():
        store.put_document(job.id, "listener", thread)
        return store.get_job(job.id)


def leave(job: Job) -> Job:
    """Notes that the caller no longer waits. If the job that is returned is not over, `notify` tells of its end."""
    with transaction():
        store.put_document(job.id, "unattended", True)
        return store.get_job(job.id)


def envelope_of(job: Job) -> Envelope:
    envelope: Envelope = store.get_document(job.id, "envelope")
    if problem := envelope_problem(envelope):
        raise UnreadableRecord(f"the result of job {job.id}", problem)
    results: list[Envelope | AttemptJson] = [envelope, *envelope["attempts"]]
    for result in results:
        result["checks"] = [
            check if "state" in check else Check.from_json(check).to_json() for check in result["checks"]
        ]
    mark_dismissed(job, envelope)
    return envelope


def describe(job: Job) -> JobJson:
    request = pending_request(job.id) if job.state is State.NEEDS_INPUT else None
    return {
        "job_id": job.id,
        "state": job.state.value,
        "verb": job.verb,
        "peer": job.peer,
        "host": job.host,
        "title": job.title,
        "status": job.status,
        "pid": job.pid,
        "activity": job.activity,
        "session_id": job.session_id,
        "run_id": job.run_id,
        "parent_id": job.parent_id,
        "project": job.project,
        "created_at": job.created_at,
        "started_at": job.started_at,
        "active_at": job.active_at,
        "ended_at": job.ended_at,
        "request": request,
        "change": standing_of(job),
    }


def result_of(job: Job) -> Envelope | JobJson:
    """The envelope, or the job itself while it is not over."""
    return envelope_of(job) if job.is_over else describe(job)
