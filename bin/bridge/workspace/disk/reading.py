"""Reads one path as it is on the disk. Snapshots, undo and apply all see a file through this."""

import os
import stat
from pathlib import Path
from typing import NamedTuple

from bridge.workspace.objects import EXECUTABLE, FILE, FOLDER, LINK, PIPE, UNREAD_FILE, UNREAD_FOLDER, Version
from bridge.workspace.packs import Pack, UnreadableError


class FileStatus(NamedTuple):
    mode: int
    inode: int
    size: int
    written_at: int
    changed_at: int

    @property
    def identity(self) -> str:
        return f"{self.inode}-{self.size}-{self.written_at}"

    @property
    def unread(self) -> Version:
        mode = UNREAD_FOLDER if stat.S_ISDIR(self.mode) else UNREAD_FILE
        return Version(mode, self.identity, stat.S_IMODE(self.mode))


def status_of(root: Path, name: str) -> FileStatus | None:
    """None also where a link is on the way, so that nothing is ever read or written through one."""
    path = root
    try:
        for part in name.split("/")[:-1]:
            if not stat.S_ISDIR((path := path / part).lstat().st_mode):
                return None
        found = (root / name).lstat()
    except FileNotFoundError:
        return None
    return FileStatus(found.st_mode, found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns)


def read_version(path: str | Path, status: FileStatus, pack: Pack) -> Version:
    """Keeps the content in the pack, if it can be read."""
    permissions = stat.S_IMODE(status.mode)
    if stat.S_ISDIR(status.mode) or stat.S_ISFIFO(status.mode):
        return Version(FOLDER if stat.S_ISDIR(status.mode) else PIPE, "", permissions)
    try:
        if stat.S_ISLNK(status.mode):
            return Version(LINK, pack.add(os.fsencode(os.readlink(path))))
        if stat.S_ISREG(status.mode):
            return Version(file_mode(permissions), pack.add_file(path, status.size), permissions)
    except (UnreadableError, FileNotFoundError):
        pass
    return status.unread


def file_mode(permissions: int) -> str:
    return EXECUTABLE if permissions & stat.S_IXUSR else FILE


def unread_size(version: Version) -> int:
    """The size that an unread file's identity holds."""
    return int(version.blob.split("-")[1])
