"""What can be known of check commands before a peer is paid."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

from bridge.agents.turn import Access
from bridge.system.errors import BridgeError
from bridge.system.programs import capture, shell_command
from bridge.system.settings import Settings, user_file
from bridge.system.text import one_line
from bridge.workspace.checks.sandbox import NoChecks, Sandbox, find_sandbox

COMMAND_BYTES = 64 * 2**10  # half of what Linux takes as one argument
NOT_ON_PATH = "Activate the project's environment first, or name the program by its path, as in .venv/bin/pytest."


def refuse_malformed(commands: Sequence[str], subject: str = "The check") -> None:
    for command in commands:
        shown = f"{subject} {one_line(command, 80)!r}"
        if not command.strip() or "\0" in command or len(command.encode(errors="replace")) > COMMAND_BYTES:
            raise BridgeError(f"{shown} is empty, holds a NUL or is over 64 KiB", "Give a command line.")
        if sys.platform != "win32":
            shell, *arguments = shell_command(command)
            if (parsed := capture([shell, "-n", *arguments], env={})).returncode:
                raise BridgeError(f"{shown} is no valid command: {one_line(parsed.stderr, 200)}", "Correct it.")


def ready_sandbox(commands: Sequence[str], settings: Settings, project: Path, access: Access) -> Sandbox | NoChecks:
    """The sandbox, unless not one of the commands could start in it."""
    full_access = access is Access.FULL  # such a peer may install what is missing
    sandbox = find_sandbox(settings, project, full_access=full_access)
    if isinstance(sandbox, NoChecks):
        return sandbox
    for folder in sandbox.writable:
        try:
            if not folder.exists():
                folder.mkdir(parents=True)
        except OSError as error:
            return NoChecks(f"{folder} cannot be made ({error.strerror})", f"Correct check_writable in {user_file()}.")
    if commands and not full_access and all(lacks_program(command, sandbox) for command in commands):
        return NoChecks(f"{commands[0].split()[0]} is not on the PATH that bridge was started with", NOT_ON_PATH)
    return sandbox


def lacks_program(command: str, sandbox: Sandbox) -> bool:
    """Only a simple command is judged. Any other may set its own PATH, or do without its first program."""
    simple = re.fullmatch(r"\s*(\w[\w.+-]*)(?: [^|&;()\n]*)?", command)
    path = sandbox.env.get("PATH", "")
    if not simple or sys.platform == "win32" or not all(folder.startswith("/") for folder in path.split(":")):
        return False
    return capture(shell_command(f"command -v {simple[1]}"), env={"PATH": path}).returncode != 0
