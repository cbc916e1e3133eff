"""Reads what OpenCode's settings files forbid of the three tools that its peer has."""

import json
import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import product
from pathlib import Path
from typing import NamedTuple

from bridge.agents.lines import Message
from bridge.agents.opencode.config import default_agent, managed_configs, project_configs, table, user_config
from bridge.agents.restrictions import UNREADABLE, Confinement, Restriction, Shell, values_of
from bridge.agents.turn import Turn
from bridge.system.denied import is_pattern, literal_glob

_RULES = "opencode rules"  # one file's, in order, as JSON
_MOST_STARS = 4  # each doubles the number of globs for a pattern


class Rule(NamedTuple):
    """In both patterns, `*` also matches a slash. A path is given from the project's root."""

    tool: str
    pattern: str
    action: str


_OPENCODE_DEFAULTS = [
    Rule("read", "*.env", "ask"),
    Rule("read", "*.env.*", "ask"),
    Rule("read", "*.env.example", "allow"),
]


def restrictions(turn: Turn) -> list[Restriction]:
    found = []
    for config in filter(None, [user_config(), *project_configs(turn), *managed_configs()]):
        rules = [*_rules(config, turn.checkout), *_rules(default_agent(config), turn.checkout)]
        found.append(Restriction(_RULES, json.dumps(rules)))
        denied = [rule.pattern for rule in _read_rules(rules) if rule.action == "deny" and rule.pattern.strip("*")]
        globs = [f"{literal_glob(turn.checkout)}/{glob}" for pattern in denied for glob in _globs(pattern)]
        found += [Restriction(UNREADABLE, glob) for glob in globs if is_pattern(glob)]
    return found


def rule_lists(turn: Turn) -> list[list[Rule]]:
    saved = [[Rule(*rule) for rule in json.loads(text)] for text in values_of(turn.restrictions, _RULES)]
    return [_OPENCODE_DEFAULTS, *saved]


def may_read(turn: Turn, path: str) -> bool:
    """As `guard.js` decides for the peer's tools."""
    lists = [[rule for rule in rules if fnmatchcase("read", rule.tool)] for rules in rule_lists(turn)]
    matching = [[rule for rule in rules if fnmatchcase(path, rule.pattern.replace("[", "[[]"))] for rules in lists]
    return all(rules[-1].action == "allow" for rules in matching if rules)


def confinement(turn: Turn) -> Confinement:
    """OpenCode has no sandbox, so its peer has no shell."""
    warnings = []
    firsts = [rule for rules in rule_lists(turn) for rule in _read_rules(rules)[:1]]
    if any(rule.action != "allow" and not rule.pattern.strip("*") for rule in firsts):
        warnings.append(
            "OpenCode's settings deny or ask before reading any file that they do not name, so the peer could not open "
            "those. It was still shown the task, and all of a review's material."
        )
    if any(config.keys() & {"model", "provider"} for config in project_configs(turn)):
        warnings.append("The model and providers in the project's OpenCode settings were not used, only your own.")
    return Confinement(Shell.NONE, warnings=warnings)


def _rules(config: Message, checkout: Path) -> Iterator[Rule]:
    yield from (Rule(tool, "*", "allow" if is_on else "deny") for tool, is_on in table(config, "tools").items())
    if isinstance(config.get("permission"), str):
        yield Rule("*", "*", config["permission"])
    for tool, value in table(config, "permission").items():
        for pattern, action in value.items() if isinstance(value, dict) else [("*", value)]:
            path = re.sub(r"^(~|\$HOME)(?=/)", lambda _: Path.home().as_posix(), pattern.replace("\\", "/"))
            yield Rule(tool, path.removeprefix(f"{checkout.as_posix()}/"), str(action))


def _read_rules(rules: Sequence[Rule]) -> list[Rule]:
    """Those about reading, from the last one that matches every path."""
    reading = [rule for rule in rules if fnmatchcase("read", rule.tool)]
    return reading[max((index for index, rule in enumerate(reading) if not rule.pattern.strip("*")), default=0) :]


def _globs(pattern: str) -> list[str]:
    """Globs in which `*` stops at a slash, and which together match all that the pattern does."""
    first, *rest = re.split(r"\*+", pattern.replace("[", "[[]"))
    if len(rest) > _MOST_STARS:
        return [f"{first}*"]
    choices = product(("*", "*/**/*"), repeat=len(rest))
    return [first + "".join(star + text for star, text in zip(stars, rest, strict=True)) for stars in choices]
