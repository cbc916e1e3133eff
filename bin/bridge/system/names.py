"""Compares names and paths: with shell patterns, and as a disk that ignores case does."""

import unicodedata
from collections.abc import Iterable
from fnmatch import fnmatchcase


def name_matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def path_matches(path: str, patterns: Iterable[str]) -> bool:
    """For the patterns in `rules/`. A path is given a leading slash, so that `*/name` also matches in the root."""
    return name_matches(f"/{path}", patterns)


def folded(path: str) -> str:
    return unicodedata.normalize("NFC", path).casefold()
