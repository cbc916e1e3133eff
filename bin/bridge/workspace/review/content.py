"""Reads text in any encoding without losing a byte of it."""

import codecs
import re
import unicodedata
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
# Read as UTF-16, plain code would look like Chinese. Kana have a "0" in every other byte.
_PLAIN_CODE = rb"[a-z]{2}[ (.][ -/1-~]{5}"
_CHANCE_SHARE = 0.01
_UNPRINTABLE = "[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)"
_AS_LATIN_1 = {0xDC00 + byte: byte for byte in range(128, 256)}

Contents = Mapping[str, bytes]  # by blob


class Text(NamedTuple):
    text: str
    encoding: str


def decode(content: bytes) -> Text:
    """As a reviewer is shown it: characters that do not print are spelled out."""
    text, encoding = as_text(content)
    return Text(re.sub(_UNPRINTABLE, lambda match: ascii(match[0])[1:-1], text), encoding)


def as_text(content: bytes) -> Text:
    return wide_text(content) or _narrow(content)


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


def wide_text(content: bytes) -> Text | None:
    """The content as UTF-16 or UTF-32, if it is that."""
    readings = filter(None, (_read_as(encoding, content) for encoding in _WIDE))
    likeliest = max(readings, key=lambda reading: len(reading.text.encode("ascii", "ignore")), default=None)
    if likeliest is None:
        return None
    # Long Chinese text holds a few such runs by chance. They are shown beside it, in case they are no chance.
    plain = [run.decode() for run in re.findall(rb"[ -~]{8,}", content) if re.search(_PLAIN_CODE, run)]
    if sum(map(len, plain)) > _CHANCE_SHARE * len(content):
        return None
    return Text(likeliest.text, f"{likeliest.encoding}, with the ASCII bytes {plain}") if plain else likeliest


def _read_as(encoding: str, content: bytes) -> Text | None:
    is_marked = content.startswith(_WIDE[encoding])
    if not is_marked and b"\0" not in content:
        return None
    try:
        text = content.removeprefix(_WIDE[encoding]).decode(encoding)
    except UnicodeDecodeError:
        return None
    is_text = is_marked or re.match("[\t\n\r -~]{8}", text) or _is_writing(text)
    return Text(text, encoding) if is_text and "\0" not in text else None


def _is_writing(text: str) -> bool:
    """In any script. Other bytes soon read as a control character, or as one that Unicode does not define."""
    characters = set(text) - set("\t\n\r\f")
    is_defined = all(unicodedata.category(each) not in ("Cc", "Cn", "Co") or each > "\uffff" for each in characters)
    return is_defined and bool(re.search("[\t\n -~]", text))


def _narrow(content: bytes) -> Text:
    with suppress(UnicodeDecodeError):
        return Text(content.decode(), UTF_8)
    with suppress(UnicodeDecodeError):
        if re.search("[\u3041-\u30ff]{2}", text := content.decode("cp932")):
            return Text(text, "Shift-JIS")
    return Text(content.decode(errors="surrogateescape").translate(_AS_LATIN_1), "not UTF-8, read as Latin-1")
