"""Writes a change or a file out for a reviewer, with a number on every line."""

import re
from collections.abc import Iterator, Sequence

from bridge.system.text import visible
from bridge.workspace.objects import FILE, LINK, FileChange, Objects, Version

CONTEXT_LINES = 8


def split_lines(text: str) -> list[str]:
    """As git counts them. `splitlines` would also break at a form feed, and shift every later number."""
    return [line.removesuffix("\r") for line in text.removesuffix("\n").split("\n")] if text else []


def list_document(name: str, text: str) -> str:
    lines = (f"{number}  {line}" for number, line in enumerate(split_lines(text), 1))
    return "\n".join([f"### {_one_line(name)}", *lines])


def list_changes(objects: Objects, changes: Sequence[FileChange]) -> Iterator[str | None]:
    """One listing for each change, in order; None for a binary file."""
    # Each file is compared under its number, so that no name needs parsing and no attribute can hide its lines.
    numbered = [FileChange(str(n), _plain(change.before), _plain(change.after)) for n, change in enumerate(changes)]
    patch = objects.patch(numbered, "--no-renames", f"--unified={CONTEXT_LINES}").decode(errors="replace")
    _, *pieces = re.split(r"(?m)^diff --git a/(\d+) b/\1\n", patch)
    sections = dict(zip(pieces[::2], pieces[1::2], strict=True))
    for number, change in enumerate(changes):
        section = sections.get(str(number), "")
        if re.search("(?m)^Binary files ", section):
            yield None
        else:
            yield "\n".join([f"### {_one_line(change.path)} ({_how(change)})", *number_hunks(section)])


def number_hunks(section: str) -> Iterator[str]:
    old = new = None
    for line in split_lines(section):
        if hunk := re.match(r"@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@(.*)", line):
            old, new = int(hunk[1]), int(hunk[2])
            if new > 1:
                yield f"…{hunk[3]}"
        elif old is not None and new is not None and line[:1] in ("+", "-", " "):
            yield f"{old if line[0] == '-' else new} {line}"
            old, new = old + (line[0] != "+"), new + (line[0] != "-")


def _plain(version: Version | None) -> Version | None:
    return version._replace(mode=FILE) if version else None


def _how(change: FileChange) -> str:
    before, after = change.before, change.after
    facts = ["new" if not before else "deleted" if not after else "changed"]
    if change.renamed_from:
        facts = [f"renamed from {_one_line(change.renamed_from)}"]
    if after and after.mode == LINK:
        facts.append("a symbolic link")
    elif before and after and before.mode != after.mode:
        facts.append(f"mode {before.mode} to {after.mode}")
    return ", ".join(facts)


def _one_line(name: str) -> str:
    return visible(name).replace("\n", "\\n")
