"""Tells text from binary by what a file holds, and reads text in any encoding without losing a byte of it."""

import codecs
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from fnmatch import translate
from functools import cache
from typing import NamedTuple

from bridge.system.rules import rule
from bridge.workspace.objects import BLOB_BYTES, FileChange, Objects

UTF_8 = "UTF-8"
_WIDE = {
    "UTF-32-LE": codecs.BOM_UTF32_LE,
    "UTF-32-BE": codecs.BOM_UTF32_BE,
    "UTF-16-LE": codecs.BOM_UTF16_LE,
    "UTF-16-BE": codecs.BOM_UTF16_BE,
}
# Read as UTF-16, plain code behind a byte-order mark would look like Chinese. Kana have a "0" in every other byte.
_PLAIN_CODE = rb"[a-z]{2}[ (.][ -/1-~]{5}"
_CONTROLS = bytes([*range(1, 8), *range(14, 27), *range(28, 32)])
_CONTROL_SHARE = 0.02  # compressed data has 0.09, and text has none
_FEWEST_RUNS = 16
_UNPRINTABLE = "[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)"
_AS_LATIN_1 = {0xDC00 + byte: byte for byte in range(128, 256)}

Contents = Mapping[str, bytes]  # by blob


class Text(NamedTuple):
    text: str
    encoding: str


def decode(content: bytes) -> Text:
    """As a reviewer is shown it: characters that do not print are spelled out."""
    text, encoding = _wide(content) or _narrow(content)
    return Text(re.sub(_UNPRINTABLE, lambda match: ascii(match[0])[1:-1], text), encoding)


def is_binary(change: FileChange, contents: Contents) -> bool:
    """Every version must be binary, and no name a text file's: a script runs with any bytes in a comment."""
    is_named_text = any(is_named(name, kind) for name in names_of(change) for kind in ("source", "other_text"))
    held = [contents[blob] for blob in change.blobs() if contents[blob]]
    return not is_named_text and bool(held) and all(map(holds_binary, held))


def read_contents(objects: Objects, blobs: Iterable[str]) -> Contents:
    """A blob over BLOB_BYTES is cut a little after that."""
    contents = {}
    with objects.reading() as chunks:
        for blob in set(blobs):
            head = bytearray()
            for chunk in chunks(blob):
                head += chunk if len(head) <= BLOB_BYTES else b""
            contents[blob] = bytes(head)
    return contents


def names_of(change: FileChange) -> Sequence[str]:
    return [change.renamed_from, change.path] if change.renamed_from else [change.path]


def is_named(path: str, kind: str) -> bool:
    """Whether the file's name is in that list of rules/review.json."""
    return bool(_names(kind).match(path.rpartition("/")[2].lower()))


@cache
def _names(kind: str) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, rule("review")[kind])))


def holds_binary(content: bytes) -> bool:
    """A NUL proves nothing, nor does a long run of them: both are easily added to source."""
    if b"\0" not in content or content.startswith(b"#!") or _wide(content):
        return False
    needed = _CONTROL_SHARE * (len(content) - content.count(0))
    controls = len(content) - len(content.translate(None, _CONTROLS))
    # Tables of small numbers, as in a compiled translation, have many short runs of NULs.
    return controls >= needed or controls + re.subn(b"\0\0+", b"", content)[1] >= max(needed, _FEWEST_RUNS)


def _wide(content: bytes) -> Text | None:
    for encoding, mark in _WIDE.items():
        # With no mark, it is known by a start in ASCII.
        start = content[: 8 * len(mark)].decode(encoding, "replace")
        is_likely = content.startswith(mark) or re.fullmatch("[\t\n\r -~]{8}", start)
        if is_likely and not re.search(_PLAIN_CODE, content):
            with suppress(UnicodeDecodeError):
                if "\0" not in (text := content.removeprefix(mark).decode(encoding)):
                    return Text(text, encoding)
    return None


def _narrow(content: bytes) -> Text:
    with suppress(UnicodeDecodeError):
        return Text(content.decode(), UTF_8)
    with suppress(UnicodeDecodeError):
        if re.search("[\u3041-\u30ff]{2}", text := content.decode("cp932")):
            return Text(text, "Shift-JIS")
    return Text(content.decode(errors="surrogateescape").translate(_AS_LATIN_1), "not UTF-8, read as Latin-1")
