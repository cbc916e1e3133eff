"""Decides which variables an agent's program is given."""

import os
import re
from collections.abc import Iterable, Mapping

from bridge.agents.registry import BUILT_IN, facts
from bridge.system.host import DEPTH, inherited_depth
from bridge.system.names import name_matches
from bridge.system.rules import rule

EXTRA = "BRIDGE_CHILD_ENV_EXTRA"
_SECRET = "(?i)KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH"
_REFERENCE = r"(?:\$\{?(?:env:)?|%(?=\w+%))([A-Za-z_]\w*)"  # in sh, PowerShell and cmd


def allowed(source: Mapping[str, str], agent: str | None, named: Iterable[str] = ()) -> dict[str, str]:
    """The basics, the toolchain's, the agent's own, those `named`, and the user's extras but no foreign key."""
    lists = rule("environment")
    patterns = [*lists["basics"], *lists["proxy"], *(facts(agent).variables if agent else ())]
    foreign = [key for name, other in BUILT_IN.items() if name != agent for key in other.facts.keys]
    extras = _extras() - set(foreign)
    patterns += [*named, *extras]
    chosen = {
        name: value
        for name, value in source.items()
        if name in patterns or name_matches(name, (p for p in patterns if "*" in p and p not in extras))
    }
    return _toolchain(source) | chosen | {DEPTH: str(inherited_depth() + 1)}


def of_clouds(clouds: Iterable[str]) -> list[str]:
    return [pattern for cloud in clouds for pattern in rule("environment")["clouds"][cloud]["variables"]]


def named_in(command: str) -> list[str]:
    """The variables that a command line spells out, less those that every program is given."""
    basics = allowed(dict.fromkeys(names := re.findall(_REFERENCE, command), ""), None)
    return [name for name in names if name not in basics]


def of_helper(command: str) -> list[str]:
    """What a command that fetches a key needs, as far as its text tells."""
    clouds = rule("environment")["clouds"]
    used = [name for name, cloud in clouds.items() if re.search(rf"\b{cloud['program']}\b", command)]
    return [*named_in(command), *of_clouds(used)]


def kept_from_commands(env: Mapping[str, str], named: Iterable[str] = ()) -> list[str]:
    """What the agent is given only to reach its provider. The user's extras are meant for commands too."""
    secret = {name for name in env if re.search(f"{_SECRET}|HEADER", name)} | (env.keys() & set(named))
    return sorted(secret - _extras() - allowed(env, None).keys())


def _extras() -> set[str]:
    return set(os.environ.get(EXTRA, "").replace(",", " ").split())


def provider_keys() -> set[str]:
    """The variables that hold a key of any model's provider, as far as their names tell."""
    patterns = [
        *rule("environment")["provider_keys"],
        *(key for agent in BUILT_IN.values() for key in agent.facts.keys),
    ]
    return {name for name in os.environ if name_matches(name, patterns)}


def _toolchain(source: Mapping[str, str]) -> dict[str, str]:
    """What compilers, interpreters and package managers are told, less their registries' tokens."""
    wanted = re.compile("|".join(rule("environment")["toolchain"]).replace("*", ".*"))
    return {name: value for name, value in source.items() if wanted.fullmatch(name) and not re.search(_SECRET, name)}


def without_api_key(env: dict[str, str], agent: str) -> dict[str, str]:
    return {name: value for name, value in env.items() if name not in facts(agent).api_keys}
