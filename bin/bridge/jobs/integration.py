"""diff, undo, apply and discard: what the user does with a job's change."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.jobs.changes import Change, load_change, new_objects, record_change
from bridge.jobs.order import require_writing_allowed
from bridge.jobs.queue import writers_turn
from bridge.jobs.tracking import find_job, refuse_if_both
from bridge.jobs.worktrees import drop_worktree, snapshots_of, unapplied, work_at_risk, workspace_of
from bridge.store.changes import Worktree, changes_starting_with, get_worktree, save_worktree
from bridge.store.database import new_id
from bridge.store.jobs import Job, jobs_in_worktree, jobs_starting_with
from bridge.system.errors import BridgeError
from bridge.system.settings import load_settings
from bridge.workspace.merge import Edit, plan_merge, write_edits
from bridge.workspace.objects import FileChange, Objects, Version
from bridge.workspace.root import Workspace, find_workspace

WRITER_WAIT_SECONDS = 60


class Merged(NamedTuple):
    """The result of an undo or an apply. With conflicts, nothing was changed."""

    status: str  # done, dry-run, conflict, nothing
    files: list[str]
    conflicts: Sequence[str] = ()
    left: Sequence[str] = ()
    change_id: str | None = None  # `undo` takes it, as it takes a job's id


def find_change(reference: str, project: str | None = None) -> Change:
    """A job's change, or that of an earlier undo or apply."""
    rows = [row for row in changes_starting_with(reference) if reference and project in (None, row.project)]
    if len(rows) == 1 and not jobs_starting_with(reference, project):
        change_id = rows[0].id
    else:
        change_id = _finished(find_job(reference, project)).id
    change = load_change(change_id)
    if change is None:
        raise BridgeError(f"Job {change_id} wrote nothing", "Only implement changes files.", wrong_call=False)
    return change


def undo(
    change: Change, *, everything: bool = False, dry_run: bool = False, wait: float = WRITER_WAIT_SECONDS
) -> Merged:
    row = change.row
    root = workspace_of(get_worktree(row.worktree_id)).root if row.worktree_id else find_workspace(row.project).root
    left = [] if everything else change.unattributed
    backwards = [FileChange(file.path, file.after, file.before) for file in change.files if file.path not in left]
    with writers_turn(str(root), wait):
        source = get_worktree(row.source_id) if row.source_id else None
        merged = _merge("undo", root, (row.project, row.worktree_id), backwards, change.objects, source, dry_run)
        if source and merged.status == "done":  # what an apply brought is unapplied again
            save_worktree(source._replace(base=row.source_base))
    return Merged(merged.status, merged.files, merged.conflicts, sorted([*left, *merged.left]), merged.change_id)


def apply(job: Job, *, dry_run: bool = False, wait: float = WRITER_WAIT_SECONDS) -> Merged:
    """Brings all of a worktree's unapplied work into the checkout's files. It never commits."""
    root = find_workspace(job.project).root
    with writers_turn(str(root), wait):
        worktree = _idle_worktree(job)
        files, tree = unapplied(worktree)
        merged = _merge("apply", root, (job.project, None), files, snapshots_of(worktree).objects, worktree, dry_run)
        if not dry_run and not merged.conflicts and not merged.left:
            save_worktree(worktree._replace(base=tree, head=workspace_of(worktree).git.commit("HEAD")))
    return merged


def at_risk(job: Job) -> str | None:
    return work_at_risk(_idle_worktree(job))


def discard(job: Job) -> Worktree:
    """Removes the worktree and its branch. The caller has asked about anything `at_risk`."""
    worktree = _idle_worktree(job)
    project = Path(job.project)
    drop_worktree(worktree, find_workspace(project) if project.is_dir() else Workspace(project, None))
    return worktree


def _finished(job: Job) -> Job:
    refuse_if_both(job)
    if not job.is_over:
        raise BridgeError(f"Job {job.id} is not over", "Wait for it, or cancel it.", wrong_call=False)
    return job


def _idle_worktree(job: Job) -> Worktree:
    if _finished(job).worktree_id is None:
        raise BridgeError(f"Job {job.id} has no worktree", "It worked in the checkout itself; see `bridgectl diff`.")
    for other in jobs_in_worktree(job.worktree_id or ""):
        _finished(find_job(other.id))
    return get_worktree(job.worktree_id or "")


def _merge(
    kind: str,
    root: Path,
    place: tuple[str, str | None],
    files: Sequence[FileChange],
    objects: Objects,
    source: Worktree | None,
    dry_run: bool,
) -> Merged:
    if not dry_run:
        require_writing_allowed(load_settings())
    if not files:
        return Merged("nothing", [])
    merge = plan_merge(root, files, objects)
    paths = [edit.path for edit in merge.edits]
    if merge.conflicts:
        return Merged("conflict", [], merge.conflicts, merge.submodules)
    if dry_run or not paths:
        return Merged("dry-run" if paths else "nothing", paths, left=merge.submodules)
    change_id = new_id()
    # Recorded first, so that a crash in mid-write loses no file.
    record_change(change_id, kind, place, _stored(merge.edits, new_objects(change_id, objects)), source=source)
    write_edits(root, merge.edits)
    return Merged("done", paths, left=merge.submodules, change_id=change_id)


def _stored(edits: Sequence[Edit], objects: Objects) -> list[FileChange]:
    contents = [content for edit in edits for content in (edit.now, edit.wanted) if content]
    blobs = objects.write([content.data for content in contents])
    versions = {content: Version(content.mode, blob) for content, blob in zip(contents, blobs, strict=True)}
    return [FileChange(e.path, e.now and versions[e.now], e.wanted and versions[e.wanted]) for e in edits]
