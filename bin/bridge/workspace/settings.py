"""Reads the settings: the defaults, the user's file, its table for the project, then the project's own file."""

import difflib
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from bridge.system.errors import BridgeError
from bridge.system.settings import DEFAULT, PROJECT_FILE, Settings, adapters_in, user_file
from bridge.system.toml import read_toml
from bridge.workspace.settings_table import Setting, is_path, settings_table

_Entries = list[tuple[str, Any]]
_Table = Mapping[str, Setting]


def with_defaults(values: Mapping[str, object], sources: Mapping[str, str], warnings: Sequence[str]) -> Settings:
    """Also for settings that an earlier release stored, which lack the keys that were added since."""
    defaults = {key: setting.default for key, setting in settings_table(*adapters_in(values)).items()}
    return Settings({**defaults, **values}, {**dict.fromkeys(defaults, DEFAULT), **sources}, warnings)


def load_settings(project: Path | None = None, *, project_table: Mapping[str, Any] | None = None) -> Settings:
    """`project_table` stands in for the project's own file."""
    own_file, warnings = user_file(), []
    own = read_toml(own_file)
    table = settings_table(*adapters_in(own))
    values, sources = dict(with_defaults({}, {}, ()).values), {}

    def put(entries: _Entries, source: str) -> None:
        for key, value in entries:
            values[key] = list(dict.fromkeys([*values[key], *value])) if table[key].adds else value
            sources[key] = source

    per_project = _project_tables(own.pop("projects", {}), table)
    put(_entries(own, str(own_file), table), str(own_file))
    if project is None:
        return with_defaults(values, sources, ())
    for folder, entries in per_project:
        if folder == project:
            put(entries, str(own_file))
        elif folder.is_relative_to(project) and not (folder / ".git").exists():
            warnings.append(f"{own_file} has settings for {folder}, which were ignored. Name the root, {project}.")
    shared = read_toml(project / PROJECT_FILE) if project_table is None else dict(project_table)
    if shared.pop("projects", None) is not None:
        warnings.append(f"{PROJECT_FILE} may not have [projects]; it was ignored. Only {own_file} can.")
    for key, value in _entries(shared, str(project / PROJECT_FILE), table):
        if not table[key].project:
            warnings.append(f"{PROJECT_FILE} may not set {key}; it was ignored. Only {own_file} can set it.")
            continue
        if table[key].only_on and values[key]:
            warnings += [] if value else [f"{PROJECT_FILE} may not turn off {key}; it was ignored."]
            continue
        ceiling = values.get(table[key].ceiling or "")
        if ceiling is not None and value > ceiling:
            warnings.append(f"{PROJECT_FILE} sets {key} above your ceiling; {ceiling} was used.")
            value = ceiling
        put([(key, value)], PROJECT_FILE)
    return with_defaults(values, sources, warnings)


def _project_tables(projects: object, table: _Table) -> list[tuple[Path, _Entries]]:
    """Every table is checked, so that a mistake shows in whichever project the user is."""
    found = []
    for name, values in projects.items() if isinstance(projects, dict) else [("", None)]:
        if not is_path(name) or not isinstance(values, dict):
            remedy = 'Write its heading as [projects."/path/of/the/project"], with an absolute path or one from ~/.'
            raise BridgeError(f"{user_file()} has an entry {name!r} under projects that is no project's table", remedy)
        where = f'{user_file()}, in [projects."{name}"],'
        entries = _entries(values, where, table)
        for key, _ in entries:
            if not (table[key].project or table[key].per_project):
                raise BridgeError(f"{where} sets {key}, which holds for all projects", "Move it above the first table.")
        found.append((Path(os.path.realpath(os.path.expanduser(name))), entries))
    return found


def _entries(values: Mapping[str, object], where: str, table: _Table) -> _Entries:
    entries = list(_flatten(values, table))
    for key, value in entries:
        if key not in table:
            close = difflib.get_close_matches(key, table, n=1)
            remedy = f"Did you mean {close[0]}?" if close else "Remove it; docs/reference/settings.md lists them."
            raise BridgeError(f"{where} has an unknown setting {key}", remedy)
        if wanted := table[key].wants(value):
            raise BridgeError(f"{where} sets {key} to {value!r}", f"Set it to {wanted}.")
    return entries


def _flatten(values: Mapping[str, object], table: _Table, prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in values.items():
        if isinstance(value, dict) and prefix + key not in table:
            yield from _flatten(value, table, f"{prefix}{key}.")
        else:
            yield prefix + key, value
