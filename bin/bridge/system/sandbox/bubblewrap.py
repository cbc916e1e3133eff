"""Builds bubblewrap's command line, and finds out what a bubblewrap can do."""

import os
from collections.abc import Iterable, Sequence
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from bridge.system.programs import capture, why_failed

# Without --cap-drop, root could mount the disk writable again.
_CONFINED = ("--unshare-all", "--cap-drop", "ALL", "--new-session", "--ro-bind", "/", "/", "--dev", "/dev")
_OPEN = ("--dev-bind", "/", "/")


class Mode(Enum):
    READ = "read"
    WRITE = "write"
    OVERLAY = "overlay"  # writable, and the writes are thrown away
    EMPTY = "empty"  # a new writable folder in memory
    HIDDEN = "hidden"


class Mount(NamedTuple):
    mode: Mode
    target: Path
    source: Path | None = None  # the target itself, unless named

    def arguments(self) -> list[str]:
        source, target = str(self.source or self.target), str(self.target)
        match self.mode:
            case Mode.READ:
                return ["--ro-bind", source, target]
            case Mode.WRITE:
                return ["--bind", source, target]
            case Mode.OVERLAY:
                return ["--overlay-src", source, "--tmp-overlay", target]
            case Mode.HIDDEN if not os.path.isdir(source):
                return ["--ro-bind", os.devnull, target]
        return ["--tmpfs", target]


class Bubblewrap(NamedTuple):
    program: str
    has_overlays: bool = False  # from version 0.10 and Linux 5.11, and not on every file system

    def command(self, mounts: Sequence[Mount], folder: Path, argv: Sequence[str], *, confined: bool) -> list[str]:
        """A mount covers those before it. Unless `confined`, the mounts are all that differs from the host."""
        hidden = [m.target for m in mounts if m.mode is Mode.HIDDEN and os.path.isdir(m.source or m.target)]
        return [
            *(self.program, "--die-with-parent", *((*_CONFINED, "--proc", "/proc") if confined else _OPEN)),
            *(word for mount in mounts for word in mount.arguments()),
            # Only now, since other mounts needed their mount points made inside them.
            *(word for path in hidden for word in ("--remount-ro", str(path))),
            *("--chdir", str(folder), "--", *argv),
        ]

    def problem(self, overlaid: Iterable[Path] = ()) -> str | None:
        mounts = [Mount(Mode.OVERLAY, folder) for folder in overlaid]
        return why_failed(capture(self.command(mounts, Path("/"), ["/bin/sh", "-c", ":"], confined=True), env={}))


class NoBubblewrap(NamedTuple):
    reason: str


def find_bubblewrap(programs: Sequence[str], overlaid: Sequence[Path]) -> Bubblewrap | NoBubblewrap:
    """The first that can overlay these folders, or else the first that starts at all."""
    for program in programs:
        if Bubblewrap(program).problem(overlaid) is None:
            return Bubblewrap(program, has_overlays=True)
    problems = []
    for program in programs:
        if (problem := Bubblewrap(program).problem()) is None:
            return Bubblewrap(program)
        problems.append(problem)
    return NoBubblewrap(f"bubblewrap does not start ({problems[0]})" if problems else "bubblewrap is not installed")
