"""Writes a change or a file out for a reviewer, with a number on every line."""

import re
from collections.abc import Callable, Iterator, Sequence

from bridge.system.text import visible
from bridge.workspace.objects import FILE, LINK, SUBMODULE, FileChange, Objects, Version
from bridge.workspace.packs import packing
from bridge.workspace.review.content import UTF_8, Contents, Text, decode, read_contents

CONTEXT_LINES = 8
_SNIFFED_BYTES = 8000  # git calls a file binary for a NUL among these


def split_lines(text: str) -> list[str]:
    """As git counts them. `splitlines` would also break at a form feed, and shift every later number."""
    return [line.removesuffix("\r") for line in text.removesuffix("\n").split("\n")] if text else []


def list_document(name: str, text: str) -> str:
    lines = (f"{number}  {line}" for number, line in enumerate(split_lines(text), 1))
    return "\n".join([f"### {_one_line(name)}", *lines])


def list_changes(objects: Objects, changes: Sequence[FileChange]) -> Iterator[str | None]:
    """One listing for each change, in order, as git would show it to a person; None for a binary file."""
    contents = read_contents(objects, (blob for change in changes for blob in change.blobs()))
    texts = [c for c in changes if not any(b"\0" in contents[blob][:_SNIFFED_BYTES] for blob in c.blobs())]
    listed = list_as_text(objects, texts, contents, lambda content: Text(content.decode(errors="replace"), UTF_8))
    listings = dict(zip(texts, listed, strict=True))
    return map(listings.get, changes)


def list_as_text(
    objects: Objects, changes: Sequence[FileChange], contents: Contents, read: Callable[[bytes], Text] = decode
) -> Iterator[str]:
    """One listing for each change, in order, whatever its files hold."""
    if not changes:
        return
    blobs, encodings = {}, {}
    with packing(objects) as pack:
        for blob in {blob for change in changes for blob in change.blobs()}:
            text, encodings[blob] = read(contents[blob])
            blobs[blob] = blob if text.encode() == contents[blob] else pack.add(text.encode())

    def plain(version: Version | None) -> Version | None:
        return Version(FILE, blobs[version.blob]) if version and version.has_blob else None

    # Each file is compared under its number, so that no name needs parsing and no attribute can hide its lines.
    numbered = [FileChange(str(n), plain(change.before), plain(change.after)) for n, change in enumerate(changes)]
    patch = objects.patch(numbered, "--text", "--no-renames", f"--unified={CONTEXT_LINES}").decode(errors="replace")
    _, *pieces = re.split(r"(?m)^diff --git a/(\d+) b/\1\n", patch)
    sections = dict(zip(pieces[::2], pieces[1::2], strict=True))
    for number, change in enumerate(changes):
        how = _how(change, [encodings[blob] for blob in change.blobs()])
        yield "\n".join([f"### {_one_line(change.path)} ({how})", *number_hunks(sections.get(str(number), ""))])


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


def marked_lines(listing: str, mark: str) -> set[int]:
    """The numbers of the lines that a listing shows as added (+) or removed (-)."""
    return {int(number) for number in re.findall(rf"(?m)^(\d+) [{mark}]", listing)}


def _how(change: FileChange, encodings: Sequence[str]) -> str:
    before, after = change.before, change.after
    facts = ["new" if not before else "deleted" if not after else "changed"]
    if change.renamed_from:
        facts = [f"renamed from {_one_line(change.renamed_from)}"]
    if after and after.mode == LINK:
        facts.append("a symbolic link")
    elif before and after and before.mode != after.mode:
        facts.append(f"mode {before.mode} to {after.mode}")
    if before and before.mode == SUBMODULE:
        facts.append("it was a submodule")
    if set(encodings) - {UTF_8}:
        facts.append(" to ".join(dict.fromkeys(encodings)))
    return ", ".join(facts)


def _one_line(name: str) -> str:
    return visible(name).replace("\n", "\\n")
