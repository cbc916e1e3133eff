"""Runs one command to its end or its deadline, and keeps the head and the tail of what it prints."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.system.process.child import Child
from bridge.workspace.checks.result import CheckState

TAIL_CHARACTERS = 4 * 2**10
KEPT_BYTES = 2**19  # at each end of the output


class Command(NamedTuple):
    argv: Sequence[str]
    env: Mapping[str, str]
    folder: Path


class Run(NamedTuple):
    state: CheckState
    exit_code: int | None
    output: str

    @property
    def tail(self) -> str:
        return self.output[-TAIL_CHARACTERS:]


def run_command(command: Command, seconds: float, owner: str, cancelled: Callable[[], bool]) -> Run:
    output, exit_code = _Ends(), None
    with Child(command.argv, command.env, command.folder, owner, TAIL_CHARACTERS, merge_stderr=True) as child:
        child.send(None)
        while not child.is_overdue(seconds) and not cancelled():
            piece = child.read()
            if piece is None:
                child.let_exit()
                if (exit_code := child.exit_code) is not None:
                    break
            output.add(piece or b"")
    if exit_code is not None:
        return Run(CheckState.FAILED if exit_code else CheckState.PASSED, exit_code, output.text())
    if cancelled():
        return Run(CheckState.NOT_RUN, None, f"{output.text()}\n[cancelled]")
    return Run(CheckState.TIMED_OUT, None, f"{output.text()}\n[stopped after {seconds:g} s]")


class _Ends:
    def __init__(self) -> None:
        self._head = bytearray()
        self._tail: deque[bytes] = deque()
        self._tail_bytes = 0

    def add(self, piece: bytes) -> None:
        if len(self._head) < KEPT_BYTES:
            self._head += piece
            return
        self._tail.append(piece)
        self._tail_bytes += len(piece)
        while self._tail_bytes > KEPT_BYTES:
            self._tail_bytes -= len(self._tail.popleft())

    def text(self) -> str:
        return b"".join([self._head, *self._tail]).decode(errors="replace")
