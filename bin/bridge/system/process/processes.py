"""Starts a program so that all that it starts can be found again, and stops that whole tree.

Agents run commands in sessions of their own, and a command may leave a daemon. So neither a process group nor
parentage finds everything. A mark in the environment finds most, from any process, and it can never name a stranger as
a reused pid can. A worker finds the rest among its orphans.
psutil is imported late, so that a peer does not wait for it to start.
"""

import contextlib
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from bridge.system.locks import polls
from bridge.system.process import orphans

if TYPE_CHECKING:
    import psutil

MARK = "BRIDGE_PROCESS_MARK"
GRACE_SECONDS = 2

_started: dict[str, int] = {}  # the pids of the programs that are not finished yet, by their marks
_starting = threading.Lock()


def new_mark(owner: str) -> str:
    return f"{owner}/{os.urandom(4).hex()}"


def start(
    argv: Sequence[str], env: Mapping[str, str], cwd: Path, mark: str, *, merge_stderr: bool = False
) -> "subprocess.Popen[bytes]":
    with _starting:
        process = subprocess.Popen(
            argv,
            env={**env, "PWD": str(cwd), MARK: mark},
            cwd=cwd,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT if merge_stderr else subprocess.PIPE,
            start_new_session=sys.platform != "win32",
        )
        _started[mark] = process.pid
    return process


def finish(mark: str, process: "subprocess.Popen[bytes]") -> None:
    """Stops a started program with its tree. Nobody can say whose an orphan is, so the last program stops all."""
    if process.poll() is None or not orphans.is_childless():
        stop(mark)
    process.kill()
    process.wait()
    with _starting:
        del _started[mark]
        if not _started:
            stop_orphans()


def stop_orphans() -> bool:
    """Returns whether it is certain that nothing which this process started is left."""
    for _ in polls(GRACE_SECONDS):
        if not (tree := orphans.descendants()):
            break
        _stop(tree, orphans.descendants)
        orphans.reap(())
    return orphans.is_childless()


def reap_orphans() -> None:
    with _starting:
        orphans.reap(_started.values())


def marked(mark: str) -> "set[psutil.Process]":
    """The live processes under a mark or under its owner, with their descendants."""
    import psutil

    found: set[psutil.Process] = set()
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error, OSError):
            if process not in found and f"{process.environ().get(MARK)}/".startswith(f"{mark}/"):
                found.update([process, *process.children(recursive=True)])
    return found


def stop(mark: str) -> None:
    _stop(marked(mark), lambda: marked(mark))


def _stop(tree: "set[psutil.Process]", find_more: "Callable[[], set[psutil.Process]]") -> None:
    """Terminates, waits a little, then kills until nothing is left."""
    import psutil

    if not tree:
        return
    for process in sorted(tree, key=_started_at):  # parents first, or a shell would go on to its next command
        with contextlib.suppress(psutil.Error):
            process.terminate()
    for _ in polls(GRACE_SECONDS):
        if not any(map(_lives, tree)):
            break
    for _ in polls(GRACE_SECONDS):
        tree = set(filter(_lives, tree | find_more()))
        if not tree:
            return
        for process in tree:
            with contextlib.suppress(psutil.Error):
                process.kill()


def _started_at(process: "psutil.Process") -> tuple[float, int]:
    import psutil

    with contextlib.suppress(psutil.Error):
        return process.create_time(), process.pid
    return 0, process.pid


def _lives(process: "psutil.Process") -> bool:
    import psutil

    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False
