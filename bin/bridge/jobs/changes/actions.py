"""diff, undo, apply and discard: what the user does with a job's change."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import NamedTuple

from bridge.jobs.changes.late import observe_late
from bridge.jobs.changes.record import Change, load_change, record_change
from bridge.jobs.changes.standing import apply_of, standing_of
from bridge.jobs.changes.unfinished import Place, all_or_nothing, settle_unfinished
from bridge.jobs.changes.unlisted import ignored_changes
from bridge.jobs.changes.worktrees import base_with, drop_worktree, snapshots_of, unapplied, work_at_risk, workspace_of
from bridge.jobs.intake.order import require_writing_allowed
from bridge.jobs.intake.queue import writers_turn
from bridge.jobs.tracking import find_job, refuse_if_both
from bridge.store.changes import ChangeKind, Worktree, changes_starting_with, get_worktree, save_reversal, save_worktree
from bridge.store.database import new_id, transaction
from bridge.store.jobs import Job, get_job, jobs_in_worktree, jobs_starting_with
from bridge.system.errors import BridgeError
from bridge.system.words import Word
from bridge.workspace.disk.merge import Merge, plan_merge
from bridge.workspace.objects import FileChange, Objects
from bridge.workspace.root import Workspace, find_workspace
from bridge.workspace.settings import load_settings

WRITER_WAIT_SECONDS = 60


class MergeStatus(Word):
    DONE = "done"
    DRY_RUN = "dry-run"
    CONFLICT = "conflict"
    NOTHING = "nothing"


class Merged(NamedTuple):
    """The result of an undo or an apply. With conflicts, nothing was changed."""

    status: MergeStatus
    files: list[str]
    conflicts: Sequence[str] = ()
    left: Sequence[str] = ()
    change_id: str | None = None  # `undo` takes it, as it takes a job's id
    ignored: Sequence[str] = ()  # what is written besides `files`: ignored files, empty folders, folders' modes
    lost: Sequence[str] = ()  # what could not be written, because no copy of it was kept
    diff: str | None = None  # of a dry run: what would be written


class Presence(NamedTuple):
    missing: list[str]  # the files that `restore` would write
    is_whole: bool


OnPlan = Callable[[Merge, Objects], None]  # sees the plan before anything is written, and may refuse it


class _Work(NamedTuple):
    kind: ChangeKind
    root: Path
    place: Place
    changes: Sequence[FileChange]
    objects: Objects
    source: Worktree | None  # the worktree whose work this brings in or takes out


def find_change(reference: str, project: str | None = None) -> Change:
    """A job's change, or that of an earlier undo or apply."""
    rows = [row for row in changes_starting_with(reference) if reference and project in (None, row.project)]
    if len(rows) == 1 and not jobs_starting_with(reference, project):
        change_id = rows[0].id
    else:
        job = _finished(find_job(reference, project))
        observe_late(job)
        change_id = job.id
    change = load_change(change_id)
    if change is None:
        raise BridgeError(f"Job {change_id} wrote nothing", "Only implement changes files.", wrong_call=False)
    return change


def not_in_patch(change: Change) -> list[str]:
    return sorted({*_names(change.entries)} - {file.path for file in change.files if file.versions})


def undo(
    change: Change,
    *,
    everything: bool = False,
    dry_run: bool = False,
    wait: float = WRITER_WAIT_SECONDS,
    on_plan: OnPlan | None = None,
) -> Merged:
    """Of a job whose worktree was applied, it is the apply that is taken back."""
    if change.row.kind == ChangeKind.JOB and (apply_id := apply_of(get_job(change.row.id))):
        change = load_change(apply_id) or change
    row = change.row
    root = workspace_of(get_worktree(row.worktree_id)).root if row.worktree_id else find_workspace(row.project).root
    others = set() if everything else change.unattributed
    backwards = [entry.reversed() for entry in change.entries if entry.path not in others]

    def conclude(change_id: str, _: Merge) -> Callable[[], None]:
        has_files = source and not source.removed_at and Path(source.path).is_dir()
        # What an apply brought is unapplied again.
        base = source and has_files and base_with(source, (e.path for e in change.entries), row.source_base)

        def commit() -> None:
            save_reversal(change_id, row.id)
            if source and base:
                save_worktree(source._replace(base=base))

        return commit

    with writers_turn(str(root), wait):
        source = get_worktree(row.source_id) if row.source_id else None
        work = _Work(ChangeKind.UNDO, root, (row.project, row.worktree_id), backwards, change.objects, source)
        merged = _preview(work, on_plan) if dry_run else _carry_out(work, conclude, on_plan)
    kept = [entry for entry in change.entries if entry.path in others]
    lost = {each.path for each in ignored_changes(kept) if not each.restorable}  # `--all` would not help these
    return merged._replace(left=sorted({*merged.left, *_names(kept)} - lost), lost=sorted({*merged.lost, *lost}))


def apply(
    job: Job, *, dry_run: bool = False, wait: float = WRITER_WAIT_SECONDS, on_plan: OnPlan | None = None
) -> Merged:
    """Brings all of a worktree's unapplied work into the checkout's files. It never commits.

    If all was applied before, it brings what has left the files since, as by `git stash`.
    """

    def conclude(_: str, merge: Merge) -> Callable[[], None]:
        base = snapshots_of(worktree).save(pending.base_after_apply([*merge.left, *merge.lost]))
        head = workspace_of(worktree).git.commit("HEAD")
        return lambda: save_worktree(worktree._replace(base=base, head=head))

    with writers_turn(str(find_workspace(job.project).root), wait):
        worktree = _idle_worktree(job)
        pending = unapplied(worktree)
        work = _applying(worktree, pending.work)
        merged = _preview(work, on_plan) if dry_run else _carry_out(work, conclude, on_plan)
    if not pending.work and standing_of(job) == "applied" and restore(job, dry_run=True).files:
        merged = restore(job, dry_run=dry_run, wait=wait, on_plan=on_plan)
    unread = [path for path, reason in pending.now.unobserved.items() if reason.hides_source]
    return merged._replace(left=sorted({*merged.left, *pending.ignored_work}), lost=sorted([*merged.lost, *unread]))


def restore(
    job: Job, *, dry_run: bool = False, wait: float = WRITER_WAIT_SECONDS, on_plan: OnPlan | None = None
) -> Merged:
    """Writes again what the job, or the apply of its worktree, had put into the checkout. A dry run does not wait."""
    work = _written_by(job)
    if work is None or standing_of(job) == "undone":
        raise BridgeError(
            f"The work of job {job.id} is not in your files by bridge's doing", "Nothing was changed.", wrong_call=False
        )
    if dry_run:
        return _preview(work, on_plan)
    with writers_turn(str(work.root), wait):
        return _carry_out(work, lambda *_: lambda: None, on_plan)


def presence_of(job: Job) -> Presence:
    """Compares the checkout with what bridge wrote there for the job, whatever its records say has happened since."""
    work = _written_by(job)
    if work is None or not work.changes:
        return Presence([], is_whole=False)
    with _planned(work) as (merge, _):
        missing = _merged(MergeStatus.DRY_RUN, merge).files
        return Presence(missing, is_whole=not (missing or merge.conflicts or merge.left or merge.lost))


def apply_fixes(root: Path, changes: Sequence[FileChange], objects: Objects) -> Merged:
    """Writes findings' fixes as one change that can be undone. The caller has the writers' turn."""
    return _carry_out(_Work(ChangeKind.APPLY, root, (str(root), None), changes, objects, None), lambda *_: lambda: None)


def patch_to_apply(job: Job) -> tuple[Merged, bytes]:
    """What `apply` would write now, as a patch against the checkout's present files."""
    with planned_apply(job) as (merge, objects):
        return _merged(MergeStatus.DRY_RUN, merge), b"" if merge.conflicts else _patch(merge, objects, "--binary")


def planned_apply(job: Job) -> AbstractContextManager[tuple[Merge, Objects]]:
    """It does not wait for a job that is writing in the checkout."""
    worktree = _idle_worktree(job)
    return _planned(_applying(worktree, unapplied(worktree).work))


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


def _applying(worktree: Worktree, changes: Sequence[FileChange]) -> _Work:
    root = find_workspace(worktree.project).root
    return _Work(ChangeKind.APPLY, root, (worktree.project, None), changes, snapshots_of(worktree).objects, worktree)


def _written_by(job: Job) -> _Work | None:
    change_id = apply_of(job) if job.worktree_id else job.id
    change = load_change(change_id) if change_id else None
    if change is None:
        return None
    root, files = find_workspace(job.project).root, [entry for entry in change.entries if entry.is_source]
    return _Work(ChangeKind.APPLY, root, (job.project, None), files, change.objects, None)


def _carry_out(
    work: _Work, conclude: Callable[[str, Merge], Callable[[], None]], on_plan: OnPlan | None = None
) -> Merged:
    """`conclude` gives what else is to be stored, in one step with the change."""
    require_writing_allowed(load_settings())
    settle_unfinished(work.root)
    if not work.changes:
        return Merged(MergeStatus.NOTHING, [])
    change_id = new_id()
    with all_or_nothing(change_id, work.root, work.place, work.objects) as (objects, write):
        work.objects.copy_to(objects, work.changes)
        merge = plan_merge(work.root, work.changes, objects)
        if on_plan:
            on_plan(merge, objects)
        if merge.conflicts or (not merge.edits and work.kind is ChangeKind.UNDO):
            return _merged(MergeStatus.NOTHING, merge)
        commit = conclude(change_id, merge)
        write(merge)
        with transaction():
            record_change(change_id, work.kind, work.place, _real(merge.edits), source=work.source)
            commit()
    return _merged(MergeStatus.DONE, merge)._replace(change_id=change_id if merge.edits else None)


def _preview(work: _Work, on_plan: OnPlan | None) -> Merged:
    if not work.changes:
        return Merged(MergeStatus.NOTHING, [], diff="")
    with _planned(work) as (merge, objects):
        if on_plan:
            on_plan(merge, objects)
        diff = None if merge.conflicts else _patch(merge, objects).decode(errors="replace")
        return _merged(MergeStatus.DRY_RUN, merge)._replace(diff=diff)


@contextmanager
def _planned(work: _Work) -> Iterator[tuple[Merge, Objects]]:
    settle_unfinished(work.root)
    with work.objects.scratch() as scratch:
        objects = Objects(Path(scratch))
        objects.create(work.objects.hash_name)
        work.objects.copy_to(objects, work.changes)
        yield plan_merge(work.root, work.changes, objects), objects


def _patch(merge: Merge, objects: Objects, *flags: str) -> bytes:
    return objects.patch([edit.in_git for edit in merge.edits if edit.is_source], "--patch", "--find-renames", *flags)


def _merged(status: MergeStatus, merge: Merge) -> Merged:
    left, edits = _names(merge.left), _real(merge.edits)
    if merge.conflicts:
        return Merged(MergeStatus.CONFLICT, [], merge.conflicts, left)
    files, ignored = [edit.path for edit in edits if edit.is_source], [each.path for each in ignored_changes(edits)]
    return Merged(status if edits else MergeStatus.NOTHING, files, left=left, ignored=ignored, lost=_names(merge.lost))


def _real(edits: Sequence[FileChange]) -> list[FileChange]:
    """Without the read-only folders that were only opened for the writing."""
    return [edit for edit in edits if edit.before != edit.after]


def _names(changes: Sequence[FileChange]) -> list[str]:
    return sorted({*(c.path for c in changes if c.is_source), *(each.path for each in ignored_changes(changes))})
