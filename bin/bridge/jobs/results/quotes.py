"""Reads a finding's quote as models write one: wrapped in marks, numbered, shortened, or with a remark."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from bridge.jobs.results.tokens import Step, exact_steps, loose_steps, without_comment

_FENCE = r"(?s)(```+|~~~+)(?:[\w+#. -]*\n)?(.*?)\s*(?:\1.*)?"
_CODE_SPAN = r"(?s)(`+)(.+?)\1(?!`)"
_BETWEEN_SPANS = r"(?:[\W\d]|and|then|later|vs|[oi]n|at|lines?)*"
_IN_MARKS = r"""(?s)(?:["'`“‘«]|\*\*)(.+?)(?:["'`”’»]|\*\*)"""
_NUMBER = r"(?:\S+\.\w+:|[Ll]ines? |L)?(?P<number>\d{1,9})(?:[-–]\d+)?(?:\s*[:|│→]|\.?(?=\s|$)|(?=[-+]))"
_PREFIX = rf"\s*(?:>+ )?(?:(?P<early>[-+])\s*(?=\d+[\s:|]))?(?:{_NUMBER})?\s*(?P<mark>[-+])?"
_HEADER = r"\s*(?:diff --git |index \w+\.\.|--- \S|\+\+\+ \S|### \S.*\)$|\\ No newline|@@ )"
_DOTS = r"(?:\.{3}|…)"
_LEFT_OUT = rf"\s*(?:(?:#|//|--|/\*|<!--)\s*[\[(]?{_DOTS}.*|[\[(]{_DOTS}[\])]\s*|{_DOTS} ?\(?[a-z\d ]+\)? ?{_DOTS})"
_REMARK = r"<-{2,}\s|←|\(lines? \d+[-–\d]*\)\s*$|/\*(?=\s.*\*/\s*$)|<!--(?=.*-->\s*$)"


class Reading(NamedTuple):
    """What the quote may stand for. One that is copied from a diff has lines of both versions."""

    steps: list[Step]
    is_whole: bool = True  # nothing was left out or dropped
    removed: list[Step] | None = None  # the old side, if some lines are marked as removed
    line: int | None = None  # the number in front of it


def comment_start(path: str) -> str:
    """The pattern that opens a comment in this file, or a remark that a reviewer adds to a line."""
    if path.endswith((".py", ".pyi")):  # where // divides
        return rf"#|//(?= [A-Z<]{{2}}| \w+ [a-z]+ \w)|{_REMARK}"
    return rf"#(?!\S)|//|{_REMARK}" + (r"|--\s" if path.endswith((".sql", ".lua", ".hs")) else "")


def readings(quote: str, comment: str) -> list[Reading]:
    """The most literal first."""
    forms = list(dict.fromkeys(_forms(quote.strip().replace("\r\n", "\n"))))
    found = [Reading(exact_steps(form)) for form in forms]
    sides = [_sides(form) for form in forms]
    found += [Reading(exact_steps(new), True, exact_steps(old) if old else None, line) for new, old, line in sides]
    for dropped in (None, _REMARK, comment):
        for new, old, line in (*((form, "", None) for form in forms), *sides):
            steps, removed = (_shortened(side, dropped) for side in (new, old))
            found.append(Reading(steps, False, removed or None, line))
    unique = {(tuple(each.steps), tuple(each.removed or ())): each for each in reversed(found)}
    return [each for each in found if (each.steps or each.removed) and any(each is kept for kept in unique.values())]


def _forms(quote: str) -> Iterator[str]:
    yield quote
    if fence := re.fullmatch(_FENCE, quote):
        yield (quote := fence[2])
    elif quote.startswith("`") and re.fullmatch(_BETWEEN_SPANS, re.sub(_CODE_SPAN, " ", quote)):
        yield "\n...\n".join(code for _, code in re.findall(_CODE_SPAN, quote))
    if inner := re.fullmatch(_IN_MARKS, quote):
        yield (quote := inner[1])
    yield html.unescape(quote)
    yield re.sub(r"""\\(["'`\\nt])""", lambda escape: {"n": "\n", "t": "\t"}.get(escape[1], escape[1]), quote)


def _sides(quote: str) -> tuple[str, str, int | None]:
    """Without line numbers and diff marks: the new side, the old side if it differs, and the first number."""
    rows: list[tuple[str, str]] = []
    numbers = []
    for line in quote.split("\n"):
        if re.match(_HEADER, line):
            rows.append(("", "..."))
        elif prefix := re.match(_PREFIX, line):
            rows.append((prefix["early"] or prefix["mark"] or "", line[prefix.end() :]))
            numbers += [int(prefix["number"])] if prefix["number"] else []
    marks = {mark for mark, _ in rows}
    new = "\n".join(code for mark, code in rows if mark != "-") if "+" in marks or "-" not in marks else ""
    old = "\n".join(code for mark, code in rows if mark != "+") if "-" in marks else ""
    return new, old, numbers[0] if numbers else None


def _shortened(code: str, comment: str | None) -> list[Step]:
    lines = ["..." if re.fullmatch(_LEFT_OUT, line) else line for line in code.split("\n")]
    return loose_steps("\n".join(without_comment(line, comment) if comment else line for line in lines))
