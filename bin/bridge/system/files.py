"""Writes files so that a crash leaves the old content or the new, and removes folders. Never follows a link."""

import os
import shutil
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bridge.system.locks import polls

IN_USE_SECONDS = 2


def write_file(path: Path, content: str | bytes, mode: int = 0o600) -> None:
    data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    aside = temporary_sibling(path)
    try:
        with open(aside, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
        replace_file(aside, path)
    finally:
        aside.unlink(missing_ok=True)


def temporary_sibling(path: Path) -> Path:
    """A new name in the same folder, so that a rename between the two is atomic."""
    return path.with_name(f".bridge-{os.urandom(6).hex()}")


def replace_file(source: Path, target: Path) -> None:
    _change(target, lambda: os.replace(source, target))


def remove_file(path: Path) -> None:
    _change(path, path.unlink)


def _change(path: Path, action: Callable[[], None]) -> None:
    """Windows refuses a file that is read-only, or open: as it is for a moment to a reader or a virus scanner."""
    if sys.platform == "win32":
        for _ in polls(IN_USE_SECONDS):
            with suppress(PermissionError):
                return action()
            _open_up(path)
    return action()


def remove_folder(path: Path, *, ignore_errors: bool = False) -> None:
    """Even with read-only folders in it, such as Go's module cache, and on Windows read-only files, such as git's."""
    shutil.rmtree(path, ignore_errors=True)
    if not os.path.exists(path):
        return
    _open_up(path)
    for folder, folders, files in () if path.is_symlink() else os.walk(path):
        for name in folders + files if sys.platform == "win32" else folders:
            _open_up(Path(folder, name))
    shutil.rmtree(path, ignore_errors=ignore_errors)


def _open_up(path: Path) -> None:
    with suppress(OSError):  # it is another user's, and the removal will say so
        if not path.is_symlink():
            path.chmod(stat.S_IRWXU)
