"""Where a job's work is now, and what can be done with it."""

from itertools import takewhile
from typing import TypedDict

from bridge.jobs.changes.late import is_unobserved
from bridge.jobs.changes.left_behind import changed_paths
from bridge.jobs.changes.record import load_change
from bridge.jobs.changes.standing import has_earlier_work, standing_of
from bridge.jobs.verbs.table import writes
from bridge.store.changes import Worktree, get_worktree, standing_undos
from bridge.store.jobs import Job, jobs_in_worktree
from bridge.store.records import WorktreeJson
from bridge.system.words import Word


class WorkState(Word):
    IN_FILES = "in-files"  # the job wrote the checkout itself
    WAITING = "waiting"
    APPLIED = "applied"
    UNDONE = "undone"
    PARTLY_UNDONE = "partly-undone"
    REMOVED = "removed"  # with its worktree, and never applied
    EMPTY = "empty"  # a worktree in which no job changed anything
    UNKNOWN = "unknown"


class WhereaboutsJson(TypedDict):
    job_id: str
    state: WorkState
    worktree: WorktreeJson | None  # while it is there
    can: list[str]  # of apply, undo, redo and discard
    undo_id: str | None  # a redo is an undo of this
    later_job_id: str | None  # the last job that has changed the work since, if that can still be applied


def whereabouts(job: Job) -> WhereaboutsJson | None:
    """None unless the job has ended with files to account for."""
    if not (writes(job.verb) and job.is_over and job.conversation_id):
        return None
    worktree, undos = get_worktree(job.worktree_id) if job.worktree_id else None, standing_undos(job.id)
    state = _in_worktree(job, worktree) if worktree else _in_checkout(job, undos)
    if state is None:
        return None
    kept = worktree if worktree and not worktree.removed_at else None
    possible = {
        "apply": kept and state is not WorkState.APPLIED,
        "undo": state in (WorkState.IN_FILES, WorkState.APPLIED, WorkState.PARTLY_UNDONE, WorkState.UNKNOWN),
        "redo": undos and (kept or not worktree),
        "discard": kept,
    }
    return {
        "job_id": job.id,
        "state": state,
        "worktree": {"path": kept.path, "branch": kept.branch} if kept else None,
        "can": [action for action, is_possible in possible.items() if is_possible],
        "undo_id": undos[-1] if undos else None,
        "later_job_id": _later_job_id(job) if possible["apply"] else None,
    }


def _later_job_id(job: Job) -> str | None:
    jobs = reversed(jobs_in_worktree(job.worktree_id or ""))
    later = (other for other in takewhile(lambda other: other.id != job.id, jobs) if writes(other.verb))
    return next((other.id for other in later if changed_paths(other) or is_unobserved(other)), None)


def _in_worktree(job: Job, worktree: Worktree) -> WorkState | None:
    if not worktree.base:
        return None
    if (standing := standing_of(job)) == "applied":
        return WorkState.APPLIED
    has_work = changed_paths(job) or is_unobserved(job) or has_earlier_work(job)
    if worktree.removed_at:
        return WorkState.REMOVED if has_work else None
    return WorkState.UNDONE if standing else WorkState.WAITING if has_work else WorkState.EMPTY


def _in_checkout(job: Job, undos: list[str]) -> WorkState | None:
    if not undos:
        return WorkState.UNKNOWN if is_unobserved(job) else WorkState.IN_FILES if changed_paths(job) else None
    taken_back = {entry.path for undo in filter(None, map(load_change, undos)) for entry in undo.entries}
    change = load_change(job.id)
    left = {file.path for file in change.files} & change.unattributed - taken_back if change else None
    return WorkState.PARTLY_UNDONE if left else WorkState.UNDONE
