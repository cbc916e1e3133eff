"""Says what became of the jobs of a call that the user interrupted. The host drops such a call's own output."""

from bridge.jobs.tracking import CANCEL_SECONDS, current
from bridge.jobs.verbs.table import writes
from bridge.store.changes import loose_changes_since
from bridge.store.jobs import Job, State, recent_jobs
from bridge.system import packages
from bridge.system.locks import wait_until
from bridge.workspace.root import optional_workspace

SIGNAL_SECONDS = 3  # for the host's signal to reach the call, and the call to ask for the cancellation
MOST_JOBS = 50


def handle(event: dict[str, float], host: str) -> dict[str, object] | None:
    workspace = optional_workspace(None)
    if workspace is None or not packages.available("core"):
        return None
    from bridge.jobs.changes.left_behind import CallStyle, left_behind, written_by_bridge

    by_skill = CallStyle("/bridge:")

    def started() -> list[Job]:
        jobs = recent_jobs(str(workspace.root), MOST_JOBS)
        return [current(j) for j in jobs if j.host == host and not j.parent_id and j.created_at >= event["since"]]

    wait_until(started, lambda jobs: all(j.is_over or j.state is State.CANCEL_REQUESTED for j in jobs), SIGNAL_SECONDS)
    jobs = wait_until(started, lambda jobs: all(j.state is not State.CANCEL_REQUESTED for j in jobs), CANCEL_SECONDS)
    lines = []
    for job in jobs:
        if not job.is_over:
            lines.append(f"Job {job.id} is still at work. `/bridge:status {job.id}` says more.")
        elif writes(job.verb):
            lines += left_behind(job, by_skill)
        elif job.state is State.CANCELLED:
            lines.append(f"Job {job.id} only read.")
    for change_id in loose_changes_since(event["since"], str(workspace.root)):
        lines += written_by_bridge(change_id, by_skill)
    start = ["The call was cancelled."] if any(job.state is State.CANCELLED for job in jobs) else []
    return {"systemMessage": " ".join([*start, *lines])} if lines else None
