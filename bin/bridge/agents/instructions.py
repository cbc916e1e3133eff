"""Reads instruction files for an agent that cannot be left to load them itself."""

import os
from collections.abc import Iterable
from pathlib import Path

from bridge.agents.restrictions import UNREADABLE, values_of
from bridge.agents.turn import Turn
from bridge.system.denied import DenyList

_FILE_CHARACTERS = 64 * 2**10


def is_open(turn: Turn, path: Path) -> bool:
    """Neither a link nor an import may bring in a file from outside the workspace, or one that is denied."""
    root = turn.root
    if not os.path.isfile(path) or not (real := path.resolve()).is_relative_to(root):
        return False
    denied = DenyList(turn.deny_read, turn.checkout, absolute=values_of(turn.restrictions, UNREADABLE))
    return not denied.covers(str(real.relative_to(root)))


def text_of(path: Path) -> str:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(_FILE_CHARACTERS)


def quoted(files: Iterable[Path]) -> str:
    return "\n\n".join(f"Instructions from {path}:\n\n{text_of(path)}" for path in dict.fromkeys(files))
