"""A job's worktree: planned with the job, made when its turn comes, and kept while it holds unapplied work."""

import os
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from bridge.agents.environment import allowed
from bridge.jobs.changes.record import objects_of
from bridge.jobs.changes.unlisted import ignored_changes
from bridge.jobs.intake.order import Order
from bridge.jobs.run.journal import Journal
from bridge.store.changes import Worktree, get_worktree, save_worktree
from bridge.store.conversations import get_conversation
from bridge.store.jobs import Job, get_job, jobs_in_worktree
from bridge.system.errors import BridgeError, explain
from bridge.system.files import remove_folder
from bridge.system.folders import job_folder, private_folder
from bridge.system.names import path_matches
from bridge.system.programs import shell_command
from bridge.system.rules import rule
from bridge.system.text import listed
from bridge.workspace.checks.command import Command, run_command
from bridge.workspace.disk.byproducts import byproducts_in, note_byproducts
from bridge.workspace.disk.checked_out import as_checked_out
from bridge.workspace.disk.manifest import Manifest, compare
from bridge.workspace.disk.snapshots import Snapshots
from bridge.workspace.objects import FileChange
from bridge.workspace.risk import Doomed, commits_only_on, head_and_detached, only_copies
from bridge.workspace.root import Workspace
from bridge.workspace.worktrees import create_worktree, fill_submodules, free_branch, remove_worktree

SETUP_SECONDS = 900


class Unapplied(NamedTuple):
    base: Manifest
    now: Manifest  # without what only checks did
    changes: list[FileChange]
    by_checks: list[FileChange]

    @property
    def work(self) -> list[FileChange]:
        """What an apply brings: nothing that is ignored."""
        return [change for change in self.changes if not change.ignored]

    @property
    def ignored_work(self) -> list[str]:
        """What the peer wrote that git ignores, unless its name shows that a tool made it."""
        paths = (each.path for each in ignored_changes([change for change in self.changes if change.ignored]))
        return [path for path in paths if not path_matches(path, rule("files")["tool_output"])]

    def base_after_apply(self, left: Iterable[FileChange]) -> Manifest:
        """What was ignored, left or out of sight is still unapplied."""
        hidden = tuple(self.now.unobserved)
        unseen = {name: folder for name, folder in self.base.folders.items() if name.startswith(hidden)}
        seen = Manifest(self.now.folders | unseen, self.base.unobserved)
        return seen.without([*(change for change in self.changes if change.ignored), *left])


def plan_worktree(job_id: str, project: Workspace) -> Worktree:
    branch = free_branch(project.require_git("A worktree"), "bridge", job_id)
    path = private_folder("worktrees").resolve() / job_id / project.root.name
    worktree = Worktree(job_id, str(project.root), str(path), branch, None, None, None, time.time())
    save_worktree(worktree)
    return worktree


def workspace_of(worktree: Worktree) -> Workspace:
    if worktree.removed_at or not worktree.git_folder or not Path(worktree.path).is_dir():
        cause = f"The worktree of job {worktree.id} is gone, or was never made"
        raise BridgeError(cause, "To go on in its conversation, call implement with --worktree.", wrong_call=False)
    return Workspace(Path(worktree.path), Path(worktree.git_folder))


def snapshots_of(worktree: Worktree) -> Snapshots:
    snapshots = _snapshots_beside(workspace_of(worktree))
    if not snapshots.has_begun:  # the first release made this worktree
        snapshots.begin()
        snapshots.record()
    return snapshots


def unapplied(worktree: Worktree) -> Unapplied:
    """The work that the checkout has not been given yet."""
    snapshots = snapshots_of(worktree)
    now = snapshots.record()
    base = _base(worktree, worktree.base, now)
    by_checks = byproducts_in(snapshots, now)
    now = now.without(by_checks)
    return Unapplied(base, now, compare(base, now), by_checks)


def base_with(worktree: Worktree, paths: Iterable[str], other_base: str | None) -> str:
    """A new base, in which these paths are as in the other: an apply of them is taken back, or made again."""
    snapshots = snapshots_of(worktree)
    now, wanted = snapshots.record(), set(paths)
    base = _base(worktree, worktree.base, now)
    changes = compare(_base(worktree, other_base, now), base)
    return snapshots.save(base.without(change for change in changes if change.path in wanted))


def work_at_risk(worktree: Worktree) -> str | None:
    """What removing the worktree would lose."""
    if worktree.removed_at or not worktree.base or not Path(worktree.path).is_dir():
        return None
    try:
        workspace, (_, now, changes, by_checks) = workspace_of(worktree), unapplied(worktree)
        commits = commits_only_on(workspace.git, worktree.branch, head_and_detached(workspace.git), worktree.head)
        doomed = Doomed(workspace, now, changes, commits, by_checks)
        return only_copies(doomed, Path(worktree.project), lambda paths: f"unapplied changes to {listed(paths, 5)}")
    except (BridgeError, OSError) as error:
        return f"files that could not be compared ({explain(error).cause})"


def drop_worktree(worktree: Worktree, project: Workspace) -> None:
    # A folder that was deleted by hand leaves its branch, which may hold commits.
    if Path(worktree.path).is_dir() or not worktree.base:
        remove_worktree(project, Path(worktree.path), worktree.branch)
    remove_folder(Path(worktree.path).parent)
    save_worktree(worktree._replace(removed_at=time.time()))


def drop_if_delivered(worktree: Worktree, project: Workspace) -> None:
    """For work that a commit now holds. The worktree stays if it has more, such as ignored files that a peer made."""
    delivered = worktree._replace(base=snapshots_of(worktree).save(unapplied(worktree).base_after_apply(())))
    if not work_at_risk(delivered):
        drop_worktree(worktree, project)


def set_up(command: str, root: Path, owner: str, cancelled: Callable[[], bool] = lambda: False) -> str:
    """Runs the user's `worktree_setup`, and returns the end of its output."""
    line = Command(shell_command(command), allowed(os.environ, None), root)
    setup = run_command(line, SETUP_SECONDS, owner, cancelled)
    if setup.exit_code != 0:
        raise BridgeError(f"worktree_setup failed: {setup.tail[-1000:]}", "Correct it in your settings.")
    return setup.tail


def ready_workspace(job: Job, worktree: Worktree, order: Order, journal: Journal) -> Workspace:
    if worktree.id == job.id:
        journal.note("step", f"making the worktree {worktree.branch}")
        try:
            worktree = _make(worktree, order, _parent_worktree(job) if order.request.fork else None, journal)
        except BaseException:
            drop_worktree(worktree, order.project)
            raise
    return workspace_of(worktree)


def _parent_worktree(job: Job) -> Worktree | None:
    parent = get_conversation(job.conversation_id or "").forked_from
    inherited = parent and get_conversation(get_job(parent).conversation_id or "").worktree_id
    return get_worktree(inherited) if inherited else None


def _make(worktree: Worktree, order: Order, parent: Worktree | None, journal: Journal) -> Worktree:
    source, files = workspace_of(parent) if parent else order.project, None
    if order.start_commit:
        made = create_worktree(source, Path(worktree.path), worktree.branch, order.start_commit)
        _snapshots_beside(made).begin()
    else:
        made, files = _copy_of(source, worktree, parent)
    if command := order.settings.worktree_setup:
        journal.note("command", command)
        journal.note("output", set_up(command, made.root, journal.job_id, journal.is_cancelled))
    if files:
        fill_submodules(source, made, files)
    elif (made.root / ".gitmodules").exists():
        journal.warn("With a start point, submodules are empty unless worktree_setup checks them out.")
    snapshots = _snapshots_beside(made)
    base = snapshots.record()
    if parent and files:
        base = _before_parents_work(base, snapshots, parent)
    head = made.git.commit("HEAD")
    worktree = worktree._replace(git_folder=str(made.git_folder), head=head, base=snapshots.save(base))
    save_worktree(worktree)
    return worktree


def _copy_of(source: Workspace, worktree: Worktree, parent: Worktree | None) -> tuple[Workspace, Manifest]:
    """A worktree with the source's present files and its ignore rules, and the snapshot that they came from."""
    scratch = job_folder(worktree.id) / "origin"
    origin = snapshots_of(parent) if parent else Snapshots(source, scratch)
    try:
        if not parent:
            origin.begin()
        files = origin.record()
        made = create_worktree(source, Path(worktree.path), worktree.branch, files)
        _snapshots_beside(made).begin(like=origin)
    finally:
        remove_folder(scratch)
    return made, files


def _before_parents_work(start: Manifest, snapshots: Snapshots, parent: Worktree) -> Manifest:
    """Applying a fork brings its parent's unapplied work too, but not what checks left there."""
    origin, inherited = snapshots_of(parent), unapplied(parent).work
    byproducts = [change for change in byproducts_in(origin, origin.record()) if not change.ignored]
    origin.objects.copy_to(snapshots.objects, [*inherited, *byproducts])
    note_byproducts(snapshots, byproducts)
    return start.without(byproducts).without(inherited)


def _snapshots_beside(workspace: Workspace) -> Snapshots:
    return Snapshots(workspace, workspace.root.with_name(f"{workspace.root.name}.snapshots"))


def _base(worktree: Worktree, name: str | None, now: Manifest) -> Manifest:
    snapshots = snapshots_of(worktree)
    if not name:
        return now
    if saved := snapshots.load(name):
        return saved
    # The first release kept a git tree. `git gc` may have taken what it borrowed, which its jobs' changes also hold.
    changes = [objects_of(job.id).folder for job in jobs_in_worktree(worktree.id)]
    return as_checked_out(snapshots, now, name, [Path(worktree.path).parent / ".snapshots", *changes])
