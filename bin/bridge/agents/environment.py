"""Decides which variables an agent's program is given."""

import os
import re
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase

from bridge.agents.registry import AGENTS, facts
from bridge.system.host import DEPTH, inherited_depth
from bridge.system.rules import rule

EXTRA = "BRIDGE_CHILD_ENV_EXTRA"
_SECRET = "(?i)KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH"


def allowed(source: Mapping[str, str], agent: str | None, named: Iterable[str] = ()) -> dict[str, str]:
    """The basics, the toolchain's, the agent's own, those `named`, and the user's extras but no foreign key."""
    lists = rule("environment")
    patterns = [*lists["basics"], *lists["proxy"], *(facts(agent).variables if agent else ())]
    foreign = [key for name, other in AGENTS.items() if name != agent for key in other.facts.keys]
    extras = set(os.environ.get(EXTRA, "").replace(",", " ").split()) - set(foreign)
    patterns += [*named, *extras]
    chosen = {
        name: value
        for name, value in source.items()
        if name in patterns or any(fnmatchcase(name, p) for p in patterns if "*" in p and p not in extras)
    }
    return _toolchain(source) | chosen | {DEPTH: str(inherited_depth() + 1)}


def provider_keys() -> set[str]:
    """The variables that hold a key of any model's provider, as far as their names tell."""
    patterns = [*rule("environment")["provider_keys"], *(key for agent in AGENTS.values() for key in agent.facts.keys)]
    return {name for name in os.environ if any(fnmatchcase(name, pattern) for pattern in patterns)}


def _toolchain(source: Mapping[str, str]) -> dict[str, str]:
    """What compilers, interpreters and package managers are told, less their registries' tokens."""
    wanted = re.compile("|".join(rule("environment")["toolchain"]).replace("*", ".*"))
    return {name: value for name, value in source.items() if wanted.fullmatch(name) and not re.search(_SECRET, name)}


def without_api_key(env: dict[str, str], agent: str) -> dict[str, str]:
    return {name: value for name, value in env.items() if name not in facts(agent).api_keys}
