"""Where each agent's program is, and what is known of it. Real calls and `doctor` both look here."""

import re
from pathlib import Path
from typing import NamedTuple

from bridge.system.errors import BridgeError
from bridge.system.programs import capture, find_program
from bridge.system.rules import rule
from bridge.system.settings import Settings

# npm's launchers are skipped for the binary behind them: Node costs Codex a third of its start, and a `.cmd` file
# would pass our quoted arguments through cmd.exe.
_BINARIES = {
    "codex": ("node_modules/@openai/codex-*/vendor/*/bin/codex", "../codex-*/vendor/*/bin/codex", "vendor/*/bin/codex"),
    "claude": ("bin/claude",),
}


class Facts(NamedTuple):
    title: str
    package: str
    tested: str
    login: str

    @property
    def install(self) -> str:
        return f"npm install -g {self.package}"


def facts(agent: str) -> Facts:
    return Facts(**rule("agents")[agent])


def locate(agent: str, settings: Settings) -> str | None:
    launcher = find_program(settings[f"{agent}.executable"])
    if launcher is None or agent not in _BINARIES:
        return launcher
    target = Path(launcher).resolve()
    if target.suffix.lower() == ".cmd":
        package = target.parent / "node_modules" / facts(agent).package
    elif target.name == f"{agent}.js":
        package = target.parents[1]
    else:
        return launcher
    found = [path for name in _BINARIES[agent] for ending in ("", ".exe") for path in package.glob(name + ending)]
    return str(found[0].resolve()) if len(found) == 1 else launcher


def require_program(agent: str, settings: Settings) -> str:
    program = locate(agent, settings)
    if program is None:
        remedy = f"Install it, or set {agent}.executable in bridge's settings."
        raise BridgeError(f"{settings[f'{agent}.executable']} is not on PATH", remedy, wrong_call=False)
    return program


def version(program: str, env: dict[str, str]) -> str | None:
    found = re.search(r"\d+\.\d+\.\d+", capture([program, "--version"], env=env).stdout)
    return found[0] if found else None
