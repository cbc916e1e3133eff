"""The settings in force: the defaults, then the user's file, then what a project's file is allowed to set."""

import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from bridge.system.errors import BridgeError
from bridge.system.folders import config_folder
from bridge.system.rules import rule
from bridge.system.toml import read_toml

PROJECT_FILE = ".bridge.toml"
DEFAULT = "default"
_KINDS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "text": ("text in quotes", lambda value: isinstance(value, str) and bool(value) and "\0" not in value),
    "switch": ("true or false", lambda value: isinstance(value, bool)),
    "count": ("a whole number, 0 or more", lambda value: type(value) is int and value >= 0),
    "positive count": ("a whole number, 1 or more", lambda value: type(value) is int and value > 0),
    "amount": ("a number above 0", lambda value: type(value) in (int, float) and 0 < value < math.inf),
    "texts": ("a list of texts", lambda value: isinstance(value, list) and all(isinstance(v, str) for v in value)),
}


class Settings:
    def __init__(self, values: dict[str, Any], sources: dict[str, str], warnings: Sequence[str]) -> None:
        self.values, self.sources, self.warnings = values, sources, tuple(warnings)

    def __getitem__(self, key: str) -> Any:
        return self.values[key]


def user_file() -> Path:
    return config_folder() / "config.toml"


def load_settings(project: Path | None = None) -> Settings:
    table = rule("settings")
    values = {key: setting.get("default") for key, setting in table.items()}
    sources = dict.fromkeys(table, DEFAULT)
    warnings = []
    for key, value in _entries(user_file(), table):
        values[key], sources[key] = value, str(user_file())
    for key, value in _entries(project / PROJECT_FILE, table) if project else ():
        if not table[key].get("project"):
            warnings.append(f"{PROJECT_FILE} may not set {key}; it was ignored. Only {user_file()} can set it.")
            continue
        ceiling = values.get(table[key].get("ceiling"))
        if ceiling is not None and value > ceiling:
            warnings.append(f"{PROJECT_FILE} sets {key} above your ceiling; {ceiling} was used.")
            value = ceiling
        values[key], sources[key] = value, PROJECT_FILE
    return Settings(values, sources, tuple(warnings))


def _entries(path: Path, table: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in _flatten(read_toml(path)):
        if key not in table:
            import difflib  # late, for start-up time

            close = difflib.get_close_matches(key, table, n=1)
            remedy = f"Did you mean {close[0]}?" if close else "Remove it; docs/reference.md lists the settings."
            raise BridgeError(f"{path} has an unknown setting {key}", remedy)
        wanted, fits = _KINDS[table[key]["kind"]]
        choices = table[key].get("choices")
        if not fits(value) or (choices and value not in choices):
            wanted = f"one of {', '.join(choices)}" if choices else wanted
            raise BridgeError(f"{path} sets {key} to {value!r}", f"Set it to {wanted}.")
        yield key, value


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
