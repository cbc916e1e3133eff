"""Finds what a change did to the tests themselves: their files, and the scripts and settings that run them."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from bridge.agents.lines import value_at
from bridge.system.errors import BridgeError
from bridge.system.names import path_matches
from bridge.system.rules import rule
from bridge.system.toml import parse_toml
from bridge.workspace.checks.scratch import paths_of
from bridge.workspace.objects import FileChange, Objects, Version

_RUST_TESTS = rb"(?m)^#\[cfg\((?:all\()?test\b.*\s+(?:pub\S* )?mod \w+ \{"


class OriginalTests(NamedTuple):
    altered: list[str]  # not those that it adds
    tree: str  # the change's code with the tests as they were


def original_tests(objects: Objects, before: str, after: str, commands: Sequence[str]) -> OriginalTests | None:
    """None if the change neither adds nor alters a test."""
    changes = objects.compare(before, after)
    altered: dict[str, Version | None] = {}
    added: dict[str, Version | None] = {}
    typed, scripts = "\n".join(commands), _scripts(objects, before, changes, commands)
    for change in changes:
        path = change.path
        if _is(path, "runner_settings") and (change.before or not _is_in_new_folder(path, objects, before)):
            altered[path] = change.before
        elif change.before is None:
            if _is(path, "tests") and not _names(typed, path):  # it may need the helpers that were changed with it
                added[path] = None
        elif _is(path, "tests") or path in scripts or _changes_test_settings(objects, change):
            altered[path] = change.before
        elif version := _with_old_inline_tests(objects, change):
            altered[path] = version
    return OriginalTests(sorted(altered), objects.tree(added | altered, onto=after)) if added or altered else None


def is_test(path: str) -> bool:
    return _is(path, "tests")


def is_test_or_runner(path: str) -> bool:
    return _is(path, "tests") or _is(path, "runner_settings")


def is_test_script(path: str, commands: Sequence[str]) -> bool:
    """A check names it, and its own name says that it tests."""
    return _names("\n".join(commands), path) and _runs_tests(path)


def _is(path: str, kind: str) -> bool:
    return path_matches(path, rule("checks")[kind])


def _is_in_new_folder(path: str, objects: Objects, before: str) -> bool:
    """A runner's settings in a folder that did not exist govern no test that did."""
    folder = path.rpartition("/")[0]
    return bool(folder) and not objects.git.text("ls-tree", before, "--", folder)


def _names(text: str, path: str) -> bool:
    name = path.rpartition("/")[2]
    return bool(re.search(rf"(?<![\w.-]){re.escape(name)}(?![\w.-])", text))


def _scripts(objects: Objects, before: str, changes: Sequence[FileChange], commands: Sequence[str]) -> set[str]:
    """Scripts that a check runs. A file that it only names, as in `node -c index.js`, is code under test."""
    typed, changed = "\n".join(commands), [change.path for change in changes if change.before]
    scripts = {path for path in changed if _names(typed, path) and (_is(path, "shell_scripts") or _runs_tests(path))}
    if others := [path for path in changed if _runs_tests(path) and path not in scripts]:
        manifests = rule("checks")["manifests"]
        callers = [
            path
            for path in paths_of(objects, before)
            if _is(path, "runner_settings") or path.rpartition("/")[2] in manifests or _names(typed, path)
        ]
        said = (
            objects.git.attempt("grep", "-I", "-h", "-e", "", before, "--", *callers[:500]).stdout if callers else b""
        )
        scripts.update(path for path in others if _names(said.decode(errors="replace"), path))
    return scripts


def _runs_tests(path: str) -> bool:
    words = re.split(r"[^a-z]+", path.lower())
    return bool(set(words) & set(rule("checks")["script_words"]))


def _changes_test_settings(objects: Objects, change: FileChange) -> bool:
    """A manifest also names dependencies, and new code may well fail with the old ones."""
    keys = rule("checks")["manifests"].get(change.path.rpartition("/")[2])
    if keys is None:
        return False
    try:
        old, new = (_parsed(change.path, _read(objects, v)) if v else {} for v in (change.before, change.after))
    except (BridgeError, ValueError, RecursionError):
        return True
    return any(_at(old, key) != _at(new, key) for key in keys)


def _read(objects: Objects, version: Version) -> bytes:
    return objects.git.output("cat-file", "blob", version.blob)


def _parsed(path: str, content: bytes) -> object:
    return json.loads(content) if path.endswith(".json") else parse_toml(content.decode("utf-8-sig"), path)


def _at(value: object, key: str) -> object:
    return value_at(value, *key.split("."))


def _with_old_inline_tests(objects: Objects, change: FileChange) -> Version | None:
    """Rust keeps unit tests in a module at the end of the file that they test."""
    if not (change.path.endswith(".rs") and change.before and change.after):
        return None
    (_, old_tests), (code, new_tests) = (split_rust(_read(objects, v)) for v in (change.before, change.after))
    if not old_tests or old_tests == new_tests:
        return None
    return change.after._replace(blob=objects.git.text("hash-object", "-w", "--stdin", stdin=code + old_tests))


def split_rust(content: bytes) -> tuple[bytes, bytes]:
    start = found.start() if (found := re.search(_RUST_TESTS, content)) else len(content)
    return content[:start], content[start:]
