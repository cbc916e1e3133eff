"""Finds the tests that a change adds, and puts them beside the code as it was."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from bridge.system.names import path_matches
from bridge.system.rules import rule
from bridge.workspace.checks.suite import is_test_or_runner, is_test_script, split_rust
from bridge.workspace.objects import FileChange, Objects, Version
from bridge.workspace.proofs.edits import stored
from bridge.workspace.review.content import decode, is_named, read_contents


class FileOfTests(NamedTuple):
    path: str
    added: Sequence[str]  # the names of its new tests; none if the change only adds lines, or bridge knows no name
    names: Sequence[str]  # of all its tests
    version: Version | None  # as it is put beside the old code; None if the tests stand in a file of new code


class ChangedTests(NamedTuple):
    files: list[FileOfTests]
    helpers: dict[str, Version | None]  # such as fixtures and data

    def on(self, objects: Objects, old_code: str, paths: Collection[str]) -> str:
        """The tree of the old code with the helpers, and with these of the files."""
        chosen = {file.path: file.version for file in self.files if file.path in paths and file.version}
        return objects.tree({**self.helpers, **chosen}, onto=old_code)


def changed_tests(objects: Objects, before: str, after: str, commands: Sequence[str]) -> ChangedTests:
    changes = [change for change in objects.compare(before, after) if _may_hold_tests(change.path, commands)]
    contents = {change.path: _contents(objects, change) for change in changes}
    names = {path: (_names(old), _names(new)) for path, (old, new) in contents.items()}
    moved = {name for old, new in names.values() for name in old - new}
    found = ChangedTests([], {})
    for change in changes:
        path, (old, new), (old_names, new_names) = change.path, contents[change.path], names[change.path]
        added = [name for name in new_names - old_names if name not in moved]
        is_inline = not (is_test_or_runner(path) or is_test_script(path, commands))
        if is_inline and added:
            whole = change.before and change.after and split_rust(old)[0] + split_rust(new)[1]
            version = Version(change.before.mode, stored(objects, whole)) if whole and change.before else None
            found.files.append(FileOfTests(path, added, list(new_names.elements()), version))
        elif added or (not is_inline and _is_run_as_tests(path, commands) and _adds_lines(old, new, contents.values())):
            found.files.append(FileOfTests(path, added, list(new_names.elements()), change.after))
        elif not is_inline:
            found.helpers[path] = change.after
    return found


def _may_hold_tests(path: str, commands: Sequence[str]) -> bool:
    return is_test_or_runner(path) or is_test_script(path, commands) or path.endswith(".rs")


def _is_run_as_tests(path: str, commands: Sequence[str]) -> bool:
    has_name = path_matches(path, rule("proofs")["test_files"])
    return is_test_script(path, commands) or (has_name and is_named(path, "source"))


def _contents(objects: Objects, change: FileChange) -> tuple[bytes, bytes]:
    """Empty for a file that is missing, or is no source."""
    read = read_contents(objects, change.blobs()) if is_named(change.path, "source") else {}
    old, new = (read.get(version.blob, b"") if version else b"" for version in (change.before, change.after))
    return old, new


def _names(content: bytes) -> Counter[str]:
    text = decode(content).text
    matches = (match for form in rule("proofs")["test_names"] for match in re.finditer(form, text, re.MULTILINE))
    return Counter(re.sub(r"\\(.)", r"\1", match.groups()[-1]) for match in matches)


def _adds_lines(old: bytes, new: bytes, all_contents: Collection[tuple[bytes, bytes]]) -> bool:
    """Not by moving them from another file."""
    known = {line.strip() for before, _ in all_contents for line in before.splitlines()} | {b""}
    return old != new and any(line.strip() not in known for line in new.splitlines())
