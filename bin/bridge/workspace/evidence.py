"""Files under `.temp/bridge/` in a workspace: private, ignored by git, and never written through a link."""

import contextlib
import errno
import os
import stat
from collections.abc import Iterable
from pathlib import Path

from bridge.system.files import write_file

EVIDENCE = ".temp/bridge"


def write_evidence(root: Path, name: str, text: str) -> str:
    """Returns the workspace-relative path. Raises OSError, which to a job is only a warning."""
    write_file(_prepared(root, name), text)
    return f"{EVIDENCE}/{name}"


def append_evidence(root: Path, name: str, line: str) -> None:
    path = _prepared(root, name)
    if os.path.lexists(path) and not (stat.S_ISREG((status := path.lstat()).st_mode) and status.st_nlink == 1):
        raise OSError(errno.ELOOP, "It is a link, or no plain file", str(path))
    flags = getattr(os, "O_NOFOLLOW", 0)
    with open(path, "ab", buffering=0, opener=lambda file, mode: os.open(file, mode | flags, 0o600)) as file:
        file.write(f"{line}\n".encode())


def remove_evidence(root: Path, name: str) -> None:
    folder, _, file = name.rpartition("/")
    remove_evidence_in(root, folder, [file])


def remove_evidence_in(root: Path, folder: str, files: Iterable[str]) -> None:
    place = root / EVIDENCE / folder
    if place.resolve() == place and place.is_dir():
        for file in files:
            with contextlib.suppress(FileNotFoundError):
                os.unlink(f"{place}/{file}")


def _prepared(root: Path, name: str) -> Path:
    path, folder = root / EVIDENCE / name, root
    for part in path.relative_to(root).parts[:-1]:
        folder /= part
        if folder.is_symlink():
            raise OSError(errno.ELOOP, "It is a link", str(folder))
        folder.mkdir(mode=0o700, exist_ok=True)
    if not os.path.lexists(ignore := root / EVIDENCE / ".gitignore"):
        write_file(ignore, "*\n")
    return path
