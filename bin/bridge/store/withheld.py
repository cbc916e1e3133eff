"""Keeps secrets out of the database where the work still needs them.

The database gets a redacted copy of a JSON value. The texts that had to change go to a private file, which is deleted
once nothing needs them. Only a value that holds a secret has such a file.
"""

import json
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from bridge.system.files import write_file
from bridge.system.folders import private_folder, state_folder
from bridge.system.text import REDACTED, redact

WITHHELD = "withheld.json"

Place = list[str | int]  # the keys that lead to a text


def redacted(value: Any, exact: Collection[str] = ()) -> Any:
    """A JSON value with all its texts redacted. Keys stay as they are, and so do the values of those in `exact`."""
    if isinstance(value, dict):
        return {key: item if key in exact else redacted(item, exact) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [redacted(item, exact) for item in value]
    return redact(value) if isinstance(value, str) else value


def withhold(value: Any, file: Path) -> Any:
    """Returns what may be stored. `file` is in the state folder."""
    safe = redacted(value)
    _save(list(_differences(value, safe, [])), file)
    return safe


def restored(stored: Any, file: Path) -> Any:
    """Puts back into a dict or list what is still withheld."""
    for (*parents, key), text in _load(file):
        holder = stored
        for parent in parents:
            holder = holder[parent]
        if REDACTED in holder[key]:
            holder[key] = text
    return stored


def forget(file: Path, *places: Place) -> None:
    """Deletes the real texts at these places, or all of them."""
    _save([(place, text) for place, text in _load(file) if places and place not in places], file)


def _differences(real: Any, safe: Any, place: Place) -> Iterator[tuple[Place, str]]:
    if isinstance(safe, dict | list):
        for key in safe if isinstance(safe, dict) else range(len(safe)):
            yield from _differences(real[key], safe[key], [*place, key])
    elif isinstance(safe, str) and real != safe:
        yield place, real


def _save(texts: list[tuple[Place, str]], file: Path) -> None:
    if texts:
        private_folder(*file.parent.relative_to(state_folder()).parts)
        write_file(file, json.dumps(texts))
    else:
        file.unlink(missing_ok=True)


def _load(file: Path) -> list[tuple[Place, str]]:
    try:
        return [(place, text) for place, text in json.loads(file.read_bytes())]
    except FileNotFoundError:
        return []
