"""Finds a piece of code in a file by its words and signs, however it is laid out and whatever it leaves out."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from bridge.workspace.review.listing import split_lines

MARKED_GAP, UNMARKED_GAP = 2000, 120  # tokens that an ellipsis, and a bare line break, may stand for
_CUT_LENGTH = 24  # a quote this long may stop in the middle of a word
_TOKEN = r"[A-Za-z0-9_]+|\S"
_ELLIPSIS = r"/\*\s*(?:\.{3}|…)[^*\n]*\*/|<(?:\.{3}|…)>|\.{3,}|[…⋯⋮]"
_STRING = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
_STRING_START = r"""\s*(?:\+\s*)?[fbr]?["']"""
_LEADER = r"\s*(?:#+:?|//[/!]?|--|[*>)])"  # of a comment's line, or the end of brackets that only wrap
_PLAIN = str.maketrans(dict.fromkeys("'`‘’“”„«»", '"') | dict.fromkeys("‐‑–—−", "-") | {"\ufeff": " ", "\u200b": " "})
_DEPTH = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)


class Step(NamedTuple):
    token: str
    gap: int = 0  # how many of the file's tokens may come before it
    is_cut: bool = False  # the file's word may be longer


class Source:
    """A file's tokens. `comment` is the pattern that starts a comment in its language."""

    def __init__(self, text: str, comment: str) -> None:
        self.lines, self.comment = split_lines(text), comment
        self._rows = [tokens_of(line) for line in self.lines]
        self._tokens = [token for row in self._rows for token in row]
        self._row_ends = list(accumulate(map(len, self._rows)))

    def find(self, steps: Sequence[Step]) -> list[range]:
        """The runs of line numbers that hold these steps."""
        starts = {at + 1: at for at in self._positions(steps[0])} if steps else {}  # by where each match has got to
        depths = list(accumulate(_DEPTH.get(step.token, 0) for step in steps))
        for index, step in enumerate(steps[1:]):
            if not starts:
                break
            still_open = depths[index] if min(depths[index:]) < depths[index] else 0
            starts = dict(self._leap(starts, step, still_open) if step.gap else self._advance(starts, step))
        ends = {start: end for end, start in sorted(starts.items(), reverse=True)}
        return [range(self._line(start), self._line(end - 1) + 1) for start, end in sorted(ends.items())]

    def _line(self, position: int) -> int:
        return bisect(self._row_ends, position) + 1

    def _positions(self, step: Step) -> list[int]:
        return [
            at for at, token in enumerate(self._tokens) if token == step.token or (step.is_cut and _fits(step, token))
        ]

    def _advance(self, starts: dict[int, int], step: Step) -> Iterator[tuple[int, int]]:
        for position, start in starts.items():
            at: int | None = position
            while at is not None and at < len(self._tokens):
                if _fits(step, self._tokens[at]):
                    yield at + 1, start
                at = self._layout.get(at)

    def _leap(self, starts: dict[int, int], step: Step, still_open: int) -> Iterator[tuple[int, int]]:
        """A gap inside brackets stays inside them, so that `f(...) -> str` cannot end in the next function."""
        reached = sorted(starts)
        for at in self._positions(step):
            if (index := bisect(reached, at)) and at - (last := reached[index - 1]) <= step.gap:
                depths = accumulate(_DEPTH.get(self._tokens[n], 0) for n in range(last, at))
                if still_open <= 0 or all(depth > -still_open for depth in depths):
                    yield at + 1, starts[last]

    @cached_property
    def _layout(self) -> dict[int, int]:
        """From the first token to the end of each run that is dropped when wrapped lines are put on one."""
        runs: dict[int, int] = {}
        string_end = None
        for line, row, end in zip(self.lines, self._rows, self._row_ends, strict=True):
            start, code = end - len(row), tokens_of(without_comment(line, self.comment))
            code_end = start + len(code)
            if code_end < end:
                runs[code_end] = end
            if code and code[-1] in ",;\\(":
                runs[code_end - 1] = code_end
            if leader := re.match(_LEADER, line):
                text_start = start + len(tokens_of(leader[0]))
                runs |= {start: text_start} | ({text_start: end} if not code and text_start < end else {})
            if string_end is not None and (opening := re.match(_STRING_START, line)):
                runs[string_end] = start + len(tokens_of(opening[0]))
            closing = re.search(r'"[+\\]?$', "".join(code[-2:]))
            string_end = code_end - len(closing[0]) if closing else None
        commas = (at for at, token in enumerate(self._tokens[:-1]) if token == "," and self._tokens[at + 1] in ")]}")
        return runs | {at: at + 1 for at in commas}


def tokens_of(text: str) -> list[str]:
    """All quotation marks are one token, as are all dashes."""
    return re.findall(_TOKEN, unicodedata.normalize("NFC", text).translate(_PLAIN))


def without_comment(line: str, comment: str) -> str:
    found = re.finditer(rf"{_STRING}|(?<!\S)(?P<comment>{comment})", line)
    return next((line[: match.start()] for match in found if match["comment"]), line)


def exact_steps(code: str) -> list[Step]:
    return [Step(token) for token in tokens_of(code)]


def loose_steps(code: str) -> list[Step]:
    """With a gap at each ellipsis and line break, and without the signs that only end a line or a list."""
    steps: list[Step] = []
    gap = 0
    for line in code.split("\n"):
        for index, piece in enumerate(pieces := re.split(_ELLIPSIS, line.rstrip().rstrip(";,\\"))):
            gap = MARKED_GAP if index else gap
            for token in tokens_of(re.sub(r",(?=\s*[)\]}])", "", piece)):
                steps.append(Step(token, gap))
                gap = 0
            if index < len(pieces) - 1 and re.search(r"[A-Za-z_]$", piece):
                steps[-1] = steps[-1]._replace(is_cut=True)
        gap = gap or UNMARKED_GAP
    if steps and len(code) >= _CUT_LENGTH and re.search(r"[A-Za-z_]$", code):
        steps[-1] = steps[-1]._replace(is_cut=True)
    return steps


def _fits(step: Step, token: str) -> bool:
    return token.startswith(step.token) if step.is_cut else token == step.token
