"""bridge's own folders: worktrees, the records, the launchers and the packages. Unapplied work always stays."""

import contextlib
import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from bridge.handoff.projects import purge, require_purgeable
from bridge.jobs.changes.worktrees import drop_worktree, work_at_risk
from bridge.setup.removal.items import LeftInPlace, Trace, removing
from bridge.store.changes import Worktree, get_worktree
from bridge.store.database import disconnect
from bridge.store.handoff.lanes import lanes_of
from bridge.store.projects import row_counts, worktree_ids
from bridge.system.errors import BridgeError
from bridge.system.files import remove_folder
from bridge.system.folders import cache_folder, state_folder
from bridge.system.installation.hook_files import PYTHON, SHELL
from bridge.system.rules import rule
from bridge.system.settings import user_file
from bridge.system.text import listed
from bridge.workspace.evidence import EVIDENCE
from bridge.workspace.root import Workspace, find_workspace


def worktrees(project: str) -> Iterator[Trace]:
    for worktree in map(get_worktree, worktree_ids(project)):
        if worktree.removed_at or not Path(worktree.path).is_dir():
            continue
        what = f"the worktree {worktree.path} and its branch {worktree.branch}"
        if risk := work_at_risk(worktree):
            yield LeftInPlace(what, f"it has {risk}")
        else:
            yield removing(f"remove {what}, which hold no unapplied work", partial(_drop, worktree))


def records(with_records: bool) -> Iterator[Trace]:
    if not state_folder().is_dir():
        return
    projects = sorted(row_counts())
    if not with_records:
        for row in (row for project in projects for row in lanes_of(project) if row.folder):
            yield LeftInPlace(f"the worktree {row.folder} and its branch {row.branch}", f"it is the lane {row.lane}")
        yield LeftInPlace(f"the records in {state_folder()}, and in each project's {EVIDENCE}", "--purge deletes them")
        return
    held = {project: reason for project in projects if (reason := _why_held(project))}
    for project in projects:
        if project in held:
            yield LeftInPlace(f"the records of {project}, in {state_folder()}", held[project])
        else:
            yield removing(f"delete the records of {project}, and its {EVIDENCE}", partial(_purge, project))
    if not held:
        what = "the database, any cached artifacts and the push gate's keys"
        yield removing(f"delete {what}, in {state_folder()}", _delete_state)


def other_files() -> Iterator[Trace]:
    for launcher in (state_folder() / name for name in (PYTHON, SHELL)):
        if launcher.exists():
            yield removing(f"delete the hooks' launcher {launcher}", partial(launcher.unlink, missing_ok=True))
    if user_file().exists():
        yield LeftInPlace(str(user_file()), "you wrote it")


def packages() -> Iterator[Trace]:
    if cache_folder().exists():
        yield removing(f"delete the packages in {cache_folder()}", partial(remove_folder, cache_folder()))


def _drop(worktree: Worktree) -> None:
    if risk := work_at_risk(worktree):  # the question may have waited for a long time
        raise BridgeError(f"It now has {risk}", "It was kept.", wrong_call=False)
    project = Path(worktree.project)
    drop_worktree(worktree, find_workspace(project) if project.is_dir() else Workspace(project, None))


def _why_held(project: str) -> str | None:
    try:
        require_purgeable(project)
    except BridgeError as error:
        return error.cause
    return None


def _purge(project: str) -> None:
    purge(project)
    folder = Path(project, EVIDENCE)
    if folder.resolve() == folder:
        remove_folder(folder)
        with contextlib.suppress(OSError):  # it has other files
            folder.parent.rmdir()


def _delete_state() -> None:
    """By name, since BRIDGE_HOME may be a folder with other files."""
    state = state_folder()
    left = [*row_counts(), *map(str, state.glob("worktrees/*"))]
    if left:
        raise BridgeError(f"Something remains of {listed(left, 5)}", "Look at it, and call again.", wrong_call=False)
    disconnect()
    for path in [path for pattern in rule("setup")["state"] for path in state.glob(pattern)]:
        remove_folder(path) if path.is_dir() and not path.is_symlink() else path.unlink()
    if not os.listdir(state) and not state.is_symlink():
        state.rmdir()
