"""Writes a model's text as GitHub Markdown that shows it, and does nothing else."""

import re
from collections.abc import Iterator
from itertools import groupby

from bridge.system.text import clip, fenced, redact, visible

_FENCED = r"(?ms)^[ \t]*(?P<fence>`{3,})[^`\n]*\n(?P<code>.*?)\n[ \t]*(?P=fence)`*[ \t]*$"
_CODE_SPAN = r"(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)"
# GitHub makes mentions, links, emoji and formulas of such words even when they are escaped, but not in code.
_ACTIVE = r"(?i)@|#\d|\bGH-\d|://|www\.|:[\w+-]+:|\$"


def prose(text: str, limit: int) -> str:
    """Paragraphs, line breaks and code stay. All other markup is shown as it was typed."""
    text, blocks, position = _cleaned(text, limit), [], 0
    for found in re.finditer(_FENCED, text):
        blocks += [_lines(text[position : found.start()]), fenced("", found["code"])]
        position = found.end()
    return "\n\n".join(filter(None, [*blocks, _lines(text[position:])]))


def phrase(text: str, limit: int) -> str:
    return _line(" ".join(_cleaned(text, limit).split()))


def code(text: str, limit: int) -> str:
    return _span(_cleaned(text, limit).replace("\n", "\\n"))


def block(label: str, text: str, limit: int) -> str:
    return fenced(label, _cleaned(text, limit).strip("\n"))


def _cleaned(text: str, limit: int) -> str:
    return clip(visible(redact(text)), limit)


def _lines(text: str) -> str:
    return "\n".join(_line(line.strip()) for line in text.split("\n")).strip("\n")


def _line(text: str) -> str:
    """Pieces of code that touch become one, since their backticks would run together."""
    runs = ((is_code, "".join(piece for _, piece in run)) for is_code, run in groupby(_pieces(text), lambda p: p[0]))
    line = "".join(_span(run) if is_code else re.sub(r"[\\`*_\[\]<>&|~#]", r"\\\g<0>", run) for is_code, run in runs)
    return re.sub(r"^(\d+(?=[.)])|(?=[-+=:/]))", r"\1\\", line)


def _pieces(text: str) -> Iterator[tuple[bool, str]]:
    """Each with whether it is to be shown as code."""
    position = 0
    for found in re.finditer(_CODE_SPAN, text):
        yield from _words(text[position : found.start()])
        yield True, found[2]
        position = found.end()
    yield from _words(text[position:])


def _words(text: str) -> Iterator[tuple[bool, str]]:
    return ((bool(re.search(_ACTIVE, word)), word) for word in re.findall(r"\s+|\S+", text))


def _span(text: str) -> str:
    ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{ticks} {text} {ticks}" if "`" in text or not text else f"{ticks}{text}{ticks}"
