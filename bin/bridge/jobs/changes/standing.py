"""Whether a job's change has been applied or undone. Light enough for `status`."""

from bridge.jobs.verbs.table import writes
from bridge.store.changes import applies_of, is_reversed
from bridge.store.jobs import Job


def standing_of(job: Job) -> str | None:
    """`applied`, `undone`, or None while the change is where the job left it."""
    if not writes(job.verb) or not job.is_over:
        return None
    if is_reversed(job.id):
        return "undone"
    apply_id = apply_of(job)
    return apply_id and ("undone" if is_reversed(apply_id) else "applied")


def apply_of(job: Job) -> str | None:
    """The apply that brought its work into the checkout. If all were taken back, the last."""
    applies = applies_of(job.worktree_id, job.ended_at) if job.worktree_id and job.ended_at else []
    return next((apply_id for apply_id in applies if not is_reversed(apply_id)), applies[-1] if applies else None)
