"""Puts a stage's ignored files in their places for a while, and takes them away again."""

import contextlib
import os
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from bridge.system.files import remove_folder, temporary_sibling
from bridge.workspace.checks.ignored import LINKED_MARK
from bridge.workspace.checks.stage import Stage

_SCRIPT_BYTES = 2**16
# In a folder of links, these are folders of their own: they hold relative links, or name the project's path.
_ENTERED = ("@*", ".bin", "bin", "lib", "lib/python*", "lib/*/site-packages", "Lib", "Lib/site-packages")
_WRITTEN_BY_TOOLS = (".cache", ".vite", ".vite-temp", ".tmp", ".lock", "__pycache__")


@contextlib.contextmanager
def copies(stage: Stage) -> Iterator[None]:
    """No copy is newer than any of the stage's own files, so that a build tool never takes one for current."""
    git_file = stage.files / ".git"  # a worktree's oldest file. A scratch copy has none, and is newer than all
    newest = git_file.stat().st_mtime - 1 if git_file.exists() else float("inf")

    def copy(source: str | Path, target: str | Path) -> None:
        shutil.copy2(source, target)
        if os.stat(target).st_mtime > newest:
            os.utime(target, (newest, newest))

    with contextlib.ExitStack() as lending:
        for name, source in stage.copied.items():
            lending.enter_context(_vacated(stage.files / name))
            if source.is_dir():
                shutil.copytree(source, stage.files / name, symlinks=True, copy_function=copy)
            else:
                copy(source, stage.files / name)
        yield


@contextlib.contextmanager
def mount_points(stage: Stage) -> Iterator[None]:
    with contextlib.ExitStack() as lending:
        for name, source in stage.borrowed.items():
            if not (stage.files / name).is_dir():
                lending.enter_context(_vacated(stage.files / name))
                make_mount_point(stage.files / name, source)
        yield


def make_mount_point(place: Path, source: Path) -> None:
    (place if source.is_dir() else place.parent).mkdir(parents=True, exist_ok=True)
    place.touch()


@contextlib.contextmanager
def links(stage: Stage, root: Path, seen_at: Mapping[str, Path]) -> Iterator[None]:
    """Where nothing can be overlaid. A command finds the stage at `root`, and what it borrows where `seen_at` says."""
    moved = [(os.fsencode(old), os.fsencode(root)) for old in {stage.checkout, stage.workspace.root} - {root}]
    with contextlib.ExitStack() as lending:
        for name, source in stage.borrowed.items():
            lending.enter_context(_vacated(stage.files / name))
            _link(source, seen_at[name], stage.files / name, "", moved)
            (stage.files / name / LINKED_MARK).touch()
        yield


def _link(source: Path, seen_at: Path, place: Path, inner: str, moved: Sequence[tuple[bytes, bytes]]) -> None:
    """A folder of links, in which an editable install, a script and a workspace's link lead to the stage's files."""
    (place / inner).mkdir()
    for entry in (source / inner).iterdir():
        name = f"{inner}/{entry.name}".removeprefix("/")
        if entry.is_symlink():
            (place / name).symlink_to(os.fsdecode(_relocated(os.fsencode(os.readlink(entry)), moved)))
        elif entry.is_dir() and any(fnmatchcase(name, p) and name.count("/") == p.count("/") for p in _ENTERED):
            _link(source, seen_at, place, name, moved)
        elif entry.is_file() and (text := _script(entry, moved)) is not None:
            (place / name).write_bytes(text)
            shutil.copymode(entry, place / name)
        elif entry.name not in _WRITTEN_BY_TOOLS:
            (place / name).symlink_to(seen_at / name)


def _script(file: Path, moved: Sequence[tuple[bytes, bytes]]) -> bytes | None:
    """The new text of a file that a link cannot stand for. git follows no link to a .gitignore."""
    if file.stat().st_size > _SCRIPT_BYTES or b"\0" in (text := file.read_bytes()):
        return None
    return new if (new := _relocated(text, moved)) != text or file.name == ".gitignore" else None


def _relocated(text: bytes, moved: Sequence[tuple[bytes, bytes]]) -> bytes:
    for old, new in moved:
        text = re.sub(re.escape(old) + rb"(?![\w.-])", new.replace(b"\\", b"\\\\"), text)
    return text


@contextlib.contextmanager
def _vacated(place: Path) -> Iterator[None]:
    if (place / LINKED_MARK).exists():
        _remove(place)
    aside = temporary_sibling(place)
    if was_there := os.path.lexists(place):
        place.rename(aside)
    try:
        yield
    finally:
        if os.path.realpath(place.parent) == str(place.parent) and place.parent.is_dir():  # unless a command moved it
            _remove(place)
            if was_there:
                aside.rename(place)


def _remove(place: Path) -> None:
    if place.is_dir() and not place.is_symlink():
        remove_folder(place)
    else:
        place.unlink(missing_ok=True)
