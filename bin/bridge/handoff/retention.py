"""Deletes old checkpoints and finished lanes, and never work."""

from collections import Counter
from pathlib import Path

from bridge.agents.native import NATIVES
from bridge.handoff.delta import checkpoint_name
from bridge.handoff.lanes import Lane, lane_row, lock_file
from bridge.store import handoffs as store
from bridge.store import lanes
from bridge.store.handoffs import Handoff
from bridge.store.jobs import live_jobs
from bridge.store.lanes import MAIN, LaneRow
from bridge.system.errors import BridgeError
from bridge.system.locks import is_held
from bridge.system.text import plural
from bridge.workspace.evidence import remove_evidence
from bridge.workspace.root import Workspace, find_workspace
from bridge.workspace.worktrees import remove_worktree

RECENT = 5  # checkpoints that each lane keeps, however old


def prune_checkpoints(before: float, project: str | None, dry_run: bool) -> list[str]:
    seen: Counter[tuple[str, str]] = Counter()
    pruned = []
    for handoff in store.with_checkpoint():
        seen[handoff.project, handoff.lane] += 1
        is_old = seen[handoff.project, handoff.lane] > RECENT and handoff.created_at < before
        if is_old and handoff.state != "pending" and project in (None, handoff.project):
            pruned.append(handoff.id)
            if not dry_run:
                _delete_checkpoint(handoff)
    return pruned


def remove_lane(main: Lane, name: str) -> None:
    """Removes the lane's records, and its worktree if that holds no work. The agents' own sessions stay."""
    row = lane_row(main.project, name)
    if name == MAIN:
        raise BridgeError("The main lane cannot be removed", "To start afresh, make a new lane or drop its links.")
    require_removable(main, row)
    if lanes.current_lane(main.project) == name:
        lanes.record_switch(main.project, MAIN)
    forget_lane(main, row)


def require_closed(row: LaneRow) -> None:
    if any(is_held(lock_file(row.project, row.lane, f"open-{agent}")) for agent in NATIVES):
        raise BridgeError(f"An agent is open in the lane {row.lane}", "Quit it first.", wrong_call=False)
    folder = row.project if row.lane == MAIN else row.folder
    if job := next((job for job in live_jobs() if job.project == folder), None):
        remedy = f"Wait for it, or run `bridgectl cancel {job.id}`."
        raise BridgeError(f"Job {job.id} is at work in {folder}", remedy, wrong_call=False)


def require_removable(main: Lane, row: LaneRow) -> None:
    require_closed(row)
    if work := _unmerged_work(main.workspace, row):
        cause = f"The lane {row.lane} was kept, because {work}"
        raise BridgeError(cause, "Merge that work or discard it, then try again.", wrong_call=False)


def forget_lane(main: Lane, row: LaneRow) -> None:
    for handoff in store.handoffs_in(row.project, row.lane):
        _delete_checkpoint(handoff)
    if row.folder and row.branch:
        remove_worktree(main.workspace, Path(row.folder), row.branch)
    lanes.delete_lane(row.project, row.lane)


def _unmerged_work(source: Workspace, row: LaneRow) -> str | None:
    if row.folder is None or row.branch is None:
        return None
    folder = Path(row.folder)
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


def _delete_checkpoint(handoff: Handoff) -> None:
    folder = next((row.folder for row in lanes.lanes_of(handoff.project) if row.lane == handoff.lane), None)
    remove_evidence(Path(folder or handoff.project), checkpoint_name(handoff.id))
    store.delete_checkpoint(handoff.id)
