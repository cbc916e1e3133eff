"""Whether a job's change has been applied or undone. Light enough for `status`."""

from bridge.jobs.verbs.table import writes
from bridge.store.changes import applies_of, changes_starting_with, get_worktree, is_reversed
from bridge.store.jobs import Job, jobs_in_worktree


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


def has_earlier_work(job: Job) -> bool:
    """Whether other jobs have left changes in its worktree that are still there, and not in the checkout."""
    if not job.worktree_id or get_worktree(job.worktree_id).removed_at:
        return False
    others = (other for other in jobs_in_worktree(job.worktree_id) if other.id != job.id and not is_reversed(other.id))
    return any(
        standing_of(other) != "applied" and any(row.files for row in changes_starting_with(other.id))
        for other in others
    )


def nothing_changed(job: Job) -> str:
    if has_earlier_work(job):
        return f"This job changed no file. Earlier work waits in its worktree: `bridgectl diff {job.id} --unapplied`."
    return "No file changed."
