"""Lanes: separate lines of work in one project."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from bridge.agents.registry import AGENTS
from bridge.store.handoff import lanes as store
from bridge.store.handoff.lanes import MAIN, LaneRow, Link
from bridge.store.projects import is_retired
from bridge.system.errors import BridgeError
from bridge.system.folders import path_digest, private_folder, state_folder
from bridge.system.locks import is_held, lock
from bridge.workspace.root import Workspace, find_workspace

LANE_VARIABLE = "BRIDGE_LANE"  # set by the launcher for the agent that it runs


class Lane(NamedTuple):
    project: str
    name: str
    workspace: Workspace  # the project's, or the lane's own worktree

    @property
    def key(self) -> tuple[str, str]:
        return self.project, self.name


def is_open(project: str, lane: str, agent: str) -> bool:
    """Whether a launcher runs the agent in that lane."""
    return is_held(_lock_file(project, lane, f"open-{agent}"))


def _lock_file(project: str, lane: str, purpose: str) -> Path:
    digest = path_digest(f"{project}\0{lane}")
    return state_folder() / "locks" / f"lane-{digest}-{purpose}"


@contextmanager
def lane_lock(lane: Lane, purpose: str = "records", wait: bool = True) -> Iterator[bool]:
    private_folder("locks")
    with lock(_lock_file(*lane.key, purpose), wait=wait) as taken:
        yield taken


def project_of(workspace: Workspace) -> str:
    row = store.lane_at(str(workspace.root))
    return row.project if row else str(workspace.root)


def find_lane(
    workspace: Workspace, name: str | None = None, session: Link | None = None, worked_in: Path | None = None
) -> Lane:
    """The lane called `name`.

    With no name, it is the first that exists of: the lane whose worktree this is, the lane that links `session`, the
    lane of the running launcher, and the current lane. But work in the folder `worked_in` stays with that checkout.
    """
    project = project_of(workspace)
    if is_retired(project):
        raise BridgeError(f"{project} is retired", "Run `bridgectl project restore` there.", wrong_call=False)
    if name is None:
        own = store.lane_at(str(workspace.root))
        linking = store.lane_linking(project, session) if session else None
        name = (
            (own.lane if own else None)
            or linking
            or _launchers_lane(project, [session.agent] if session else list(AGENTS))
            or store.current_lane(project)
        )
        if worked_in and name != linking:
            name = _lane_with_checkout(project, worked_in, name)
    folder = Path(lane_row(project, name).folder or project)
    if not folder.is_dir():
        raise BridgeError(f"{folder}, the folder of the lane {name}, is gone", f"Run `bridgectl lane rm {name}`.")
    return Lane(project, name, workspace if folder == workspace.root else find_workspace(folder))


def _lane_with_checkout(project: str, folder: Path, preferred: str) -> str:
    """Several lanes can share the project's own checkout."""
    rows = store.lanes_of(project)
    fitting = [row.lane for row in rows if folder.is_relative_to(row.folder or project)]
    return preferred if preferred in fitting or not fitting else MAIN if MAIN in fitting else fitting[0]


def switch_lane(workspace: Workspace, name: str) -> Lane:
    lane = find_lane(workspace, name)
    store.record_switch(*lane.key)
    return lane


def _launchers_lane(project: str, agents: list[str]) -> str | None:
    """The lane of the launcher that started this process.

    Codex's daemon keeps the variables of whoever started it, so the variable is trusted only while that launcher runs.
    """
    if not (named := os.environ.get(LANE_VARIABLE)):
        return None
    running = [row.lane for row in store.lanes_of(project) if any(is_open(project, row.lane, each) for each in agents)]
    return named if named in running else next(iter(running), None)


def lane_row(project: str, name: str) -> LaneRow:
    rows = {row.lane: row for row in store.lanes_of(project)}
    if name not in rows:
        raise BridgeError(f"There is no lane {name!r}", f"The lanes are: {', '.join(rows)}.")
    return rows[name]
