"""Runs a function in a process that outlives its caller, the caller's shell and host, and an upgrade of bridge."""

import importlib
import os
import signal
import subprocess
import sys
import threading
import traceback
from contextlib import ExitStack, nullcontext, suppress
from pathlib import Path
from typing import NoReturn

from bridge.system import packages
from bridge.system.locks import lock
from bridge.system.own_files import import_folder, keep_in_memory
from bridge.system.process.liveness import ProcessFiles

_START = "import sys; sys.path[0] = sys.argv[1]; from bridge.system.process.detach import _serve; _serve(*sys.argv[2:])"


def detach(entry: str, argument: str, files: ProcessFiles, *, holds_lock: bool = True) -> None:
    """Calls `module:function` with the argument, its stderr appended to the log.

    Returns once the new process has died, or holds its life lock and needs none of bridge's files.
    """
    arguments = (entry, argument, str(files.life_lock) if holds_lock else "")
    ready, announce = os.pipe()
    with open(ready, "rb", buffering=0) as announcements, open(files.log, "ab") as errors, ExitStack() as starting:
        try:
            # A fork saves a Python's start. It is safe only without threads, and not on macOS.
            if sys.platform == "linux" and threading.active_count() == 1:
                if not (child := os.fork()):
                    _enter_fork(announce, errors.fileno(), arguments)
                os.waitpid(child, 0)
            else:
                _spawn(starting.enter_context(import_folder()), announce, errors.fileno(), arguments)
        finally:
            os.close(announce)
        announcements.read(1)


def _spawn(code: Path, announce: int, errors: int, arguments: tuple[str, str, str]) -> None:
    argv = [sys.executable, "-S", "-c", _START, str(code), *arguments]
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
        subprocess.Popen(argv, stdin=subprocess.DEVNULL, stdout=announce, stderr=errors, creationflags=flags)
    else:
        subprocess.run(argv, stdin=subprocess.DEVNULL, stdout=announce, stderr=errors)


def _enter_fork(announce: int, errors: int, arguments: tuple[str, str, str]) -> NoReturn:
    try:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(announce, 1)
        os.dup2(errors, 2)
        os.closerange(3, 2**20)  # the caller's locks and its host's pipes must not live on in here
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_DFL)
        _serve(*arguments)
    finally:
        os._exit(1)


def _serve(entry: str, argument: str, holding: str) -> NoReturn:
    if sys.platform != "win32":
        # Hosts stop a command by walking its process tree. Only an orphan in a session of its own is out of it.
        os.setsid()
        if os.fork():
            os._exit(0)
    try:
        os.chdir(Path.home().anchor)
        with lock(Path(holding)) if holding else nullcontext():
            keep_in_memory()
            packages.require("core")
            module, _, name = entry.partition(":")
            function = getattr(importlib.import_module(module), name)
            _announce()
            function(argument)
    except BaseException:
        traceback.print_exc()
        sys.stderr.flush()
    finally:
        os._exit(0)


def _announce() -> None:
    with suppress(BrokenPipeError):  # the caller may be dead already
        os.write(1, b"!")
    os.dup2(2, 1)
