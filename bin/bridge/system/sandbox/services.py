"""The sockets and ports on which this machine's services listen, as Linux lists them."""

import contextlib
import os
import stat
from pathlib import Path

_LISTENING = "0A"


def socket_files() -> set[Path]:
    """A read-only mount does not stop a connection to a socket file, so each must be covered.

    Linux lists the name that a socket was bound to. That may be relative, or renamed since, so its folder is searched.
    """
    rows = (line.split(maxsplit=7) for line in _rows("unix"))
    folders = {os.path.dirname(row[7]) for row in rows if len(row) == 8 and not row[7].startswith("@")}
    if relative := {folder for folder in folders if not os.path.isabs(folder)}:
        folders -= relative
        folders |= {f"/proc/{pid}/cwd/{name}" for pid in os.listdir("/proc") if pid.isdecimal() for name in relative}
    found: set[Path] = set()
    for folder in set(filter(None, map(_resolved, folders))):
        with contextlib.suppress(OSError), os.scandir(folder) as entries:
            others = (e for e in entries if not (e.is_symlink() or e.is_file() or e.is_dir()))
            found.update(Path(entry.path) for entry in others if stat.S_ISSOCK(entry.stat().st_mode))
    return found


def listening_ports() -> set[int]:
    rows = [line.split() for table in ("tcp", "tcp6") for line in _rows(table)]
    return {int(row[1].rpartition(":")[2], 16) for row in rows if row[3] == _LISTENING}


def _resolved(folder: str) -> str | None:
    try:
        return os.path.realpath(folder)
    except OSError:  # another user's process
        return None


def _rows(table: str) -> list[str]:
    path = Path("/proc/net", table)
    return os.fsdecode(path.read_bytes()).split("\n")[1:-1] if path.exists() else []
