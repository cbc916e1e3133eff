"""The files that a check runs on, and the ignored files that they borrow from elsewhere."""

import os
from collections.abc import Collection, Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from bridge.system.rules import rule
from bridge.workspace.root import Workspace

_IN_EVERY_VENV = ("pip-", "setuptools-", "wheel-")


class Stage(NamedTuple):
    workspace: Workspace  # the checkout, or a worktree
    checkout: Path
    files: Path  # the workspace's root, or a scratch copy that stands in for it
    folder: str = "."  # where a command starts
    writable: str = "."
    borrowed: Mapping[str, Path] = {}  # by their names among the files

    @property
    def is_checkout(self) -> bool:
        return self.files == self.checkout


def stage_of(workspace: Workspace, project: Workspace, paths: Collection[str], folder: str, writable: str) -> Stage:
    """`paths` are the workspace's files that are not ignored."""
    borrowed = {} if workspace.root == project.root else _dependencies(project, workspace.root, paths)
    return Stage(workspace, project.root, workspace.root, folder, writable, borrowed)


def names_beside(root: Path, paths: Collection[str]) -> Iterator[str]:
    """What else lies in the folders that hold these files. A folder is named, and not what is in it."""
    folders, known = {""}, set(paths)
    for path in paths:
        while (path := path.rpartition("/")[0]) not in folders:
            folders.add(path)
    for folder in sorted(folders):
        if is_plain_folder(root, folder):
            names = (f"{folder}/{name}".removeprefix("/") for name in sorted(os.listdir(root / folder)))
            yield from (name for name in names if name not in known and name not in folders)


def is_plain_folder(root: Path, name: str) -> bool:
    """False if a link on the way leads elsewhere."""
    return (root / name).is_dir() and os.path.realpath(root / name) == str(root / name)


def is_dependency(root: Path, name: str) -> bool:
    """Installed, and not built from the source: a build's output would let old code pass for new."""
    if any(fnmatchcase(f"/{name}", pattern) for pattern in rule("checks")["dependencies"]):
        return True
    return os.path.exists(root / name / "pyvenv.cfg") or os.path.exists(root / name / "conda-meta")


def site_packages(environment: Path) -> list[Path]:
    return [*environment.glob("lib/*/site-packages"), *environment.glob("Lib/site-packages")]


def _dependencies(project: Workspace, worktree: Path, paths: Collection[str]) -> dict[str, Path]:
    found = [name for name in names_beside(project.root, paths) if is_dependency(project.root, name)]
    # What git does not ignore is source, which the worktree lacks because the change deleted it.
    source = project.git.fields("ls-files", "-z", "-co", "--exclude-standard", "--", *found) if found else []
    names = [name for name in found if not any(f"{path}/".startswith(f"{name}/") for path in source)]
    return {name: (project.root / name).resolve() for name in names if _is_wanting(project.root, worktree, name)}


def _is_wanting(checkout: Path, worktree: Path, name: str) -> bool:
    """A peer's attempt to install with no network leaves a folder that has nothing in it to speak of."""
    own = worktree / name
    if not (checkout / name).exists() or not is_plain_folder(worktree, name.rpartition("/")[0]):
        return False
    if own.is_symlink() or not own.is_dir():
        return not os.path.lexists(own)
    if (own / "pyvenv.cfg").exists():
        installed = (path.name for folder in site_packages(own) for path in folder.glob("*.dist-info"))
        return all(package.startswith(_IN_EVERY_VENV) for package in installed)
    return all(entry.startswith(".") for entry in os.listdir(own))
