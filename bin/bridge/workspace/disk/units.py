"""Files that are sound only together: a nested repository's `.git`, and a SQLite database with its logs."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from bridge.workspace.objects import FileChange

_LOG_ENDING = re.compile(r"-(?:wal|shm|journal)$")
_DATABASE_HEADER = b"SQLite format 3\0"


def git_folder_of(path: str) -> str | None:
    """The nested repository's `.git` that the path is, or is in."""
    above, found, _ = f"{path}/".partition("/.git/")
    return f"{above}/.git" if found else None


def unit_of(path: str) -> str:
    """Any other file is a unit by itself."""
    return git_folder_of(path) or _LOG_ENDING.sub("", path)


def by_unit(changes: Iterable[FileChange]) -> dict[str, list[FileChange]]:
    groups = defaultdict(list)
    for change in changes:
        groups[unit_of(change.path)].append(change)
    return groups


def pending_logs(root: Path, path: str) -> list[str]:
    """If the file is a database, the logs that SQLite would replay into it."""
    logs = [log for log in (f"{path}-wal", f"{path}-journal") if os.path.isfile(root / log)]
    if not logs or not os.path.isfile(root / path) or not os.access(root / path, os.R_OK):
        return []
    with open(root / path, "rb") as file:
        is_database = file.read(len(_DATABASE_HEADER)) == _DATABASE_HEADER
    return [log for log in logs if is_database and os.path.getsize(root / log)]
