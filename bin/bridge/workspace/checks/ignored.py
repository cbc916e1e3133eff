"""Decides which ignored files a worktree or a scratch copy is given, and in which way."""

import os
import stat
from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from pathlib import Path

from bridge.agents.registry import PROJECT_FOLDERS
from bridge.system.names import path_matches
from bridge.system.rules import rule
from bridge.workspace.checks.stage import Stage, is_plain_folder, site_packages
from bridge.workspace.disk.manifest import folders_above
from bridge.workspace.root import Workspace

COPIED_BYTES, COPIED_FILES = 32 * 2**20, 2000  # of one ignored file or folder
ALL_COPIED_BYTES = 256 * 2**20
LINKED_MARK = ".bridge-linked"  # in a folder of links, which a killed worker may leave behind
_IN_EVERY_VENV = ("pip-", "setuptools-", "wheel-")


def ignored_beside(root: Path, paths: Collection[str]) -> dict[str, Path]:
    """What else a check could use in the folders that hold these files. A folder is named, and not what is in it."""
    skipped = [*rule("checks")["never_lent"], *(f"*/{folder}" for folder in PROJECT_FOLDERS)]
    names = (name for name in _names_beside(root, paths) if not path_matches(name, skipped))
    sources = {name: Path(os.path.realpath(root / name)) for name in names}
    usable = {name: path for name, path in sources.items() if os.path.isfile(path) or os.path.isdir(path)}
    return {name: path for name, path in usable.items() if os.access(path, os.R_OK)}


def ignored_in_checkout(project: Workspace, paths: Collection[str]) -> dict[str, Path]:
    """`paths` are another version's files. What git does not ignore is source, which the change may have deleted."""
    if project.git_folder is None:
        return ignored_beside(project.root, paths)
    source = {path.rstrip("/") for path in project.git.fields("ls-files", "-z", "-co", "--exclude-standard")}
    holders = {folder for path in source for folder in folders_above(path)}
    return {
        name: path
        for name, path in ignored_beside(project.root, paths).items()
        if name not in source and name not in holders
        if source.isdisjoint(folders_above(name)) or is_dependency(name, path)  # git does not list inside a submodule
    }


def with_ignored(stage: Stage, ignored: Mapping[str, Path], *, overlays_builds: bool) -> Stage:
    """Dependencies are borrowed, and the rest is copied if it is small."""
    borrowed, copied, left_out, room = {}, {}, [], ALL_COPIED_BYTES
    for name, source in ignored.items():
        if not _is_wanting(stage.files, name):
            continue
        if source.is_dir() and is_dependency(name, source):
            borrowed[name] = source
        elif os.path.lexists(stage.files / name):
            continue
        elif (size := _size_to_copy(source)) is not None and size <= room:
            copied[name], room = source, room - size
        elif overlays_builds:
            borrowed[name] = source
        elif not (source / "CACHEDIR.TAG").exists():  # its tool makes it anew
            left_out.append(name)
    return stage._replace(borrowed=borrowed, copied=copied, left_out=left_out)


def is_dependency(name: str, source: Path) -> bool:
    """Installed, and not built from the project's source."""
    if path_matches(name, rule("checks")["dependencies"]):
        return True
    return os.path.exists(source / "pyvenv.cfg") or os.path.exists(source / "conda-meta")


def _names_beside(root: Path, paths: Collection[str]) -> Iterator[str]:
    known = set(paths)
    folders = {
        "",
        *(folder for path in {path.rpartition("/")[0] + "/" for path in paths} for folder in folders_above(path)),
    }
    for folder in sorted(folders):
        if is_plain_folder(root, folder):
            names = (f"{folder}/{name}".removeprefix("/") for name in sorted(os.listdir(root / folder)))
            yield from (name for name in names if name not in known and name not in folders)


def _is_wanting(files: Path, name: str) -> bool:
    """A peer's attempt to install with no network leaves a folder that has nothing in it to speak of."""
    own = files / name
    if not is_plain_folder(files, name.rpartition("/")[0]):
        return False
    if own.is_symlink() or not own.is_dir():
        return not os.path.lexists(own)
    if (own / "pyvenv.cfg").exists() and not (own / LINKED_MARK).exists():
        installed = (path.name for folder in site_packages(own) for path in folder.glob("*.dist-info"))
        return all(package.startswith(_IN_EVERY_VENV) for package in installed)
    return (own / LINKED_MARK).exists() or all(entry.startswith(".") for entry in os.listdir(own))


def _size_to_copy(source: Path) -> int | None:
    """None if it is too large, or holds something that cannot be copied, such as a socket."""
    inside = (os.path.join(folder, name) for folder, _, names in os.walk(source) for name in names)
    found = [os.lstat(path) for path in islice(inside, COPIED_FILES + 1)] if source.is_dir() else [source.stat()]
    size = sum(status.st_size for status in found)
    is_plain = all(stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode) for status in found)
    return size if is_plain and len(found) <= COPIED_FILES and size <= COPIED_BYTES else None
