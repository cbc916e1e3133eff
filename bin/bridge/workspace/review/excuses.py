"""Decides which changed files are no source. A change cannot excuse itself, by a name, a header or an attribute."""

import json
import os
import re
from collections.abc import Sequence

from bridge.system.errors import BridgeError
from bridge.system.names import name_matches
from bridge.system.rules import rule
from bridge.system.toml import parse_toml
from bridge.workspace.git import path_list
from bridge.workspace.objects import EXECUTABLE, FILE, FileChange, Objects
from bridge.workspace.review.binary import is_binary
from bridge.workspace.review.content import Contents, names_of
from bridge.workspace.review.omissions import BINARY, GENERATED, LOCK_FILE

_GENERATED_HEADER = rb"(?:.*\n){0,4}?[^\w\n]*(?:@generated\b|Code generated .* DO NOT EDIT)"
_HEADER_BYTES = 2000
_LOCK_KEYS = {"lockfileVersion", "package", "packages", "dependencies", "pins", "nodes", "default", "specifiers"}


def marked_in_base(objects: Objects, base: str, changes: Sequence[FileChange]) -> dict[str, str]:
    """The paths that the base tree excuses by their names or by its attributes."""
    marked, reasons = _with_attribute(objects, base, [name for change in changes for name in names_of(change)]), {}
    names = rule("files")
    for change in changes:
        if any(version.mode not in (FILE, EXECUTABLE) for version in change.versions):
            continue
        was_there = change.before and not change.renamed_from
        if was_there and _matches(change.path, names["lock"]):
            reasons[change.path] = LOCK_FILE
        elif marked.issuperset(names_of(change)) or (was_there and _matches(change.path, names["generated"])):
            reasons[change.path] = GENERATED
    return reasons


def excused_by_content(change: FileChange, contents: Contents) -> str | None:
    if is_binary(change, contents):
        return BINARY
    held = [contents[blob] for blob in change.blobs()]
    if change.before:
        return (
            GENERATED
            if change.before.has_blob and all(re.match(_GENERATED_HEADER, each[:_HEADER_BYTES]) for each in held)
            else None
        )
    name = change.path.rpartition("/")[2]
    if name.endswith(".map") and "mappings" in _keys(held[0]):
        return GENERATED
    return LOCK_FILE if _matches(name, rule("files")["lock"]) and _is_lock_file(name, held[0]) else None


def _with_attribute(objects: Objects, base: str, paths: Sequence[str]) -> set[str]:
    """Only the tree's own .gitattributes count: nothing tells when info/attributes or the user's file was written."""
    listing = path_list(paths)
    with objects.scratch() as scratch:
        git = objects.git.using(GIT_INDEX_FILE=os.path.join(scratch, "index"), GIT_ATTR_NOSYSTEM="1")
        git.output("read-tree", "--no-sparse-checkout", base)
        asking = ("check-attr", "--cached", "-z", "--stdin", "linguist-generated")
        fields = git.fields("-c", f"core.attributesFile={os.devnull}", *asking, stdin=listing)
    return {path for path, value in zip(fields[::3], fields[2::3], strict=True) if value in ("set", "true")}


def _matches(path: str, patterns: Sequence[str]) -> bool:
    return name_matches(path.rpartition("/")[2], patterns)


def _is_lock_file(name: str, content: bytes) -> bool:
    """All of it must be data, in the form that its name promises."""
    if pattern := rule("review")["lock_lines"].get(name):
        lines = content.decode(errors="replace").splitlines()
        return all(len(line) < 5000 and re.fullmatch(pattern, line) for line in lines if line)
    return not _LOCK_KEYS.isdisjoint(_keys(content))


def _keys(content: bytes) -> Sequence[str]:
    """Those at the top of a JSON object or a TOML file."""
    try:
        return list(json.loads(content) if content.lstrip().startswith(b"{") else parse_toml(content.decode(), ""))
    except (ValueError, RecursionError, BridgeError):
        return []
