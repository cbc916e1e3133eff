"""Waits for a job within a tool call, and hands back its id before the host gives up."""

from collections.abc import Mapping

from bridge.jobs.results.summary import without_details
from bridge.jobs.tracking import cancel, leave, result_of, set_listener, wait_for
from bridge.mcp.call import Call
from bridge.mcp.cancelling import report_cancelled
from bridge.store.jobs import Job

LONGEST_WAIT = 840  # `.codex-mcp.json` gives a call 900 s
USUAL_WAIT = 50  # many other clients give it 60 s


def wait_seconds(call: Call) -> float:
    usual = LONGEST_WAIT if call.client.is_host else USUAL_WAIT
    return min(float(call.arguments.get("wait_seconds", usual)), LONGEST_WAIT)


def await_job(call: Call, job: Job) -> Mapping[str, object]:
    shown = None

    def report(job: Job) -> bool:
        nonlocal shown
        if job.activity != shown:
            shown = job.activity
            call.progress(f"job {job.id}: {job.activity or job.state.value}")
        return call.cancelled.is_set()

    set_listener(job, None)
    job = wait_for(job, wait_seconds(call), report)
    return without_details(result_of(job)) if job.is_over or call.cancelled.is_set() else hand_back(call, job)


def hand_back(call: Call, job: Job) -> Mapping[str, object]:
    """Codex is sent a message when the job ends, so that it need not poll."""
    return without_details(result_of(set_listener(leave(job), call.host_session)))


def see_through(call: Call, job: Job, own_change: str | None = None) -> Mapping[str, object]:
    """Waits for a job that this call has started, which is cancelled if the call is.

    `own_change` is what the call wrote before that job.
    """
    result = await_job(call, job)
    if call.cancelled.is_set():
        report_cancelled(call, [cancel(job)], own_change)
    return result
