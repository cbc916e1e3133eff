"""The files that a pull request's reviewer starts among: the stranger's code, with the base's instructions."""

import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from fnmatch import fnmatchcase
from typing import NamedTuple

from bridge.agents.registry import PROJECT_FOLDERS
from bridge.system.names import path_matches
from bridge.system.rules import rule
from bridge.workspace.objects import FILE, LINK, Objects, Version

_MOST_LINKS = 8
_IMPORT = r"(?<!\S)@([^\s\0]+)"
_NAMED_TEXT = r"""["']([^"'\n\0]+\.(?:md|mdc|txt))["']"""  # in an agent's settings, where it may be a glob

Files = Mapping[str, Version]


class Guarded(NamedTuple):
    tree: str
    replaced: list[str]  # the paths that are not as the pull request has them


def with_base_instructions(objects: Objects, tree: str, base: str, denial: Callable[[str], str | None]) -> Guarded:
    """Each link that the base lacks becomes a file that holds its target's name, so none leads out of the copy."""
    theirs, ours = _files(objects, tree), _files(objects, base)
    links = {path: version for path, version in theirs.items() if version.mode == LINK and version != ours.get(path)}
    versions: dict[str, Version | None] = {path: Version(FILE, version.blob) for path, version in links.items()}
    for path in _obeyed(objects, ours, theirs):
        versions[path] = None if denial(path) else ours.get(path)
    changed = {path: version for path, version in versions.items() if version != theirs.get(path)}
    return Guarded(objects.tree(changed, onto=tree), sorted(changed))


def _files(objects: Objects, tree: str) -> Files:
    return {change.path: change.after for change in objects.compare(objects.tree({}), tree) if change.after}


def _obeyed(objects: Objects, ours: Files, theirs: Files) -> set[str]:
    """Those that an agent or its runtime loads by name, and all that the base's link to or bring in."""
    patterns = [*rule("pulls")["instructions"], *(f"*/{name}{end}" for name in PROJECT_FOLDERS for end in ("", "/*"))]
    paths = {*ours, *theirs}
    found = {path for path in paths if path_matches(path.casefold(), patterns)}
    waiting = [(path, path) for path in found]
    seen = set(waiting)
    while waiting:
        path, seen_as = waiting.pop()
        for name, its_name in _brought_in(objects, ours, paths, path, seen_as):
            if (name, its_name) not in seen and name in paths:
                found.add(name)
                seen.add((name, its_name))
                waiting.append((name, its_name))
    return found


def _brought_in(objects: Objects, ours: Files, paths: set[str], path: str, seen_as: str) -> Iterator[tuple[str, str]]:
    """Each path with the name that it is read under, which for a link's target is the link's."""
    version = ours.get(path)
    if version is None or not version.has_blob:
        return
    if version.mode == LINK:
        for name in _followed(objects, ours, path):
            yield name, seen_as
            yield from ((inner, inner) for inner in paths if inner.startswith(f"{name}/"))
        return
    text = objects.git.text("cat-file", "blob", version.blob)
    is_settings = seen_as.endswith((".json", ".jsonc", ".toml"))
    for folder in {posixpath.dirname(path), posixpath.dirname(seen_as), *[""] * is_settings}:
        for written in re.findall(_NAMED_TEXT if is_settings else _IMPORT, text):
            for spelling in {written, written.partition("#")[0].rstrip(".,;:)")}:
                for name in _followed(objects, ours, posixpath.normpath(posixpath.join(folder, spelling))):
                    glob = name.casefold().replace("**/", "*")
                    yield from ((each, each) for each in paths if fnmatchcase(each.casefold(), glob))
                    yield name, name


def _followed(objects: Objects, ours: Files, path: str) -> Iterator[str]:
    """The path, and what each of the base's links on its way makes of it."""
    for _ in range(_MOST_LINKS):
        yield path
        parts = path.split("/")
        on_the_way = ("/".join(parts[:end]) for end in range(1, len(parts) + 1))
        link = next((name for name in on_the_way if name in ours and ours[name].mode == LINK), None)
        if link is None:
            return
        leads_to = objects.git.text("cat-file", "blob", ours[link].blob)
        path = posixpath.normpath(posixpath.join(posixpath.dirname(link), leads_to) + path[len(link) :])
