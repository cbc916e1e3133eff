"""Carries a change into files that may have moved on since: all of it, or none of it."""

import os
import stat
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.system.files import write_file
from bridge.workspace.objects import EXECUTABLE, FILE, LINK, SUBMODULE, FileChange, Objects, Version


class Content(NamedTuple):
    mode: str
    data: bytes


class Edit(NamedTuple):
    path: str
    now: Content | None
    wanted: Content | None


class Merge(NamedTuple):
    edits: list[Edit]
    conflicts: list[str]
    submodules: list[str]  # left as they are


def plan_merge(root: Path, changes: Sequence[FileChange], objects: Objects) -> Merge:
    """Works out each file's new content, three ways, and writes nothing."""
    submodules = [c.path for c in changes if any(v and v.mode == SUBMODULE for v in (c.before, c.after))]
    changes = [change for change in changes if change.path not in submodules]
    blobs = objects.read(blob for change in changes for blob in change.blobs())

    def content(version: Version | None) -> Content | None:
        return Content(version.mode, blobs[version.blob]) if version else None

    edits, conflicts = [], []
    for change in changes:
        now = _on_disk(root, change.path)
        merged, wanted = _three_way(content(change.before), now, content(change.after), objects)
        if not merged:
            conflicts.append(change.path)
        elif wanted != now:
            edits.append(Edit(change.path, now, wanted))
    leaving = {root / edit.path for edit in edits if edit.wanted is None}
    conflicts += [edit.path for edit in edits if edit.wanted and _is_blocked(root, root / edit.path, leaving)]
    return Merge(edits, sorted(conflicts), submodules)


def write_edits(root: Path, edits: Sequence[Edit]) -> None:
    """If the disk refuses one, those already made are taken back."""
    made: list[Edit] = []
    try:
        for edit in sorted(edits, key=lambda edit: edit.wanted is not None):
            _put(root, root / edit.path, edit.wanted)
            made.append(edit)
    except BaseException:
        for edit in reversed(made):
            _put(root, root / edit.path, edit.now)
        raise


def _on_disk(root: Path, name: str) -> Content | None:
    path = root / name
    if any(parent.is_symlink() for parent in _folders(root, path)):
        return None
    if path.is_symlink():
        return Content(LINK, os.fsencode(os.readlink(path)))
    if not path.is_file():
        return None
    return Content(EXECUTABLE if path.stat().st_mode & stat.S_IXUSR else FILE, path.read_bytes())


def _three_way(
    base: Content | None, ours: Content | None, theirs: Content | None, objects: Objects
) -> tuple[bool, Content | None]:
    if ours in (base, theirs):
        return True, theirs
    if base and ours and not theirs:
        return ours.data == base.data, None
    if not (base and ours and theirs) or LINK in (base.mode, ours.mode, theirs.mode):
        return False, None
    mode = ours.mode if theirs.mode == base.mode else theirs.mode
    if theirs.data in (base.data, ours.data) or ours.data == base.data:
        return True, Content(mode, ours.data if theirs.data == base.data else theirs.data)
    with objects.scratch() as scratch:
        sides = [Path(scratch, name) for name in ("ours", "base", "theirs")]
        for path, side in zip(sides, (ours, base, theirs), strict=True):
            path.write_bytes(side.data)
        result = objects.git.attempt("merge-file", "--stdout", *map(str, sides))
    return result.returncode == 0, Content(mode, result.stdout)


def _folders(root: Path, path: Path) -> list[Path]:
    """The folders between a file and the root, innermost first."""
    return list(path.parents)[: len(path.parts) - len(root.parts) - 1]


def _is_blocked(root: Path, path: Path, leaving: set[Path]) -> bool:
    """Whether a file or link that stays stands where a folder is needed, or the other way round."""
    for parent in reversed(_folders(root, path)):
        if parent.is_symlink() or parent.is_file():
            return parent not in leaving
    if path.is_symlink() or not path.is_dir():
        return False
    return any(inner not in leaving for inner in path.rglob("*") if inner.is_symlink() or not inner.is_dir())


def _put(root: Path, path: Path, content: Content | None) -> None:
    if content is None:
        path.unlink()
        for parent in _folders(root, path):
            if any(parent.iterdir()):
                break
            parent.rmdir()
        return
    if path.is_dir() and not path.is_symlink():
        for folder, _, _ in os.walk(path, topdown=False):
            os.rmdir(folder)
    path.parent.mkdir(parents=True, exist_ok=True)
    if content.mode == LINK:
        path.unlink(missing_ok=True)
        path.symlink_to(os.fsdecode(content.data))
        return
    kept = stat.S_IMODE(path.stat().st_mode) & 0o666 if path.is_file() and not path.is_symlink() else None
    runnable = content.mode == EXECUTABLE
    write_file(path, content.data, 0o777 if runnable else 0o666)
    if kept is not None:
        path.chmod(kept | ((kept & 0o444) >> 2 if runnable else 0))
