"""The projects that bridge has records of."""

import time
from pathlib import Path
from typing import TypedDict

from bridge.handoff.lanes import Lane
from bridge.handoff.lifecycle import forget_lane, require_closed, require_removable
from bridge.jobs.changes.prune import prune_jobs
from bridge.store import projects as store
from bridge.store.changes import get_worktree, save_worktree
from bridge.store.database import transaction
from bridge.store.handoff.lanes import MAIN, lanes_of
from bridge.system.errors import BridgeError
from bridge.system.text import listed
from bridge.workspace.disk.snapshots import forget_cache
from bridge.workspace.root import Workspace, find_workspace


class ProjectJson(TypedDict):
    path: str
    exists: bool
    retired: bool
    jobs: int
    handoffs: int


def list_projects() -> list[ProjectJson]:
    return [
        {
            "path": project,
            "exists": Path(project).is_dir(),
            "retired": store.is_retired(project),
            "jobs": counts.get("jobs", 0),
            "handoffs": counts.get("handoffs", 0),
        }
        for project, counts in sorted(store.row_counts().items())
    ]


def known_project(path: str | None) -> str:
    """The recorded project at `path` or the current folder, even if that was deleted. Raises if there is none."""
    project = str(Path(path or ".").expanduser().resolve())
    known = store.row_counts()
    if project not in known and Path(project).is_dir():
        project = str(find_workspace(project).root)
    if project not in known:
        raise BridgeError(f"bridge has no records of {project}", "`bridgectl project` lists those that it has.")
    return project


def adopt(old: str, workspace: Workspace) -> None:
    """Moves the records of the project at `old` to the workspace, and repairs its worktrees' links to git."""
    new = str(workspace.root)
    if old == new or (Path(old).exists() and any(Path(old).iterdir())):
        raise BridgeError(f"{old} is still there", "Adopt a project after its folder has been moved.", wrong_call=False)
    for row in lanes_of(old):
        require_closed(row)
    worktrees = [each for each in map(get_worktree, store.worktree_ids(old)) if each.base and Path(each.path).is_dir()]
    folders = [*(each.path for each in worktrees), *(row.folder for row in lanes_of(old))]
    if present := [folder for folder in folders if folder and Path(folder).is_dir()]:
        workspace.require_git("A project with worktrees").output("worktree", "repair", *present)
    with transaction():
        for worktree in worktrees:
            repaired = worktree._replace(git_folder=str(find_workspace(worktree.path).git_folder))
            save_worktree(repaired)
        store.move_rows(old, new, str(workspace.git_folder) if workspace.git_folder else None)
    forget_cache(Path(old))


def require_purgeable(project: str) -> None:
    for row in lanes_of(project):
        require_removable(_main_lane(project), row)
    for job_id, reason in prune_jobs(time.time(), project, dry_run=True).kept.items():
        cause = f"Nothing was purged, because of job {job_id}: {reason}"
        raise BridgeError(cause, "Apply or discard its work first.", wrong_call=False)


def purge(project: str) -> None:
    """Deletes all that bridge keeps of a project. Its files, and the agents' own sessions, stay."""
    require_purgeable(project)
    kept = [f"job {job_id}: {reason}" for job_id, reason in prune_jobs(time.time(), project, False).kept.items()]
    for row in lanes_of(project):
        try:
            forget_lane(_main_lane(project), row)
        except OSError as error:
            kept.append(f"lane {row.lane}: {error}")
    forget_cache(Path(project))
    if kept:
        raise BridgeError(f"All was purged but {listed(kept, 5)}", "Mend that, and purge again.", wrong_call=False)
    with transaction():
        if store.row_counts().get(project, {}).get("jobs"):
            raise BridgeError("A job began during the purge", "Purge again when it has ended.", wrong_call=False)
        store.delete_rows(project)


def _main_lane(project: str) -> Lane:
    return Lane(project, MAIN, find_workspace(project) if Path(project).is_dir() else Workspace(Path(project), None))
