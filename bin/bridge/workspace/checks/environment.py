"""The variables that a check is given, and where its tools keep their caches."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.agents.environment import allowed, provider_keys
from bridge.agents.turn import Access, Turn
from bridge.system.names import name_matches
from bridge.system.rules import rule

# Python takes a cached module for current if its source has the same size and second, as a quick fix may have.
_ALWAYS = {"PYTHONDONTWRITEBYTECODE": "1"}


class Cache(NamedTuple):
    folder: Path
    variable: str | None = None  # moves it
    must_write: bool = False  # its tool fails if it can only read it


def check_variables(named: Sequence[str], *, confined: bool) -> dict[str, str]:
    """`named` is the setting check_env. No provider's key is passed on, whatever that says."""
    env = allowed(os.environ, None)
    if confined:
        # A proxy is out of reach, and would be sent the requests to a test's own server too.
        dropped = {*rule("checks")["host_only"], *(name for name in env if name.upper().endswith("_PROXY"))}
        env = {name: value for name, value in env.items() if name not in dropped} | rule("checks")["offline"]
    wanted = [entry for entry in named if "=" not in entry] if confined else ["*"]
    given = {name: value for name, value in os.environ.items() if name_matches(name, wanted)}
    passed = {name: value for name, value in given.items() if name not in provider_keys()}
    literal = dict(entry.split("=", 1) for entry in named if "=" in entry)
    return (_ALWAYS | env | passed if confined else _ALWAYS | passed | env) | literal


def tool_settings(turn: Turn) -> dict[str, str]:
    """Keeps a peer's own test runs from failing on a cache that its sandbox does not let it write."""
    if not turn.expects_tests or turn.access is Access.FULL or turn.approvals:
        return {}
    return {**rule("checks")["for_peers"], **(rule("checks")["for_readers"] if turn.access is Access.READ else {})}


def caches() -> list[Cache]:
    found = []
    for cache in rule("checks")["caches"]:
        moved = os.environ.get(cache.get("variable", ""), "")
        if folder := moved if os.path.isabs(moved) else cache.get("default"):
            path = Path(os.path.realpath(os.path.expanduser(folder)))
            found.append(Cache(path, cache.get("variable"), cache.get("must_write", False)))
    return found


def moved_caches(temporary: Path, *, overlaid: bool) -> dict[str, str]:
    """Points each tool that could not write its own cache at an empty one."""
    unusable = (c for c in caches() if not c.folder.is_dir() or (c.must_write and not overlaid))
    return {cache.variable: str(temporary / cache.variable) for cache in unusable if cache.variable}
