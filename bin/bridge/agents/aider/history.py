"""Aider's chat history as a file: Markdown that holds runs, each a banner and then turns. It is read from its end."""

import os
import re
import time
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import BinaryIO, NamedTuple

from bridge.agents.logs import BLOCK, RECORD_LIMIT
from bridge.system.errors import BridgeError

_STAMP = "%Y-%m-%d %H:%M:%S"
_RUN = re.compile(rb"\n# aider chat started at (\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)\r?\n")
# Aider ends each line of its own and of the user's with two spaces, which tells them from a heading in a reply.
_PROMPT = re.compile(rb"\n#### (?:(?<=  \n\n#### )|(?<=\n\n\n#### )|(?<=  \r\n\r\n#### )|(?<=\n\r\n\r\n#### ))")
_MARGIN = 64  # longer than what either pattern looks at
_SECONDS_PER_BYTE = 1e-6


class HistoryTurn(NamedTuple):
    """What the user typed and all that followed, or a run's banner."""

    text: str
    at: float
    is_banner: bool = False

    def time_at(self, position: int) -> float:
        """Only a run's start is dated. Counting on from it gives each entry a time that is its own and stays."""
        return self.at + position * _SECONDS_PER_BYTE


def turns_backwards(path: Path) -> Iterator[HistoryTurn]:
    with open(path, "rb") as file:
        for start, end, began in _runs_backwards(file):
            for offset, _ in _matches_backwards(file, _PROMPT, start, end):
                text = _read(file, offset + 1, end)
                if text.endswith("  ", 0, text.find("\n")):
                    yield HistoryTurn(text, began + (offset - start) * _SECONDS_PER_BYTE)
                    end = offset + 1
            yield HistoryTurn(_read(file, start, end), began, is_banner=True)


def banners_backwards(path: Path) -> Iterator[str]:
    with open(path, "rb") as file:
        for start, end, _ in _runs_backwards(file):
            yield _read(file, start, min(end, start + BLOCK)).partition("\n\n#### ")[0]


def append_user_message(path: Path, text: str) -> None:
    """As a run of its own. Aider restores it as words for the model, and never takes them for input or for a reply."""
    if path.is_symlink() or (path.exists() and not (path.is_file() and path.stat().st_nlink == 1)):
        cause = f"{path} is a link, or no plain file, so the handoff was not added to it"
        raise BridgeError(cause, "Run `bridgectl lane unlink aider` to begin a new session.", wrong_call=False)
    lines = "".join(f"#### {line}  \n" for line in text.splitlines())  # the same line ends that Aider splits at
    added = f"\n# aider chat started at {time.strftime(_STAMP)}\n\n\n{lines}".encode(errors="replace")
    no_link = getattr(os, "O_NOFOLLOW", 0)
    with open(path, "ab", buffering=0, opener=lambda name, mode: os.open(name, mode | no_link, 0o600)) as file:
        size = file.tell()
        if file.write(added) != len(added):  # a part of it would count as the whole
            file.truncate(size)
            raise BridgeError(f"The handoff did not fit into {path}", "Free some disk space.", wrong_call=False)


def _runs_backwards(file: BinaryIO) -> Iterator[tuple[int, int, float]]:
    """Each run's first and last offset, and when it began."""
    end = file.seek(0, os.SEEK_END)
    for offset, found in _matches_backwards(file, _RUN, 0, end):
        try:
            began = datetime.strptime(found[1].decode(), _STAMP).timestamp()
        except (ValueError, OverflowError, OSError):
            continue
        yield offset, end, began
        end = offset
    if end:  # the user has cut the file's beginning off
        yield 0, end, 0


def _matches_backwards(
    file: BinaryIO, pattern: re.Pattern[bytes], start: int, end: int
) -> Iterator[tuple[int, re.Match[bytes]]]:
    while end > start:
        first = max(start, end - BLOCK)
        base = file.seek(max(0, first - _MARGIN))
        found = list(pattern.finditer(file.read(end + _MARGIN - base), first - base))
        yield from ((base + each.start(), each) for each in reversed(found) if base + each.start() < end)
        end = first


def _read(file: BinaryIO, start: int, end: int) -> str:
    file.seek(start)
    text = file.read(min(end - start, RECORD_LIMIT)).decode(errors="replace")
    return text.replace("\r\n", "\n") if "\r" in text else text
