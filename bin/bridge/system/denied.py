"""Matches paths against patterns of what may not be read, and finds the files that they name."""

import glob
import os
import re
import sys
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from bridge.system.errors import BridgeError

_ANY_DEPTH = "**"
_TOKEN = r"\\.|\[[!^]?\]?(?:\\.|[^\]\\])*\]|."
# `/lib` is a project's folder. Read as the machine's too, it would leave no command able to start.
_SYSTEM_FOLDERS = r"/(s?bin|lib\w*|usr|etc|tmp|var|opt|dev|proc|sys|run|home|root|private|Users|Library|System)/?"
_FOLDS_CASE = sys.platform in ("darwin", "win32")


class _Pattern(NamedTuple):
    """What is still to be matched, one glob for each name of the path."""

    names: tuple[str, ...]
    folders_only: bool


class DenyList:
    """Patterns in .gitignore's syntax from the checkout's root, and paths that are absolute or start with `~/`.

    A copy of the checkout, such as a worktree, is bound by whatever binds the checkout.
    """

    def __init__(self, patterns: Iterable[str], checkout: Path, absolute: Iterable[str] = ()) -> None:
        """`absolute` holds globs that are known to start at the machine's root. One that is no pattern is skipped."""
        self._checkout = checkout
        self._patterns = {reading for pattern in patterns for reading in _readings(pattern, checkout)}
        self._patterns |= {reading for one in filter(is_pattern, absolute) for reading in _readings(one, None)}
        self._inside, self.covers_checkout = _follow(self._patterns, checkout.parts)
        self._folders: dict[str, tuple[set[_Pattern], bool]] = {}

    def covers(self, path: str) -> bool:
        """Whether a file is denied, given from the root or absolute. It need not exist."""
        folder, name = os.path.split(path)
        if folder not in self._folders:
            self._folders[folder] = _follow(self._patterns, (self._checkout / folder).parts)
        patterns, is_denied = self._folders[folder]
        return is_denied or _step(patterns, name, is_folder=False)[1]

    def find(self, *copies: Path) -> list[Path]:
        """The denied files and folders that exist now, anywhere, with links resolved. None is inside another."""
        anchors = {pattern.names[0] for pattern in self._patterns}
        starts = [(Path(anchor), _step(self._patterns, anchor, is_folder=True)[0]) for anchor in anchors]
        starts += [(copy, self._inside) for copy in copies if copy != self._checkout]
        found = {Path(os.path.realpath(path)) for folder, patterns in starts for path in _walk(folder, patterns)}
        return sorted(path for path in found if path.exists() and found.isdisjoint(path.parents))

    def globs(self, copy: Path) -> list[str]:
        """Absolute globs for what is denied inside the checkout or a copy of it."""
        return sorted({"/".join([literal_glob(copy), *pattern.names]) for pattern in self._inside})


def check_patterns(patterns: Iterable[str], checkout: Path) -> None:
    for pattern in patterns:
        if DenyList([pattern], checkout).covers_checkout:
            raise BridgeError(f"The deny_read pattern {pattern!r} denies the whole project", "Narrow it.")


def is_pattern(text: str) -> bool:
    return _problem(text) is None


def literal_glob(path: Path) -> str:
    """A glob for one path. The agents share no way to escape a wildcard, so `?` stands in its place."""
    return re.sub(r"[][*\\{}]", "?", path.as_posix())


def is_glob(text: str) -> bool:
    return bool(re.search(r"[*?[\]]", text))


def _readings(pattern: str, checkout: Path | None) -> Iterator[_Pattern]:
    """A leading slash can mean the project's root or the machine's, so it denies both."""
    text = re.sub(r"(?<!\\) +$", "", pattern)
    if sys.platform == "win32":
        text = text.replace("\\", "/")
    if problem := _problem(text):
        remedy = "Write it as a line of .gitignore, or as a path that is absolute or starts with ~/."
        raise BridgeError(f"The deny_read pattern {pattern!r} {problem}", remedy)
    whole_folder = re.sub(r"(?<=[^/*])/\*\*$", "/", text)
    folders_only = whole_folder.endswith("/")
    names = [_as_glob(name) for name in whole_folder.split("/") if name not in ("", ".")]
    if text.startswith("~/"):
        yield _anchored(Path.home(), names[1:], folders_only)
    elif drive := Path(text).drive:
        yield _anchored(Path(f"{drive}/"), names[drive.strip("/").count("/") + 1 :], folders_only)
    elif checkout is None:
        yield _anchored(Path("/"), names, folders_only)
    else:
        floats = "/" not in text.rstrip("/")
        yield _Pattern((*map(glob.escape, checkout.parts), *[_ANY_DEPTH] * floats, *names), folders_only)
        if text.startswith("/") and not is_glob(names[0]) and not re.fullmatch(_SYSTEM_FOLDERS, whole_folder):
            yield _anchored(Path(checkout.anchor), names, folders_only)


def _problem(text: str) -> str | None:
    if not text.strip("/. "):
        return "names no file"
    if re.search(r"[\0\r\n]", text):
        return "is more than one line"
    if text.startswith("!"):
        return "makes an exception, and the list can only deny"
    if text.startswith("#"):
        return "is a comment; a name that starts with # is written \\#"
    if text.startswith("~") and not text.startswith("~/"):
        return "starts with ~ but not with ~/"
    if ".." in text.split("/"):
        return "holds .."
    if "[:" in text:
        return "holds a character class; write a range such as [0-9]"
    if any({"[", "\\"} & set(re.findall(_TOKEN, name)) for name in text.split("/")):
        return "has a [ that is not closed, or a \\ with nothing after it"
    return None


def _as_glob(name: str) -> str:
    """From git's way of escaping and negating to fnmatch's."""
    return "".join(
        glob.escape(token[1]) if token[0] == "\\" else re.sub(r"\\(.)", r"\1", re.sub(r"^\[\^", "[!", token))
        for token in re.findall(_TOKEN, name)
    )


def _anchored(base: Path, names: list[str], folders_only: bool) -> _Pattern:
    """Links are resolved as far as the pattern is a plain path, since the checkout's own path holds none."""
    plain = next((index for index, name in enumerate(names) if is_glob(name)), len(names))
    real = Path(os.path.realpath(base.joinpath(*names[:plain])))
    return _Pattern((*map(glob.escape, real.parts), *names[plain:]), folders_only)


def _step(patterns: Iterable[_Pattern], name: str, is_folder: bool) -> tuple[set[_Pattern], bool]:
    """What is left to match below the name, and whether a pattern ends on it."""
    below, matched = set(), False
    for names, folders_only in patterns:
        while names[0] == _ANY_DEPTH and len(names) > 1:
            below.add(_Pattern(names, folders_only))
            names = names[1:]
        if fnmatchcase(name.lower(), names[0].lower()) if _FOLDS_CASE else fnmatchcase(name, names[0]):
            if len(names) > 1:
                below.add(_Pattern(names[1:], folders_only))
            elif is_folder or not folders_only:
                matched = True
    return below, matched


def _follow(patterns: set[_Pattern], folders: tuple[str, ...]) -> tuple[set[_Pattern], bool]:
    for name in folders:
        patterns, matched = _step(patterns, name, is_folder=True)
        if matched:
            return set(), True
    return patterns, False


def _walk(start: Path, patterns: set[_Pattern]) -> Iterator[str]:
    """Enters only folders in which a pattern can still match, and a link only where a pattern names it."""
    pending = [(str(start), patterns)]
    while pending:
        folder, patterns = pending.pop()
        try:
            entries = list(os.scandir(folder))
        except OSError:  # a peer cannot list it either
            continue
        for entry in entries:
            is_link = entry.is_symlink()
            is_folder = os.path.isdir(entry) if is_link else entry.is_dir()
            below, matched = _step(patterns, entry.name, is_folder)
            if is_link or entry.name == ".git":
                below -= {pattern for pattern in patterns if pattern.names[0] == _ANY_DEPTH}
            if matched:
                yield entry.path
            elif is_folder and below:
                pending.append((entry.path, below))
