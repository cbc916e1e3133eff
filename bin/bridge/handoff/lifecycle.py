"""Creates and removes lanes and their worktrees. A lane with unmerged work is never removed."""

import math
import re
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bridge.agents.registry import AGENTS
from bridge.handoff.lanes import Lane, find_lane, is_open, lane_lock, lane_row, switch_lane
from bridge.handoff.retention import delete_checkpoint
from bridge.jobs.changes.prune import prune_jobs
from bridge.jobs.changes.worktrees import set_up
from bridge.store.database import new_id
from bridge.store.handoff import lanes as store
from bridge.store.handoff.handoffs import handoffs_in
from bridge.store.handoff.lanes import MAIN, LaneRow
from bridge.store.jobs import live_jobs
from bridge.store.team.loops import loops_idle_since
from bridge.system.errors import BridgeError
from bridge.system.folders import private_folder
from bridge.system.text import listed, plural
from bridge.workspace.disk.checked_out import as_checked_out
from bridge.workspace.disk.manifest import Manifest, compare
from bridge.workspace.disk.snapshots import Snapshots
from bridge.workspace.risk import Doomed, commits_only_on, head_and_detached, only_copies
from bridge.workspace.root import Workspace, find_workspace
from bridge.workspace.settings import load_settings
from bridge.workspace.worktrees import create_worktree, free_branch, remove_worktree


def new_lane(workspace: Workspace, name: str, worktree: bool) -> Lane:
    """Makes the lane, and switches to it."""
    main = find_lane(workspace, MAIN)
    if not re.fullmatch(r"[A-Za-z0-9][\w-]{0,39}", name, re.ASCII):
        raise BridgeError(f"{name!r} cannot name a lane", "Use up to 40 letters, digits, - and _.")
    with lane_lock(main):
        if any(row.lane == name for row in store.lanes_of(main.project)):
            raise BridgeError(f"The lane {name} exists", f"Run `bridgectl lane switch {name}`.")
        store.add_lane(_with_worktree(main, name) if worktree else LaneRow(main.project, name))
    return switch_lane(workspace, name)


def remove_lane(main: Lane, name: str) -> None:
    """Removes the lane's records, and its worktree if that holds no work. The agents' own sessions stay."""
    row = lane_row(main.project, name)
    if name == MAIN:
        raise BridgeError("The main lane cannot be removed", "To start afresh, make a new lane or drop its links.")
    require_removable(main, row)
    if store.current_lane(main.project) == name:
        store.record_switch(main.project, MAIN)
    forget_lane(main, row)


def require_closed(row: LaneRow) -> None:
    if any(is_open(row.project, row.lane, agent) for agent in AGENTS):
        raise BridgeError(f"An agent is open in the lane {row.lane}", "Quit it first.", wrong_call=False)
    folder = row.project if row.lane == MAIN else row.folder
    if job := next((job for job in live_jobs() if job.project == folder), None):
        remedy = f"Wait for it, or run `bridgectl cancel {job.id}`."
        raise BridgeError(f"Job {job.id} is at work in {folder}", remedy, wrong_call=False)
    if folder and (loop := next((loop for loop in loops_idle_since(math.inf, folder) if loop.is_driven), None)):
        raise BridgeError(f"Loop {loop.id} is at work in {folder}", "Wait for it, or cancel it.", wrong_call=False)


def require_removable(main: Lane, row: LaneRow) -> None:
    require_closed(row)
    if work := _unmerged_work(main.workspace, row):
        cause = f"The lane {row.lane} was kept, because {work}"
        raise BridgeError(cause, "Merge that work or discard it, then try again.", wrong_call=False)


def forget_lane(main: Lane, row: LaneRow) -> None:
    for handoff in handoffs_in(row.project, row.lane):
        delete_checkpoint(handoff)
    if row.folder and row.branch:
        remove_worktree(main.workspace, Path(row.folder), row.branch)
    store.delete_lane(row.project, row.lane)


def _unmerged_work(source: Workspace, row: LaneRow) -> str | None:
    """Describes the work that removing the lane would lose, or returns None if there is none."""
    if row.folder is None or row.branch is None:
        return None
    folder = Path(row.folder)
    for job_id, reason in prune_jobs(time.time(), row.folder, dry_run=True).kept.items():
        return f"job {job_id} belongs to it, and {reason}"
    if not source.root.is_dir():
        return f"its worktree {folder} may hold work, and its repository is gone" if folder.exists() else None
    if not folder.exists():
        count = commits_only_on(source.git, row.branch, [])
        return f"{row.branch} has {plural(count, 'commit')} that no other branch has" if count else None
    worktree = find_workspace(folder)
    with _snapshot(worktree) as (snapshots, now):
        head = worktree.git.commit("HEAD")
        changes = compare(as_checked_out(snapshots, now, head or snapshots.objects.tree({})), now)
    if (start := _start_file(worktree)).exists():  # ignored files that setup created can be created again
        since = {change.path for change in compare(Manifest.load(start), now)}
        changes = [change for change in changes if not change.ignored or change.path in since]
    doomed = Doomed(worktree, now, changes, commits_only_on(source.git, row.branch, head_and_detached(worktree.git)))
    risk = only_copies(
        doomed, source.root, lambda paths: f"{plural(len(paths), 'uncommitted file')}: {listed(paths, 5)}"
    )
    return risk and f"{folder} has {risk}"


@contextmanager
def _snapshot(worktree: Workspace) -> Iterator[tuple[Snapshots, Manifest]]:
    with tempfile.TemporaryDirectory(dir=private_folder("worktrees")) as folder:
        snapshots = Snapshots(worktree, Path(folder))
        snapshots.begin()
        yield snapshots, snapshots.record()


def _start_file(worktree: Workspace) -> Path:
    return worktree.root / worktree.git.text("rev-parse", "--git-path", "bridge-start")


def _with_worktree(main: Lane, name: str) -> LaneRow:
    settings = load_settings(main.workspace.root)
    if settings.read_only:
        raise BridgeError("A worktree changes the repository, and read_only is set", "Leave out --worktree.")
    git = main.workspace.require_git("A lane's worktree")
    branch = free_branch(git, "lane", name)
    if not (head := git.commit("HEAD")):
        raise BridgeError("A lane's worktree starts from a commit, and there is none", "Commit first.")
    if git.commit(f"refs/heads/{branch}"):
        raise BridgeError(f"The branch {branch} exists", "Choose another name for the lane.")
    path = private_folder("worktrees").resolve() / f"{name}-{new_id()}"
    try:
        worktree = create_worktree(main.workspace, path, branch, head)
        if command := settings.worktree_setup:
            set_up(command, worktree.root, worktree.root.name)
        with _snapshot(worktree) as (_, start):
            start.save(_start_file(worktree))
    except BaseException:
        remove_worktree(main.workspace, path, branch)
        raise
    return LaneRow(main.project, name, str(worktree.root), branch)
