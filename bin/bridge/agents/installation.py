"""What setup and an adapter say to each other about an agent's account, and about bridge's plugin in it."""

import json
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from bridge.agents.environment import allowed
from bridge.agents.turn import Launch
from bridge.system.errors import BridgeError
from bridge.system.programs import capture, shell_line
from bridge.system.text import one_line, redact

MARKETPLACE = "bridge"
PLUGIN_ID = f"bridge@{MARKETPLACE}"
COMMAND_SECONDS = 120  # a marketplace may have to be cloned


class Login(NamedTuple):
    """As the agent reports it. Nothing here says that the provider accepts it."""

    payer: str | None
    overrides: str | None = None  # the subscription that an API key takes the place of
    missing_variable: str | None = None
    has_own_endpoint: bool = False  # which may want no login at all


class Window(NamedTuple):
    name: str
    used_percent: float
    resets_at: float | None


class Half(NamedTuple):
    """bridge's plugin, as one agent has it installed."""

    version: str
    enabled: bool
    root: Path
    in_project: bool = False


class Plugin(NamedTuple):
    source: str | None = None  # of the marketplace: a folder or a git address
    half: Half | None = None


class Operation(NamedTuple):
    """`exact` is all that `perform` acts on, so an approval can be bound to it."""

    shown: str
    exact: dict[str, Any]
    perform: Callable[[], object]


class Reversible(NamedTuple):
    do: Sequence[Operation]
    undo: Sequence[Operation] = ()


class Account(Protocol):
    """Questions that call no model. Each agent's is a plain module."""

    def login(self, launch: Launch) -> Login: ...

    def quota(self, launch: Launch) -> list[Window]:
        """Empty when the agent reports none."""


class Installer(Protocol):
    """An agent's own plugin commands. Each agent's is a plain module."""

    def user_file(self) -> Path: ...

    def plugin(self, launch: Launch) -> Plugin: ...

    def add_source(self, launch: Launch, source: str, in_project: bool) -> Reversible: ...

    def install(self, launch: Launch, in_project: bool) -> Reversible: ...

    def enable(self, launch: Launch, in_project: bool) -> Reversible: ...

    def reinstall(self, launch: Launch, plugin: Plugin) -> Reversible: ...


def is_gone(source: str | None) -> bool:
    return source is not None and os.path.isabs(source) and not os.path.isdir(source)


def command(launch: Launch, *words: str) -> Operation:
    argv = [launch.program, *words]
    return Operation(shell_line(argv), {"argv": argv, "cwd": str(launch.folder)}, lambda: _run(launch, words))


def listing(launch: Launch, *words: str) -> Any:
    try:
        return json.loads(_run(launch, (*words, "--json")))
    except ValueError:
        raise BridgeError(f"`{_named(launch, words)}` printed no JSON", "Run it by hand.", wrong_call=False) from None


def _run(launch: Launch, words: Sequence[str]) -> str:
    env = allowed(os.environ, None, ["SSH_AUTH_SOCK", "GIT_SSH*"]) | launch.env
    result = capture([launch.program, *words], env=env, cwd=launch.folder, seconds=COMMAND_SECONDS)
    if result.returncode:
        said = redact(one_line(result.stderr or result.stdout, 300))
        raise BridgeError(f"`{_named(launch, words)}` failed: {said}", "Correct what it names.", wrong_call=False)
    return result.stdout


def _named(launch: Launch, words: Sequence[str]) -> str:
    return shell_line([Path(launch.program).stem, *words])
