"""Tells binary files from text. Bytes that do not print prove little, since most interpreters pass over them."""

import re

from bridge.system.rules import rule
from bridge.workspace.objects import EXECUTABLE, FileChange
from bridge.workspace.review.content import Contents, is_named, names_of, wide_text

_CONTROLS = bytes([*range(1, 8), *range(14, 27), *range(28, 32)])
_CONTROL_SHARE = 0.02  # compressed data has 0.09, and text has none
_FEWEST_RUNS = 16
_PHP = rb"<\?(?:(?i:php)\s|=[ -~]{12})"  # it runs wherever in a file it stands
_STATEMENT = rb"[A-Za-z_]{2}[ (=.][\t -~]{3}"
_LINE = rb"\n([\t -~]{10,})(?=\r?\n)"  # too long to be there by chance
_OPENS_AS_TEXT = rb"\s*(?:/\*|//|# |<!--|\"\"\"|''')"


def is_binary(change: FileChange, contents: Contents) -> bool:
    """Every version must be binary, and no name a text file's: a script runs with any bytes in a comment."""
    if any(is_named(name, kind) for name in names_of(change) for kind in ("source", "other_text")):
        return False
    held = [(contents[v.blob], v.mode == EXECUTABLE) for v in change.versions if v.has_blob and contents[v.blob]]
    return bool(held) and all(holds_binary(content, is_executable) for content, is_executable in held)


def holds_binary(content: bytes, is_executable: bool = False) -> bool:
    return _has_binary_bytes(content) and not wide_text(content) and not _may_be_script(content, is_executable)


def _has_binary_bytes(content: bytes) -> bool:
    """A NUL proves nothing, nor does a long run of them: both are easily added to source."""
    if b"\0" not in content:
        return False
    needed = _CONTROL_SHARE * (len(content) - content.count(0))
    controls = len(content) - len(content.translate(None, _CONTROLS))
    # Tables of small numbers, as in a compiled translation, have many short runs of NULs.
    return controls >= needed or controls + re.subn(b"\0\0+", b"", content)[1] >= max(needed, _FEWEST_RUNS)


def _may_be_script(content: bytes, is_executable: bool) -> bool:
    if content.startswith(b"#!") or (_is_utf_8(content) and re.search(_STATEMENT, content)):
        return True
    if _starts_as("program_signatures", content):
        return False
    if re.search(_PHP, content):
        return True
    if _starts_as("data_signatures", content):
        return is_executable and _has_line_of_code(content)
    return is_executable or bool(re.match(_OPENS_AS_TEXT, content)) or _has_line_of_code(content)


def _has_line_of_code(content: bytes) -> bool:
    lines = re.finditer(_LINE, b"\n%s\n" % content.replace(b"\0", b""))  # as a shell reads it
    return any(re.search(_STATEMENT, line[1]) for line in lines)


def _starts_as(kind: str, content: bytes) -> bool:
    return bool(re.match("|".join(rule("review")[kind]).encode(), content, re.DOTALL))


def _is_utf_8(content: bytes) -> bool:
    try:
        content.decode()
    except UnicodeDecodeError:
        return False
    return True
