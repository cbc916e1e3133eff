"""A job's worktree: planned with the job, made when its turn comes, and kept while it holds unapplied work."""

import shutil
import time
from collections.abc import Callable
from pathlib import Path

from bridge.jobs.journal import Journal
from bridge.jobs.order import Order
from bridge.store.changes import Worktree, get_worktree, save_worktree
from bridge.store.conversations import get_conversation
from bridge.store.jobs import Job, get_job
from bridge.system.errors import BridgeError
from bridge.system.folders import private_folder
from bridge.workspace.checks import run_command
from bridge.workspace.objects import FileChange
from bridge.workspace.root import Workspace
from bridge.workspace.snapshots import Snapshots
from bridge.workspace.worktrees import create_worktree, remove_worktree

SETUP_SECONDS = 900


def plan_worktree(job_id: str, project: Workspace) -> Worktree:
    project.require_git("A worktree")
    path = private_folder("worktrees").resolve() / job_id / project.root.name
    worktree = Worktree(job_id, str(project.root), str(path), f"bridge/{job_id}", None, None, None, time.time())
    save_worktree(worktree)
    return worktree


def workspace_of(worktree: Worktree) -> Workspace:
    if worktree.removed_at or not worktree.git_folder or not Path(worktree.path).is_dir():
        cause = f"The worktree of job {worktree.id} is gone, or was never made"
        raise BridgeError(cause, "To go on in its conversation, call implement with --worktree.", wrong_call=False)
    return Workspace(Path(worktree.path), Path(worktree.git_folder))


def snapshots_of(worktree: Worktree) -> Snapshots:
    return Snapshots(workspace_of(worktree), Path(worktree.path).parent / ".snapshots")


def unapplied(worktree: Worktree) -> tuple[list[FileChange], str]:
    """The work that the checkout has not been given yet, and the tree that it leads to."""
    snapshots = snapshots_of(worktree)
    tree = snapshots.take()
    return snapshots.changes(worktree.base or tree, tree), tree


def work_at_risk(worktree: Worktree) -> str | None:
    """What removing the worktree would lose."""
    if worktree.removed_at or not worktree.base or not Path(worktree.path).is_dir():
        return None
    try:
        if changes := unapplied(worktree)[0]:
            return f"unapplied changes to {', '.join(change.path for change in changes[:5])}"
        git = workspace_of(worktree).git
        return (
            "unapplied commits" if {git.commit("HEAD"), git.commit(worktree.branch)} - {worktree.head, None} else None
        )
    except BridgeError as error:
        return f"files that could not be compared ({error.cause})"


def drop_worktree(worktree: Worktree, project: Workspace) -> None:
    if Path(worktree.path).is_dir():  # a folder that was deleted by hand leaves its branch, which may hold commits
        remove_worktree(project, Path(worktree.path), worktree.branch)
    shutil.rmtree(Path(worktree.path).parent, ignore_errors=True)
    save_worktree(worktree._replace(removed_at=time.time()))


def set_up(command: str, root: Path, owner: str, cancelled: Callable[[], bool] = lambda: False) -> str:
    """Runs the user's `worktree_setup`, and returns the end of its output."""
    setup = run_command(command, root, None, SETUP_SECONDS, owner, cancelled)
    if not setup.passed:
        raise BridgeError(f"worktree_setup failed: {setup.output_tail[-1000:]}", "Correct it in your settings.")
    return setup.output_tail


def ready_workspace(job: Job, order: Order, journal: Journal) -> Workspace:
    if job.worktree_id is None:
        return order.project
    worktree = get_worktree(job.worktree_id)
    if worktree.id == job.id:
        journal.note("step", f"making the worktree {worktree.branch}")
        worktree = _make(worktree, order, _parent_worktree(job) if order.request.fork else None, journal)
    return workspace_of(worktree)


def _parent_worktree(job: Job) -> Worktree | None:
    parent = get_conversation(job.conversation_id or "").forked_from
    inherited = parent and get_conversation(get_job(parent).conversation_id or "").worktree_id
    return get_worktree(inherited) if inherited else None


def _make(worktree: Worktree, order: Order, parent: Worktree | None, journal: Journal) -> Worktree:
    source = workspace_of(parent) if parent else order.project
    made = create_worktree(source, Path(worktree.path), worktree.branch, order.start_commit)
    worktree = worktree._replace(git_folder=str(made.git_folder), head=made.git.commit("HEAD"))
    if (made.root / ".gitmodules").exists():
        journal.note("warning", "Submodules are empty in the worktree, and changes inside them are not applied.")
    if command := order.settings["worktree_setup"]:
        journal.note("command", command)
        try:
            journal.note("output", set_up(command, made.root, journal.job_id, journal.is_cancelled))
        except BridgeError:
            drop_worktree(worktree, order.project)
            raise
    snapshots = snapshots_of(worktree)
    snapshots.begin()
    base = snapshots.take()
    if parent:  # applying a fork brings its parent's unapplied work too
        inherited = unapplied(parent)[0]
        snapshots_of(parent).objects.copy_to(snapshots.objects, inherited)
        base = snapshots.objects.tree({change.path: change.before for change in inherited}, onto=base)
    worktree = worktree._replace(base=base)
    save_worktree(worktree)
    return worktree
