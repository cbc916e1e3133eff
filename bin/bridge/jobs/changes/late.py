"""Keeps the first snapshot of a job whose end could not be observed, as on a full disk, so that undo still works."""

from pathlib import Path

from bridge.jobs.changes.attribution import unattributed
from bridge.jobs.changes.record import new_objects, record_change
from bridge.jobs.changes.worktrees import workspace_of
from bridge.store.changes import ChangeKind, get_worktree
from bridge.store.jobs import Job
from bridge.system.files import remove_folder
from bridge.system.folders import job_folder
from bridge.system.locks import lock
from bridge.workspace.disk.manifest import compare
from bridge.workspace.disk.snapshots import FIRST, Snapshots
from bridge.workspace.root import find_workspace


def keep_for_later(job: Job) -> None:
    """A rename needs no room, and takes them out of what the job's end deletes."""
    (job_folder(job.id) / "snapshots").rename(_kept(job))


def take_up_again(job: Job) -> None:
    """For another try at ending the job, after one that could neither observe it nor store its end."""
    if is_unobserved(job):
        _kept(job).rename(job_folder(job.id) / "snapshots")


def is_unobserved(job: Job) -> bool:
    return _kept(job).exists()


def observe_late(job: Job) -> None:
    """Records all that differs by now. Any of it may be the user's, so undo needs `--all`."""
    if not is_unobserved(job):
        return
    with lock(job_folder(job.id) / "settle.lock"):
        workspace = workspace_of(get_worktree(job.worktree_id)) if job.worktree_id else find_workspace(job.project)
        snapshots = Snapshots(workspace, _kept(job))
        if before := snapshots.load(FIRST):
            changes = compare(before, snapshots.record())
            snapshots.objects.copy_to(new_objects(job.id, snapshots.objects), changes)
            record_change(job.id, ChangeKind.JOB, (job.project, job.worktree_id), changes, unattributed(changes, ()))
            remove_folder(snapshots.folder)


def _kept(job: Job) -> Path:
    return job_folder(job.id) / "unobserved"
