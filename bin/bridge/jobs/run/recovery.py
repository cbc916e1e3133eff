"""Ends a job whose worker is gone: stops its processes, and records what it changed."""

import contextlib

from bridge.agents.faults import Failure, Fault
from bridge.jobs.intake.order import Order, load_order
from bridge.jobs.results.envelope import Outcome
from bridge.jobs.run.ending import end_job
from bridge.jobs.run.evidence import recover_from_log
from bridge.jobs.unreadable import end_if_unreadable
from bridge.store.changes import get_worktree
from bridge.store.evidence import evidence_of
from bridge.store.jobs import Job, State, get_document, get_job, worker_of
from bridge.system.errors import BridgeError, explain
from bridge.system.folders import private_folder
from bridge.system.locks import lock
from bridge.system.process import processes


def watch(job_id: str) -> None:
    """The watchdog: sleeps on the worker's lock, so that the peer stops even with nobody looking."""
    with lock(worker_of(job_id).life_lock):
        pass
    if not get_job(job_id).is_over:
        settle(job_id)


def settle(job_id: str) -> None:
    processes.stop(job_id)
    with lock(private_folder("jobs", job_id) / "settle.lock"):
        job = get_job(job_id)
        if job.is_over or end_if_unreadable(job):
            return
        said = worker_of(job_id).log_tail()
        if job.pid is None or said:
            failure, state = Failure(Fault.INTERNAL, "bridge's worker crashed, or never started."), State.FAILED
        else:
            failure, state = Failure(Fault.WORKER_LOST, "The job's worker was killed before its end."), State.STALLED
        recover_from_log(job_id)
        last_message = evidence_of(job_id).last_message
        order, outcome = load_order(job_id), Outcome(failure=failure, partial_output=said or last_message)
        end_job(job_id, order, salvage(job, order, outcome), state)


def salvage(job: Job, order: Order, outcome: Outcome) -> Outcome:
    """Adds what the job changed, if it had got as far as writing."""
    if get_document(job.id, "before") is None:
        return outcome
    from bridge.jobs.changes import late, observation, worktrees  # late: a job that only reads needs no snapshot code

    try:
        late.take_up_again(job)
        workspace = worktrees.workspace_of(get_worktree(job.worktree_id)) if job.worktree_id else order.project
        snapshots = observation.job_snapshots(job, workspace)
        (snapshots.folder / "index.lock").unlink(missing_ok=True)
        return observation.observe(job, order, snapshots, outcome)
    except (BridgeError, OSError) as error:
        with contextlib.suppress(OSError):
            late.keep_for_later(job)
        later = (
            "Once that is mended, `diff` shows all that has changed since its start, and `undo --all` takes it back."
        )
        return outcome.warned(f"What the job changed could not be observed: {explain(error).cause}. {later}")
