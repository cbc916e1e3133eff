"""Reads a finding's path as models write one, and names the files that it may mean."""

import os
import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import unquote

from bridge.system.names import folded
from bridge.system.text import listed
from bridge.workspace.root import Workspace

_LONGEST = 4096
_LINE = r"(?::L?|#L|,? \(?lines? |\()(?P<line>\d{1,9})[-–:,LC\d ]*\)?"
_PLACE = rf"(?:{_LINE}|::[\w:.\[\]-]+| \((?:new|changed|deleted|renamed).*\))$"


class CitedPath(NamedTuple):
    spellings: list[str]  # the most literal first; from the project's root, unless they lead elsewhere
    line: int | None = None


def read_path(text: str, workspace: Workspace) -> CitedPath:
    bare = re.sub(r"^\[.*\]\((.+)\)$", r"\1", text[:_LONGEST].strip()).strip("`'\"<>")
    place = re.search(_PLACE, bare)
    bare = re.split(" (?:->|=>|→) ", bare[: place.start()] if place else bare)[-1].strip("`'\"")
    slashed = re.sub(r"^file://(?:localhost)?", "", bare).replace("\\", "/")
    names = [
        workspace.relative(name) or name for name in (text, bare, slashed, unquote(slashed, errors="surrogateescape"))
    ]
    prefix = rf"^(?:[ab]/|/|@|{re.escape(workspace.root.name)}/)"
    names += [re.sub(prefix, "", name) for name in names[1:]]
    return CitedPath(list(dict.fromkeys(names)), int(place["line"]) if place and place["line"] else None)


def files_meant(cited: CitedPath, paths: Iterable[str]) -> list[str]:
    """Those that end as it does, and those with which it ends if it begins in another copy of the project."""
    tails = tuple(f"/{folded(name)}" for name in cited.spellings)
    elsewhere = [folded(name) for name in cited.spellings if re.match(r"/|~/|[A-Za-z]:/|https://", name)]

    def is_meant(name: str) -> bool:
        return name.endswith(tails) or any(whole.endswith(name) for whole in elsewhere)

    return [path for path in paths if any(is_meant(f"/{folded(name)}") for name in _spellings_of(path))]


def _spellings_of(path: str) -> set[str]:
    """As the reviewer was shown it, as git quotes it, and as other programs print bytes that are not UTF-8."""
    if path.isascii() and path.isprintable():
        return {path}
    raw = os.fsencode(path)
    as_git = "".join(chr(byte) if byte < 128 else f"\\{byte:o}" for byte in raw)
    printed = (raw.decode(errors=errors) for errors in ("replace", "backslashreplace"))
    return {path, listed([path]), as_git, raw.decode("latin-1"), *printed}
