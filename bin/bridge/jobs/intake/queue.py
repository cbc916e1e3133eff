"""The queue: first come first served, with one writer per checkout, one job per conversation, and a cap on all."""

import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from bridge.agents.registry import BOTH
from bridge.jobs.run.journal import Journal
from bridge.jobs.tracking import current
from bridge.store.database import transaction
from bridge.store.jobs import Job, State, get_job, live_jobs, update_job
from bridge.system.errors import BridgeError
from bridge.system.folders import path_digest, private_folder
from bridge.system.locks import lock, polls

SWEEP_SECONDS = 2


def await_turn(job: Job, cap: int, journal: Journal) -> bool:
    """False if the job was cancelled while it waited."""
    announced, swept_at = "", time.monotonic()
    for _ in polls():
        reason = why_queued(job, live_jobs(), cap) or _start(job, cap)
        state = get_job(job.id).state
        if state is not State.QUEUED:
            return state is State.RUNNING
        if reason and reason != announced:
            journal.note("step", announced := reason)
        if time.monotonic() > swept_at + SWEEP_SECONDS:  # a job ahead may have died along with its watchdog
            swept_at = time.monotonic()
            for other in live_jobs()[:cap]:
                current(other)
    raise AssertionError("polling with no limit never ends")


def checkout_lock(checkout: str) -> AbstractContextManager[bool]:
    return lock(private_folder("locks") / path_digest(checkout))


@contextmanager
def writers_turn(checkout: str, seconds: float) -> Iterator[None]:
    """For bridge's own writes. A job that starts meanwhile waits for the lock before its first snapshot."""
    for _ in polls(seconds):
        with checkout_lock(checkout):
            writers = [job for job in live_jobs() if job.checkout == checkout and job.started_at]
            if not writers:
                yield
                return
        current(writers[0])
    cause = f"Job {writers[0].id} is writing in {checkout}"
    raise BridgeError(cause, "Nothing was changed. Wait for that job or cancel it, then call again.", wrong_call=False)


def _start(job: Job, cap: int) -> str | None:
    """Returns why it could not, if another job was faster."""
    with transaction():
        reason = why_queued(job, live_jobs(), cap)
        if not reason:
            now = time.time()
            update_job(
                job.id,
                only_from=[State.QUEUED],
                state=State.RUNNING,
                started_at=now,
                active_at=now,
                activity="starting",
            )
    return reason


def why_queued(job: Job, live: Sequence[Job], cap: int) -> str | None:
    if job.peer == BOTH:  # it only waits for its children, which take the places
        return None
    working = [other for other in live if other.peer != BOTH]
    taken = sum(1 for other in working if other.started_at)
    holders: dict[str, Job] = {}
    for other in working:
        blocker = next((holders[name] for name in _exclusive_uses(other) if name in holders), None)
        if other.id == job.id:
            if blocker:
                shared = "conversation" if blocker.conversation_id == job.conversation_id else "checkout"
                return f"queued behind job {blocker.id}, which has this {shared}"
            break
        taken += not blocker and not other.started_at
        holders |= dict.fromkeys(_exclusive_uses(other), other)
    return f"queued: {cap} jobs may run at once" if taken >= cap else None


def _exclusive_uses(job: Job) -> list[str]:
    return [name for name in (job.conversation_id, job.checkout) if name]
