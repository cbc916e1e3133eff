"""The paths that a sandbox must hide, so that no copy of a denied file can be read."""

from pathlib import Path
from typing import NamedTuple

from bridge.system.denied import DenyList
from bridge.system.errors import BridgeError
from bridge.system.text import listed
from bridge.workspace.git import Git
from bridge.workspace.root import Workspace

MOST_PATHS = 300  # each is a mount for every command, and a line in every request
HISTORY_COMMITS = 1000


class Hidden(NamedTuple):
    files: list[Path]  # and folders: the denied ones, wherever they are
    git_stores: list[Path]  # where git keeps contents, if a denied file is among them

    @property
    def paths(self) -> list[Path]:
        return [*self.files, *self.git_stores]


def hidden_paths(denied: DenyList, workspace: Workspace, checkout: Path) -> Hidden:
    """Each exists, holds no link, and is inside no other."""
    git = workspace.git if workspace.git_folder else None
    others = [root for root in _worktrees(git) if root not in (workspace.root, checkout)] if git else []
    common = (workspace.root / git.text("rev-parse", "--git-common-dir")).resolve() if git else workspace.root
    needed = [root for root in others if any(path.is_relative_to(root) for path in (workspace.root, checkout, common))]
    files = denied.find(workspace.root, *needed)
    if covering := [path for path in files if workspace.root.is_relative_to(path)]:
        raise BridgeError(f"deny_read names a link to {covering[0]}, which holds the workspace", "Narrow the pattern.")
    if len(files) > MOST_PATHS:
        some = listed([str(path) for path in files], 3)
        cause = f"deny_read names {len(files)} files and folders, and at most {MOST_PATHS} can be hidden: {some}"
        raise BridgeError(cause, "Name their folders instead.")
    is_in_git = git is not None and _is_in_git(denied, git)
    if files or is_in_git:  # the other worktrees have copies, and the peer has no business there
        files = _outermost({*files, *others} - set(needed))
    stores = [common / name for name in ("objects", "lfs/objects", "modules")] if is_in_git else []
    return Hidden(files, [store.resolve() for store in stores if store.is_dir()])


def _worktrees(git: Git) -> list[Path]:
    lines = git.text("worktree", "list", "--porcelain").split("\n")
    roots = [Path(line.removeprefix("worktree ")).resolve() for line in lines if line.startswith("worktree ")]
    return [root for root in roots if root.is_dir()]


def _is_in_git(denied: DenyList, git: Git) -> bool:
    if any(map(denied.covers, git.fields("ls-files", "-z", "--recurse-submodules"))):
        return True
    log = ("log", "--all", f"--max-count={HISTORY_COMMITS}", "--root", "--no-renames", "--name-only", "--format=", "-z")
    return any(map(denied.covers, filter(None, set(git.fields(*log)))))


def _outermost(paths: set[Path]) -> list[Path]:
    return sorted(path for path in paths if paths.isdisjoint(path.parents))
