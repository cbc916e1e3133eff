"""The lines of a pull request that GitHub takes a comment on, and the suggestion that a fix makes there."""

import posixpath
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from bridge.system.text import fenced, redact, visible
from bridge.system.words import Word
from bridge.workspace.proofs.edits import Refusal, apply_edits
from bridge.workspace.proofs.result import Edit

SUGGESTION_CHARACTERS = 10_000
_HUNK = r"(?m)^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@"


class Side(Word):
    OLD = "LEFT"
    NEW = "RIGHT"


class ChangedFile(NamedTuple):
    path: str
    blob: str | None
    hunks: Mapping[Side, Sequence[range]]  # none if the file is binary, or its diff too large

    def shows(self, side: Side, first: int, last: int) -> bool:
        return any(first in hunk and last in hunk for hunk in self.hunks[side])


class Suggestion(NamedTuple):
    first: int
    last: int
    lines: Sequence[str]  # in the place of those

    def as_markdown(self) -> str:
        return fenced("suggestion", "\n".join(self.lines)) if self.lines else "```suggestion\n```"


def changed_files(listing: Iterable[Any]) -> dict[str, ChangedFile]:
    """From GitHub's list, by their present and their old names."""
    files: dict[str, ChangedFile] = {}
    for entry in listing:
        headers = re.findall(_HUNK, entry.get("patch") or "")
        hunks = {Side.OLD: [_lines(*each[:2]) for each in headers], Side.NEW: [_lines(*each[2:]) for each in headers]}
        file = files[entry["filename"]] = ChangedFile(entry["filename"], entry["sha"], hunks)
        files.setdefault(entry.get("previous_filename", file.path), file)
    return files


def suggestion_for(fix: Sequence[Edit], path: str, content: bytes) -> Suggestion | None:
    """None unless accepting it gives exactly the file that the whole fix gives."""
    if {posixpath.normpath(edit.path) for edit in fix} != {path}:
        return None
    fixed = apply_edits(fix, lambda _: content)
    if isinstance(fixed, Refusal) or fixed[path] == content or fixed[path].endswith(b"\n") != content.endswith(b"\n"):
        return None
    old, new = (each.removesuffix(b"\n").split(b"\n") for each in (content, fixed[path]))
    start = _common_start(old, new)
    end = _common_start(old[start:][::-1], new[start:][::-1])
    if start + end == len(old):  # an insertion replaces the line beside it
        start, end = (start - 1, end) if start else (start, end - 1)
    replaced, added = old[start : len(old) - end], new[start : len(new) - end]
    text = b"\n".join(added).decode(errors="surrogateescape")
    is_exact = visible(redact(text)) == text and "\ufeff" not in text and b"\r" not in b"".join(replaced)
    if not is_exact or added == [b""] or len(text) > SUGGESTION_CHARACTERS:  # one empty line would read as none
        return None
    return Suggestion(start + 1, len(old) - end, text.split("\n") if added else [])


def _lines(start: str, count: str) -> range:
    return range(int(start), int(start) + int(count or 1))


def _common_start(first: Sequence[bytes], second: Sequence[bytes]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (one, other) in pairs if one != other), min(len(first), len(second)))
