"""Decides which variables an agent's program is given."""

import os
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase

from bridge.system.host import DEPTH, inherited_depth
from bridge.system.rules import rule

EXTRA = "BRIDGE_CHILD_ENV_EXTRA"


def allowed(source: Mapping[str, str], agent: str | None, named: Iterable[str] = ()) -> dict[str, str]:
    """The basics, the agent's own variables and those `named` for it, and the user's extras but no foreign key."""
    lists = rule("environment")
    patterns = [*lists["basics"], *lists["proxy"], *(lists["agents"][agent]["own"] if agent else ())]
    foreign = [key for name, other in lists["agents"].items() if name != agent for key in other["keys"]]
    extras = set(os.environ.get(EXTRA, "").replace(",", " ").split()) - set(foreign)
    patterns += [*named, *extras]
    chosen = {
        name: value
        for name, value in source.items()
        if name in patterns or any(fnmatchcase(name, p) for p in patterns if "*" in p and p not in extras)
    }
    return chosen | {DEPTH: str(inherited_depth() + 1)}


def without_api_key(env: dict[str, str], agent: str) -> dict[str, str]:
    keys = rule("environment")["agents"][agent]["api_keys"]
    return {name: value for name, value in env.items() if name not in keys}
