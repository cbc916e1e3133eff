"""Keeps text from users and models as text: decoded, bounded, and free of escapes and secrets."""

import os
import re
from collections.abc import Sequence
from functools import cache
from typing import BinaryIO

from bridge.system.errors import BridgeError

# Terminal controls, line separators, direction overrides, and the lone surrogates that stand for undecodable bytes.
_UNSAFE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
_SECRET_NAME = "KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL"
_LONGEST_SECRET = 4 * 2**10
_SHORTEN = "Shorten it."
BAR = "│ "
REDACTED = "[redacted]"


def read_text(source: BinaryIO, name: str, limit: int) -> str:
    """Reads a file as people save it: UTF-8, with or without a byte-order mark, with either line ending."""
    return _as_text(_read_at_most(source, name, limit, _SHORTEN), name)


def read_file(path: "os.PathLike[str] | str", limit: int) -> str:
    return _as_text(read_bytes(path, limit), os.fspath(path))


def read_bytes(path: "os.PathLike[str] | str", limit: int, remedy: str = _SHORTEN) -> bytes:
    """`remedy` is for a file that is over the limit."""
    try:
        with open(path, "rb") as source:
            return _read_at_most(source, os.fspath(path), limit, remedy)
    except OSError as error:
        raise BridgeError(f"Cannot read {path}: {error.strerror}", "Check the path.") from None


def _read_at_most(source: BinaryIO, name: str, limit: int, remedy: str) -> bytes:
    data = source.read(limit + 1)
    if len(data) > limit:
        raise BridgeError(f"{name} is larger than the limit of {size(limit)}", remedy)
    return data


def _as_text(data: bytes, name: str) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BridgeError(f"{name} is not UTF-8 text (byte {error.start})", "Save it as UTF-8.") from None
    if "\0" in text:
        raise BridgeError(f"{name} is binary or UTF-16, not UTF-8 text", "Save it as UTF-8.")
    return re.sub("\r\n?", "\n", text)


def visible(text: str) -> str:
    """Spells out what a terminal would obey rather than show."""
    if text.isprintable():
        return text
    return re.sub(_UNSAFE, lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def encodable(text: str) -> str:
    """Spells out lone surrogates, which JSON and file names may hold but UTF-8 and SQLite cannot."""
    return text.encode("utf-8", "backslashreplace").decode()


def one_line(text: str, limit: int) -> str:
    line = " ".join(text[: limit * 8].split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def clip(text: str, limit: int) -> str:
    """Keeps the head and the tail, and says how much is gone."""
    if len(text) <= limit:
        return text
    half = limit // 2
    return _around_gap(text[:half], len(text) - 2 * half, text[-half:])


def redact(text: str) -> str:
    """Removes this process's own secrets and whatever looks like a credential. Every line keeps its number."""
    from bridge.system.credentials import credential_spans  # late: `status` and idle hooks redact nothing

    for value in _own_secrets():
        text = text.replace(value, REDACTED + "\n" * value.count("\n"))
    pieces, position = [], 0
    for start, end in credential_spans(text):
        pieces += [text[position:start], REDACTED, "\n" * text.count("\n", start, end)]
        position = end
    return "".join([*pieces, text[position:]])


def redacted_clip(text: str, limit: int) -> str:
    """As `clip` after `redact`, so that the cut leaves no half of a secret, but without reading all of a huge text."""
    half, read = limit // 2, limit // 2 + _LONGEST_SECRET
    if len(text) <= 2 * read:
        return clip(redact(text), limit)
    return _around_gap(redact(text[:read])[:half], len(text) - 2 * half, redact(text[-read:])[-half:])


def _around_gap(head: str, missing: int, tail: str) -> str:
    return f"{head}\n[… {missing} characters left out …]\n{tail}"


@cache
def _own_secrets() -> list[str]:
    """Longest first, since one may hold another. The path of a key file is no secret."""
    named = (value for name, value in os.environ.items() if re.search(_SECRET_NAME, name, re.IGNORECASE))
    return sorted((value for value in named if len(value) >= 8 and not os.path.exists(value)), key=len, reverse=True)


def continued(text: str, mark: str = BAR) -> str:
    """Puts a mark before every line but the first, so that none can pose as a line of whoever quotes the text."""
    return re.sub("\r\n|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]", f"\n{mark}", text)


def fenced(label: str, text: str) -> str:
    """Wraps text as labelled data for a prompt, in a fence that the text itself cannot close."""
    fence = "`" * max(3, max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence}{label}\n{text}\n{fence}"


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def size(count: int) -> str:
    return f"{count / 2**20:.3g} MiB" if count >= 2**20 else f"{count / 2**10:.4g} KiB"


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "s")


def listed(names: Sequence[str], most: int = 10) -> str:
    """On one line, though a file's name may hold a line break."""
    shown = visible(", ".join(names[:most])).replace("\n", "\\n")
    return shown + (f" and {len(names) - most} more" if len(names) > most else "")
