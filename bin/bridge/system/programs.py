"""Finds other programs and runs them for a short answer."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from bridge.system.errors import BridgeError
from bridge.system.windows import command_lines

_STARTABLE = (".com", ".exe", ".bat", ".cmd")


def find_program(name: str) -> str | None:
    """Looks only in PATH's absolute folders, so that a program in the workspace is never picked."""
    name = os.path.expanduser(name)
    folders = [folder for folder in os.get_exec_path() if os.path.isabs(folder)]
    if sys.platform == "win32":
        # `which` looks into the current folder, or with a folder named tries no endings, as Python's version has it.
        paths = (os.path.join(folder, name + ending) for folder in folders for ending in _endings(name))
        return next(filter(os.path.isfile, map(os.path.normpath, paths)), None)
    return next(filter(None, (shutil.which(os.path.join(folder, name)) for folder in folders)), None)


def _endings(name: str) -> Sequence[str]:
    """Never none at all: beside `NAME.cmd`, npm puts a shell script `NAME` that Windows cannot start."""
    if name.lower().endswith(_STARTABLE):
        return [""]
    return [ending for ending in os.environ.get("PATHEXT", "").lower().split(";") if ending in _STARTABLE] or _STARTABLE


def startable(argv: Sequence[str]) -> Sequence[str] | str:
    """What to give `subprocess` for a program that may be a batch file, so that its arguments arrive as they are."""
    if sys.platform != "win32" or not command_lines.is_batch_file(argv[0]):
        return argv
    if target := command_lines.shim_target(Path(argv[0])):
        if target.suffix.lower() == ".exe":
            return [str(target), *argv[1:]]
        node = find_program(str(Path(argv[0]).with_name("node.exe"))) or find_program("node.exe")
        if node and b"node.exe" in Path(argv[0]).read_bytes():
            return [node, str(target), *argv[1:]]
    return command_lines.batch_line(argv)


def capture(
    argv: Sequence[str],
    *,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    stdin: str = "",
    seconds: float = 30,
    without_terminal: bool = False,
) -> "subprocess.CompletedProcess[str]":
    try:
        return subprocess.run(
            startable(argv),
            env=env,
            cwd=cwd,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=seconds,
            start_new_session=without_terminal,
        )
    except subprocess.TimeoutExpired:
        cause = f"{Path(argv[0]).name} did not answer within {seconds:g} s"
        raise BridgeError(cause, "Try again, or run it by hand to see why.", wrong_call=False) from None


def why_failed(result: "subprocess.CompletedProcess[str]") -> str | None:
    from bridge.system.text import one_line  # late: the MCP handshake imports this module

    if result.returncode == 0:
        return None
    return one_line(result.stderr, 300) or f"exit code {result.returncode}"


def shell_command(line: str) -> list[str]:
    """bash where there is one, since people write `source` and `[[ ]]`. On Windows, cmd.exe."""
    if sys.platform == "win32":
        return [sys.executable, "-I", "-S", "-c", command_lines.RUN_IN_CMD, command_lines.cmd_exe(), line.strip()]
    return [find_program("bash") or "/bin/sh", "-c", line]


def why_shell_cannot_run(line: str, folder: Path) -> str | None:
    return command_lines.why_cmd_cannot_run(line, folder) if sys.platform == "win32" else None


def shell_line(argv: Sequence[str]) -> str:
    """The command as a person would type it."""
    return command_lines.typed_line(argv) if sys.platform == "win32" else shlex.join(argv)
