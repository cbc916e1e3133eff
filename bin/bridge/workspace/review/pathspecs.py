"""git's patterns for paths. Those that a user gives are made to count from the root, and git does the matching."""

import os
import posixpath
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.system.errors import BridgeError
from bridge.workspace.git import Git
from bridge.workspace.root import Workspace

MOST_PATTERNS, LONGEST_PATTERN = 200, 500
_SHORT_MAGIC = {"/": "top", "!": "exclude", "^": "exclude"}
_MAGIC = {"top", "exclude", "glob", "icase", "literal"}  # not attr, since a change can set attributes
_WILDCARD = r"[*?[\\]"


class Pathspec(NamedTuple):
    magic: frozenset[str]
    pattern: str

    @classmethod
    def parse(cls, text: str) -> "Pathspec":
        if long := re.fullmatch(r"(?s):\(([^)]*)\)(.*)", text):
            return cls(frozenset(filter(None, long[1].split(","))), long[2])
        if short := re.fullmatch(r"(?s):([/!^]*):?(.*)", text):
            return cls(frozenset(_SHORT_MAGIC[sign] for sign in short[1]), short[2])
        return cls(frozenset(), text)

    def __str__(self) -> str:
        is_plain = not self.magic and not self.pattern.startswith(":")
        return self.pattern or "." if is_plain else f":({','.join(sorted(self.magic))}){self.pattern}"

    @property
    def excludes(self) -> bool:
        return "exclude" in self.magic

    def without(self, word: str) -> "Pathspec":
        return self._replace(magic=self.magic - {word})

    def may_match_in(self, folder: str) -> bool:
        """Whether it could match a file in a folder whose files are not known."""
        fixed = re.split(_WILDCARD, self.pattern)[0].lower()
        return fixed.startswith(folder.lower()) or folder.lower().startswith(fixed)


def anchored(texts: Sequence[str], workspace: Workspace, folder: Path, where: str) -> list[str]:
    """Patterns that were typed in `folder`, written so that they mean the same anywhere. `where` is for errors."""
    if len(texts) > MOST_PATTERNS or any(len(text) > LONGEST_PATTERN for text in texts):
        cause = f"{where} takes at most {MOST_PATTERNS} patterns of {LONGEST_PATTERN} characters"
        raise BridgeError(cause, "Name folders, or use wildcards.")
    return [str(_anchored(text, workspace, folder, where)) for text in texts]


def from_root(text: str) -> str:
    """An anchored pattern as one would type it in the root."""
    return str(Pathspec.parse(text).without("top"))


def literal(path: str) -> str:
    return str(Pathspec(frozenset({"top", "literal"}), path))


def differing(git: Git, before: str, after: str, patterns: Sequence[str]) -> set[str]:
    """The paths that differ between two trees and match one of the anchored patterns."""
    if not patterns:
        return set()
    comparing = ("diff-tree", "-r", "-z", "--name-only", "--no-renames", "--ignore-submodules=none", before, after)
    return set(git.using(GIT_LITERAL_PATHSPECS="0").fields(*comparing, "--", *patterns))


def _anchored(text: str, workspace: Workspace, folder: Path, where: str) -> Pathspec:
    magic, pattern = Pathspec.parse(text)
    is_malformed = not text.strip() or "\0" in text or (text.startswith(":(") and ")" not in text)
    if is_malformed or not magic <= _MAGIC or magic >= {"glob", "literal"}:
        remedy = (
            f"Give a pattern such as src or '*.py'. Of git's magic words, bridge takes {', '.join(sorted(_MAGIC))}."
        )
        raise BridgeError(f"{where} cannot be {text!r}", remedy)
    start = workspace.root if "top" in magic else folder
    path = workspace.relative(os.path.join(start, pattern))
    if path is None and os.path.isabs(pattern):
        path = workspace.relative(os.path.realpath(pattern))
    if path is None:
        raise BridgeError(f"{where} {text!r} is outside the project {workspace.root}", "Give a path inside it.")
    # The folder's own name, such as app/[id], is no pattern.
    fixed = posixpath.commonpath([path, start.relative_to(workspace.root).as_posix()])
    if re.search(_WILDCARD, fixed) and "literal" not in magic:
        if re.search(_WILDCARD, rest := path.removeprefix(fixed)):
            path = re.sub(_WILDCARD, r"\\\g<0>", fixed) + rest
        else:
            magic = magic - {"glob"} | {"literal"}
    return Pathspec(magic | {"top"}, "" if path == "." else path)
