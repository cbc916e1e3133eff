"""Runs a project's check commands. They run code that a model wrote, so they run in a sandbox, with no keys."""

import os
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.agents.codex.isolation import sandboxed
from bridge.agents.environment import allowed
from bridge.agents.programs import locate
from bridge.agents.turn import Launch
from bridge.system.child import Child
from bridge.system.folders import private_folder
from bridge.system.programs import capture, shell_command
from bridge.system.settings import Settings
from bridge.system.text import one_line

OUTPUT_TAIL = 4 * 2**10
_NOT_RUN = "Not run: "


class Check(NamedTuple):
    command: str
    passed: bool
    exit_code: int | None  # None when it was not run, or was stopped
    output_tail: str

    @property
    def was_run(self) -> bool:
        return self.exit_code is not None or not self.output_tail.startswith(_NOT_RUN)


def not_run(commands: Sequence[str], reason: str) -> list[Check]:
    return [Check(command, False, None, _NOT_RUN + reason) for command in commands]


def find_sandbox(folder: Path, settings: Settings) -> Launch | str:
    """Codex's sandbox, once it is seen to start; otherwise the reason why there is none."""
    program = locate("codex", settings)
    if program is None:
        return "checks run in Codex's sandbox, and Codex is not installed"
    # An empty Codex home, so that none of the user's own permissive settings reaches the sandbox.
    launch = Launch(program, allowed(os.environ, None) | {"CODEX_HOME": str(private_folder("sandbox"))}, folder)
    probe = capture(sandboxed(launch, shell_command("exit 0")), env=launch.env, cwd=folder)
    return f"Codex's sandbox does not start: {one_line(probe.stderr, 300)}" if probe.returncode else launch


def run_command(
    command: str, folder: Path, sandbox: Launch | None, seconds: float, owner: str, cancelled: Callable[[], bool]
) -> Check:
    argv = sandboxed(sandbox, shell_command(command)) if sandbox else shell_command(command)
    env = sandbox.env if sandbox else allowed(os.environ, None)
    deadline, tail, exit_code = time.monotonic() + seconds, b"", None
    with Child(argv, env, folder, owner, OUTPUT_TAIL, merge_stderr=True) as child:
        child.send(None)
        while time.monotonic() < deadline and not cancelled():
            piece = child.read()
            if piece is None and (exit_code := child.exit_code) is not None:
                break
            tail = (tail + (piece or b""))[-OUTPUT_TAIL:]
    stopped = "" if exit_code is not None else "\n[cancelled]" if cancelled() else f"\n[stopped after {seconds:g} s]"
    return Check(command, exit_code == 0, exit_code, tail.decode(errors="replace") + stopped)
