"""Makes and removes git worktrees. Submodules are not checked out in them."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from bridge.system.folders import private_folder
from bridge.system.locks import lock
from bridge.workspace.root import Workspace

INCLUDE_FILE = ".worktreeinclude"


def create_worktree(source: Workspace, path: Path, branch: str, start_point: str | None = None) -> Workspace:
    """A worktree on a new branch: at `start_point`, or else with the source's present files, uncommitted ones too."""
    git = source.require_git("A worktree")
    commit = start_point or git.commit("HEAD") or _empty_commit(source)
    path.parent.mkdir(parents=True, exist_ok=True)
    with lock(private_folder("locks") / "worktrees"):  # git trips over another worktree that is half registered
        git.output("worktree", "add", "--quiet", "--no-checkout", "--no-track", "-b", branch, str(path), commit)
    git_folder = Workspace(path, None).git.text("rev-parse", "--absolute-git-dir")
    worktree = Workspace(path.resolve(), Path(git_folder))
    worktree.git.output("read-tree", "-u", "--reset", "HEAD")
    if start_point is None:
        _copy(source.root, path, git.dirty_paths())
    if (source.root / INCLUDE_FILE).is_file():
        _copy(
            source.root, path, git.fields("ls-files", "-z", "--others", "--ignored", f"--exclude-from={INCLUDE_FILE}")
        )
    return worktree


def remove_worktree(source: Workspace, path: Path, branch: str) -> None:
    """Drops the folder and its branch, whatever they hold. The caller has made sure that nothing is lost."""
    with lock(private_folder("locks") / "worktrees"):
        if path.exists():
            shutil.rmtree(path)
        if source.git_folder and source.git_folder.exists():
            source.git.attempt("worktree", "remove", "--force", str(path))
            source.git.attempt("branch", "--delete", "--force", branch)


def _empty_commit(source: Workspace) -> str:
    identity = {f"GIT_{role}_{part}": "bridge" for role in ("AUTHOR", "COMMITTER") for part in ("NAME", "EMAIL")}
    return source.git.using(**identity).text("commit-tree", "--no-gpg-sign", "-m", "Start", source.git.text("mktree"))


def _copy(source: Path, target: Path, paths: Iterable[str]) -> None:
    paths = list(paths)
    for name in paths:
        if _is_file(target, name):
            (target / name).unlink()
    for name in paths:
        copy = target / name
        if _is_file(source, name) and _is_inside(target, name):
            if copy.is_dir() and not copy.is_symlink():
                shutil.rmtree(copy)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(source / name, copy, follow_symlinks=False)


def _is_file(root: Path, name: str) -> bool:
    return _is_inside(root, name) and ((root / name).is_symlink() or (root / name).is_file())


def _is_inside(root: Path, name: str) -> bool:
    """False when a link on the way leads somewhere else."""
    return os.path.realpath((root / name).parent) == str((root.resolve() / name).parent)
