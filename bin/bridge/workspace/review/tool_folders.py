"""Tells the source that a tool writes into its own folder, such as a virtual environment, from any other there.

A folder's name or marker file excuses only the places where that tool writes: `tool_folders` in rules/review.json.
"""

import os
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from bridge.system.rules import rule
from bridge.workspace.disk.manifest import folders_above
from bridge.workspace.review.content import is_named


class _Tool(NamedTuple):
    writes: Sequence[str]  # patterns, from its folder
    names: Sequence[str] = ()  # its folder has one of these names,
    marks: Sequence[str] = ()  # or holds all of these

    def owns(self, folder: Path) -> bool:
        is_marked = bool(self.marks) and all(os.path.lexists(folder / mark) for mark in self.marks)
        return folder.name in self.names or is_marked


_Places = list[tuple[str, str]]  # a folder with a slash at its end, and a pattern for what a tool writes in it


def holds_own_source(root: Path, path: str) -> bool:
    """Whether this file, or this folder with a slash at the end, is or holds source that no tool wrote."""
    places = [place for folder in folders_above(path.removesuffix("/")) for place in _places_in(root, f"{folder}/")]
    return any(_is_source(root / file) for file in _files_outside(places, root, path))


def _places_in(root: Path, folder: str) -> _Places:
    tools = (_Tool(**row) for row in rule("review")["tool_folders"])
    return [(folder, pattern) for tool in tools if tool.owns(root / folder) for pattern in tool.writes]


def _files_outside(places: _Places, root: Path, start: str) -> Iterator[str]:
    waiting = [(start, places)]
    while waiting:
        path, places = waiting.pop()
        places = [*places, *_places_in(root, path)] if path.endswith("/") else places
        if any(fnmatchcase(path.removeprefix(folder), pattern) for folder, pattern in places):
            continue
        if path.endswith("/"):
            _, folders, files = next(os.walk(root / path), ("", [], []))
            names = [*(f"{name}/" for name in folders if not (root / path / name).is_symlink()), *files]
            waiting += [(path + name, places) for name in names]
        else:
            yield path


def _is_source(file: Path) -> bool:
    if is_named(file.name, "source"):
        return True
    if file.suffix or not os.path.isfile(file) or not os.access(file, os.R_OK):
        return False
    with open(file, "rb") as opened:
        return opened.read(2) == b"#!"
