"""The settings in force: the defaults, the user's file, its table for the project, then the project's own file."""

import math
import os
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from bridge.system.errors import BridgeError
from bridge.system.folders import config_folder
from bridge.system.rules import rule
from bridge.system.toml import read_toml

PROJECT_FILE = ".bridge.toml"
DEFAULT = "default"
_Entries = list[tuple[str, Any]]


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value) and "\0" not in value


def _is_path(value: str) -> bool:
    return _is_text(value) and os.path.isabs(os.path.expanduser(value))


def _is_variable(value: str) -> bool:
    return _is_text(value) and bool(re.fullmatch(r"[A-Za-z_]\w*(\*|=.*)?", value, re.DOTALL))


def _list_of(fits: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, list) and all(map(fits, value))


_KINDS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "text": ("text in quotes", _is_text),
    "switch": ("true or false", lambda value: isinstance(value, bool)),
    "count": ("a whole number, 0 or more", lambda value: type(value) is int and value >= 0),
    "positive count": ("a whole number, 1 or more", lambda value: type(value) is int and value > 0),
    "amount": ("a number above 0", lambda value: type(value) in (int, float) and 0 < value < math.inf),
    "texts": ("a list of texts", _list_of(lambda value: isinstance(value, str))),
    "paths": ("a list of paths that are absolute or start with ~/", _list_of(_is_path)),
    "variables": ('a list such as ["NAME", "PREFIX_*", "NAME=value"]', _list_of(_is_variable)),
}


class Settings:
    def __init__(self, values: dict[str, Any], sources: dict[str, str], warnings: Sequence[str]) -> None:
        self.values, self.sources, self.warnings = values, sources, tuple(warnings)

    def __getitem__(self, key: str) -> Any:
        return self.values[key]

    def with_defaults(self) -> "Settings":
        """Settings that an earlier release stored lack the keys that were added since."""
        defaults = {key: setting.get("default") for key, setting in rule("settings").items()}
        return Settings(defaults | self.values, dict.fromkeys(defaults, DEFAULT) | self.sources, self.warnings)


def user_file() -> Path:
    return config_folder() / "config.toml"


def load_settings(project: Path | None = None) -> Settings:
    table, settings, warnings = rule("settings"), Settings({}, {}, ()).with_defaults(), []

    def put(key: str, value: Any, source: str) -> None:
        settings.values[key] = list(dict.fromkeys([*settings[key], *value])) if table[key].get("adds") else value
        settings.sources[key] = source

    own = read_toml(user_file())
    per_project = _project_tables(own.pop("projects", {}), table)
    for key, value in _entries(own, str(user_file()), table):
        put(key, value, str(user_file()))
    if project is None:
        return settings
    for folder, entries in per_project:
        if folder == project:
            for key, value in entries:
                put(key, value, str(user_file()))
        elif folder.is_relative_to(project) and not (folder / ".git").exists():
            warnings.append(f"{user_file()} has settings for {folder}, which were ignored. Name the root, {project}.")
    shared = read_toml(project / PROJECT_FILE)
    if shared.pop("projects", None) is not None:
        warnings.append(f"{PROJECT_FILE} may not have [projects]; it was ignored. Only {user_file()} can.")
    for key, value in _entries(shared, str(project / PROJECT_FILE), table):
        if not table[key].get("project"):
            warnings.append(f"{PROJECT_FILE} may not set {key}; it was ignored. Only {user_file()} can set it.")
            continue
        ceiling = settings.values.get(table[key].get("ceiling"))
        if ceiling is not None and value > ceiling:
            warnings.append(f"{PROJECT_FILE} sets {key} above your ceiling; {ceiling} was used.")
            value = ceiling
        put(key, value, PROJECT_FILE)
    return Settings(settings.values, settings.sources, warnings)


def _project_tables(projects: object, table: dict[str, Any]) -> list[tuple[Path, _Entries]]:
    """Every table is checked, so that a mistake shows in whichever project the user is."""
    found = []
    for name, values in projects.items() if isinstance(projects, dict) else [("", None)]:
        if not _is_path(name) or not isinstance(values, dict):
            remedy = 'Write its heading as [projects."/path/of/the/project"], with an absolute path or one from ~/.'
            raise BridgeError(f"{user_file()} has an entry {name!r} under projects that is no project's table", remedy)
        where = f'{user_file()}, in [projects."{name}"],'
        entries = _entries(values, where, table)
        for key, _ in entries:
            if not (table[key].get("project") or table[key].get("per_project")):
                raise BridgeError(f"{where} sets {key}, which holds for all projects", "Move it above the first table.")
        found.append((Path(os.path.realpath(os.path.expanduser(name))), entries))
    return found


def _entries(values: dict[str, Any], where: str, table: dict[str, Any]) -> _Entries:
    entries = list(_flatten(values, table))
    for key, value in entries:
        if key not in table:
            import difflib  # late, for start-up time

            close = difflib.get_close_matches(key, table, n=1)
            remedy = f"Did you mean {close[0]}?" if close else "Remove it; docs/reference.md lists the settings."
            raise BridgeError(f"{where} has an unknown setting {key}", remedy)
        wanted, fits = _KINDS[table[key]["kind"]]
        choices = table[key].get("choices")
        if not fits(value) or (choices and value not in choices):
            wanted = f"one of {', '.join(choices)}" if choices else wanted
            raise BridgeError(f"{where} sets {key} to {value!r}", f"Set it to {wanted}.")
    return entries


def _flatten(values: dict[str, Any], table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in values.items():
        if isinstance(value, dict) and prefix + key not in table:
            yield from _flatten(value, table, f"{prefix}{key}.")
        else:
            yield prefix + key, value
