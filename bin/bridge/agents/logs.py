"""Finds session logs, and reads one from its end.

Reading backwards lets a reader stop at the first entry that was handed over already, see a rewind before the records
that it undoes, and see a tool's result before its call. Memory use therefore does not grow with the log.
"""

import os
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path

from bridge.agents.entries import SavedSession
from bridge.agents.lines import Message, decode

BLOCK = 2**18
RECORD_LIMIT = 8 * 2**20


def lines_backwards(path: Path, end: int | None = None) -> Iterator[tuple[int, bytes]]:
    """Each line before `end` with its offset, last first. A line longer than RECORD_LIMIT is yielded empty."""
    with open(path, "rb") as file:
        position = file.seek(0, os.SEEK_END)
        position = line_end = position if end is None else min(end, position)
        while position:
            block_end, position = position, max(0, position - BLOCK)
            file.seek(position)
            block = file.read(block_end - position)
            while (found := block.rfind(b"\n", 0, max(0, line_end - position))) >= 0 or (line_end and not position):
                start = position + found + 1
                if line_end <= block_end:
                    yield start, block[found + 1 : line_end - position]
                else:
                    file.seek(start)
                    yield start, file.read(line_end - start) if line_end - start <= RECORD_LIMIT else b""
                line_end = max(0, start - 1)


def records_backwards(path: Path, mentioning: bytes, end: int | None = None) -> Iterator[tuple[int, Message]]:
    """Each JSON record that contains the bytes `mentioning`, with its offset. Skipping the rest saves parsing."""
    for offset, line in lines_backwards(path, end):
        if mentioning in line and (record := decode(line)):
            yield offset, record


def first_record(path: Path) -> Message:
    with open(path, "rb") as file:
        return decode(file.readline(RECORD_LIMIT)) or {}


def parse_timestamp(stamp: object) -> float:
    """An ISO 8601 time as seconds since the epoch, or 0 if it is invalid."""
    try:
        return datetime.fromisoformat(str(stamp).replace("Z", "+00:00")).timestamp()
    except ValueError:
        return 0


def is_session_id(text: str) -> bool:
    """Whether the text is safe to use as a session id in glob patterns, paths and argv."""
    return bool(re.fullmatch(r"[A-Za-z0-9][\w-]{0,127}", text, re.ASCII))


def newest_first(agent: str, logs: Iterable[tuple[str, Path]], since: float = 0) -> list[SavedSession]:
    sessions = (SavedSession(agent, name, path, path.stat().st_mtime) for name, path in logs if is_session_id(name))
    return sorted(
        (each for each in sessions if each.updated_at >= since), key=lambda session: session.updated_at, reverse=True
    )
