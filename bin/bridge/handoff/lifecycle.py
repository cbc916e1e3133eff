"""Makes lanes and removes them, with their worktrees and never with work."""

import math
import re
import time
from pathlib import Path

from bridge.agents.native import NATIVES
from bridge.handoff.lanes import Lane, exclusive, find_lane, is_open, lane_row, switch_lane
from bridge.handoff.retention import delete_checkpoint
from bridge.jobs.prune import prune_jobs
from bridge.jobs.worktrees import set_up
from bridge.store import lanes as store
from bridge.store.database import new_id
from bridge.store.handoffs import handoffs_in
from bridge.store.jobs import live_jobs
from bridge.store.lanes import MAIN, LaneRow
from bridge.store.loops import loops_idle_since
from bridge.system.errors import BridgeError
from bridge.system.folders import private_folder
from bridge.system.settings import load_settings
from bridge.system.text import plural
from bridge.workspace.root import Workspace, find_workspace
from bridge.workspace.worktrees import create_worktree, remove_worktree


def new_lane(workspace: Workspace, name: str, worktree: bool) -> Lane:
    """Makes the lane, and switches to it."""
    main = find_lane(workspace, MAIN)
    if not re.fullmatch(r"[A-Za-z0-9][\w-]{0,39}", name, re.ASCII):
        raise BridgeError(f"{name!r} cannot name a lane", "Use up to 40 letters, digits, - and _.")
    with exclusive(main):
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
    if any(is_open(row.project, row.lane, agent) for agent in NATIVES):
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
    if row.folder is None or row.branch is None:
        return None
    folder = Path(row.folder)
    for job_id, reason in prune_jobs(time.time(), row.folder, dry_run=True).kept.items():
        return f"job {job_id} belongs to it, and {reason}"
    if not source.root.is_dir():
        return f"its worktree {folder} may hold work, and its repository is gone" if folder.exists() else None
    tips = [source.git.commit(f"refs/heads/{row.branch}")]
    if folder.exists():
        git = find_workspace(folder).git
        if dirty := git.dirty_paths():
            return f"{folder} has {plural(len(dirty), 'uncommitted file')}"
        tips.append(git.commit("HEAD"))
    elsewhere = ("--not", f"--exclude={row.branch}", "--branches", "--remotes", "--tags")
    count = int(source.git.text("rev-list", "--count", *filter(None, tips), *elsewhere)) if any(tips) else 0
    return f"{row.branch} has {plural(count, 'commit')} that no other branch has" if count else None


def _with_worktree(main: Lane, name: str) -> LaneRow:
    settings = load_settings(main.workspace.root)
    if settings["read_only"]:
        raise BridgeError("A worktree changes the repository, and read_only is set", "Leave out --worktree.")
    git, branch = main.workspace.require_git("A lane's worktree"), f"lane/{name}"
    if not (head := git.commit("HEAD")):
        raise BridgeError("A lane's worktree starts from a commit, and there is none", "Commit first.")
    if git.commit(f"refs/heads/{branch}"):
        raise BridgeError(f"The branch {branch} exists", "Choose another name for the lane.")
    worktree = create_worktree(main.workspace, private_folder("worktrees") / f"{name}-{new_id()}", branch, head)
    if command := settings["worktree_setup"]:
        try:
            set_up(command, worktree.root, worktree.root.name)
        except BridgeError:
            remove_worktree(main.workspace, worktree.root, branch)
            raise
    return LaneRow(main.project, name, str(worktree.root), branch)
