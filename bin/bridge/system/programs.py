"""Finds other programs and runs them for a short answer."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from bridge.system.errors import BridgeError


def find_program(name: str) -> str | None:
    """Looks only in PATH's absolute folders, so that a program in the workspace is never picked."""
    name = os.path.expanduser(name)
    folders = [folder for folder in os.get_exec_path() if os.path.isabs(folder)]
    # Given a folder, `which` skips Windows's look into the current one and still tries .exe and .cmd.
    return next(filter(None, (shutil.which(os.path.join(folder, name)) for folder in folders)), None)


def capture(
    argv: Sequence[str],
    *,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    stdin: str = "",
    seconds: float = 30,
) -> "subprocess.CompletedProcess[str]":
    try:
        return subprocess.run(
            argv,
            env=env,
            cwd=cwd,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=seconds,
        )
    except subprocess.TimeoutExpired:
        cause = f"{Path(argv[0]).name} did not answer within {seconds:g} s"
        raise BridgeError(cause, "Try again, or run it by hand to see why.", wrong_call=False) from None


def shell_command(line: str) -> list[str]:
    """bash where there is one, since people write `source` and `[[ ]]`."""
    return ["cmd", "/d", "/c", line] if sys.platform == "win32" else [find_program("bash") or "/bin/sh", "-c", line]


def shell_line(argv: Sequence[str]) -> str:
    """The command as a person would type it."""
    return subprocess.list2cmdline(argv) if sys.platform == "win32" else shlex.join(argv)
