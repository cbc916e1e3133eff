"""Runs git so that nothing in a repository makes it run something else."""

import os
import re
import subprocess
import sys
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bridge.system.errors import BridgeError
from bridge.system.installation.commands import how_to_install
from bridge.system.programs import capture, find_program
from bridge.system.sandbox.placeholders import placeholders_among
from bridge.system.text import one_line, sentence

_SETTINGS = {
    "core.hooksPath": os.devnull,
    "core.fsmonitor": "false",
    "core.splitIndex": "false",
    "core.quotePath": "false",
    "core.safecrlf": "false",
    "core.bigFileThreshold": "16m",  # these three keep git's memory flat, however large a file is
    "core.packedGitWindowSize": "16m",
    "core.packedGitLimit": "64m",
    "gc.auto": "0",
    "maintenance.auto": "false",
    "submodule.recurse": "false",
    "color.ui": "false",
    "diff.suppressBlankEmpty": "false",
    "log.showSignature": "false",
}
# The caller may be a git hook, whose variables would point every command at the hook's own repository.
_INHERITED = (
    "GIT_CONFIG_GLOBAL",
    "GIT_CONFIG_SYSTEM",
    "GIT_CONFIG_NOSYSTEM",
    "GIT_EXEC_PATH",
    "GIT_CEILING_DIRECTORIES",
)
PLAIN_DIFF = ("--no-ext-diff", "--no-textconv", "--src-prefix=a/", "--dst-prefix=b/")
OLDEST = (2, 30)  # the first whose `rev-parse` takes `--end-of-options`


def require_git_program() -> str:
    program = find_program("git")
    if program is None:
        raise BridgeError("git is not installed", sentence(how_to_install("git")), wrong_call=False)
    _fit_version(program)
    return program


def git_version() -> tuple[int, int]:
    return _fit_version(require_git_program())


@cache
def _fit_version(program: str) -> tuple[int, int]:
    result = capture([program, "version"])
    found = re.search(r"(\d+)\.(\d+)", result.stdout)
    if found is None:  # such as the stub that macOS has until its developer tools are installed
        cause = f"{program} does not run: {one_line(result.stderr, 200)}"
        remedy = "run `xcode-select --install`" if sys.platform == "darwin" else how_to_install("git")
        raise BridgeError(cause, sentence(remedy), wrong_call=False)
    version = int(found[1]), int(found[2])
    if version < OLDEST:
        cause = f"{program} is git {found[0]}, and bridge needs {OLDEST[0]}.{OLDEST[1]} or newer"
        remedy = f"{how_to_install('git')}. If the system has none newer, https://git-scm.com/downloads has a way"
        raise BridgeError(cause, sentence(remedy), wrong_call=False)
    return version


def path_list(paths: Iterable[str]) -> bytes:
    """The input of a command that was given `-z --stdin`."""
    return os.fsencode("".join(f"{path}\0" for path in paths))


class Git(NamedTuple):
    """Git for one work tree. With `folder` named, a `.git` that was rewritten since cannot redirect it."""

    root: Path
    folder: Path | None = None
    variables: Mapping[str, str] = {}

    def using(self, **variables: str) -> "Git":
        return self._replace(variables={**self.variables, **variables})

    def attempt(self, *arguments: str, stdin: bytes = b"") -> "subprocess.CompletedProcess[bytes]":
        argv, env = self._command(arguments)
        return subprocess.run(argv, cwd=self.root, env=env, input=stdin, capture_output=True)

    def start(self, *arguments: str) -> "subprocess.Popen[bytes]":
        """For output that is too large to hold."""
        argv, env = self._command(arguments)
        pipe = subprocess.PIPE
        return subprocess.Popen(argv, cwd=self.root, env=env, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)

    def _command(self, arguments: tuple[str, ...]) -> tuple[list[str], dict[str, str]]:
        program = require_git_program()
        env = {name: value for name, value in os.environ.items() if name in _INHERITED or not name.startswith("GIT_")}
        env |= {"GIT_OPTIONAL_LOCKS": "0", "GIT_LITERAL_PATHSPECS": "1", "GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"}
        if self.folder:
            env |= {"GIT_DIR": str(self.folder), "GIT_WORK_TREE": str(self.root)}
        settings = [word for name, value in _SETTINGS.items() for word in ("-c", f"{name}={value}")]
        return [program, *settings, *arguments], env | dict(self.variables)

    def output(self, *arguments: str, stdin: bytes = b"") -> bytes:
        result = self.attempt(*arguments, stdin=stdin)
        if result.returncode:
            reason = result.stderr.decode(errors="replace").strip()[-500:]
            remedy = f"See whether `git status` works in {self.root}."
            raise BridgeError(f"git {arguments[0]} failed: {reason}", remedy, wrong_call=False)
        return result.stdout

    def text(self, *arguments: str, stdin: bytes = b"") -> str:
        return os.fsdecode(self.output(*arguments, stdin=stdin)).removesuffix("\n")

    def fields(self, *arguments: str, stdin: bytes = b"") -> list[str]:
        """The NUL-separated output of a command that was given `-z`."""
        return os.fsdecode(self.output(*arguments, stdin=stdin)).split("\0")[:-1]

    def optional(self, *arguments: str) -> str | None:
        result = self.attempt(*arguments)
        return None if result.returncode else os.fsdecode(result.stdout).removesuffix("\n")

    def commit(self, revision: str) -> str | None:
        return self.optional("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")

    def branch(self) -> str | None:
        return self.optional("symbolic-ref", "--quiet", "--short", "HEAD")

    def dirty_paths(self) -> list[str]:
        status = self.fields("status", "--porcelain", "-z", "--no-renames", "-uall", "--ignore-submodules=dirty")
        placeholders = placeholders_among(self.root, (entry[3:] for entry in status if entry.startswith("??")))
        return sorted(entry[3:] for entry in status if entry[3:] not in placeholders)
