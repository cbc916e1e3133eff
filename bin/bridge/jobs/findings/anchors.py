"""Remembers where a finding points, so that the place is found again after lines have moved. It keeps no code."""

import hashlib
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from bridge.jobs.results.findings import Finding
from bridge.workspace.review.listing import CONTEXT_LINES, split_lines

Read = Callable[[str], str | None]  # a file's text in one version of the project
_ALIKE, _IDENTICAL = 0.5, 0.9  # shares of the surrounding lines


class _Line(NamedTuple):
    number: int
    text: str
    packed: str
    digest: str  # white space aside


class Anchor(NamedTuple):
    """Blank lines are not counted anywhere."""

    code: str = ""  # the cited line's digest; empty for a finding on a whole file
    above: Sequence[str] = ()  # nearest first
    below: Sequence[str] = ()
    quoted_above: int = 0
    quoted_below: int = 0
    copies: int = 1  # of the cited line in the file
    copy: int = 0
    exact: str = ""  # the digest of all these lines with their white space, or of the whole file

    def locate(self, text: str | None, *, is_other_file: bool = False) -> int | None:
        """The number that the cited line has in this text."""
        index = self._index(_lines(text or ""), is_other_file)
        return None if index is None else _lines(text or "")[index].number

    def quoted_lines(self, text: str, *, is_other_file: bool = False) -> set[int]:
        lines = _lines(text)
        if (index := self._index(lines, is_other_file)) is None:
            return set()
        return {line.number for line in lines[max(0, index - self.quoted_above) : index + self.quoted_below + 1]}

    def is_untouched(self, text: str | None) -> bool:
        """Whether the cited line and those around it are as they were."""
        if not self.code:
            return self.exact == _whole(text)
        lines = _lines(text or "")
        index = self._index(lines, is_other_file=False)
        return index is not None and _exact(lines, index) == self.exact

    def is_added_in(self, listing: str) -> bool:
        return any(digest_of("".join(code.split())) == self.code for code in re.findall(r"(?m)^\d+ \+(.*)", listing))

    def has_neighbour_of(self, other: "Anchor") -> bool:
        sides = ((self.above[:2], other.above[:4]), (self.below[:2], other.below[:4]))
        return any(set(ours) & set(theirs) for ours, theirs in sides) or not (self.above or self.below)

    def _index(self, lines: Sequence[_Line], is_other_file: bool) -> int | None:
        places = [index for index, line in enumerate(lines) if line.digest == self.code]
        if not places:
            return None
        if len(places) == self.copies == 1 and not is_other_file:
            return places[0]
        shares = [self._share(lines, index) for index in places]
        best = max(range(len(places)), key=lambda copy: (shares[copy], -abs(copy - self.copy)))
        # With a copy gone, those that are left may all be other places.
        return places[best] if shares[best] >= (_IDENTICAL if len(places) < self.copies else _ALIKE) else None

    def _share(self, lines: Sequence[_Line], index: int) -> float:
        """Near lines weigh more, and one that has only shifted counts half."""
        found = total = 0.0
        for then, now in zip((self.above, self.below), _around(lines, index), strict=True):
            for distance, digest in enumerate(then, 1):
                total += 1 / distance
                found += (1 if now[distance - 1 : distance] == [digest] else 0.5 * (digest in now)) / distance
        return found / total if total else 1


def anchor_of(finding: Finding, read: Read, read_old: Read) -> Anchor | None:
    """None for a finding with no place. One on a deleted line is anchored in the old version of its file."""
    if not finding.path or not finding.grounded:
        return None
    text = read(finding.path)
    lines = _lines((read_old(finding.path) if finding.deleted else text) or "")
    index = next((n for n, line in enumerate(lines) if finding.line and line.number >= finding.line), None)
    if index is None:
        return Anchor(exact=_whole(text))
    quote = finding.quote or ""
    more = len(_lines(quote)) - 1
    down = _quoted(lines[index + 1 : index + 1 + max(0, more)], quote)
    up = _quoted(lines[max(0, index - more + down) : index][::-1], quote)
    copies = [n for n, line in enumerate(lines) if line.digest == lines[index].digest]
    exact = _whole(text) if finding.deleted else _exact(lines, index)
    return Anchor(lines[index].digest, *_around(lines, index), up, down, len(copies), copies.index(index), exact)


def is_untouched(finding: Finding, anchor: Anchor | None, read: Read) -> bool:
    if anchor is None or finding.path is None:
        return False
    return (anchor._replace(code="") if finding.deleted else anchor).is_untouched(read(finding.path))


def digest_of(text: str, length: int = 8) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:length]


@lru_cache(maxsize=8)
def _lines(text: str) -> Sequence[_Line]:
    numbered = enumerate(split_lines(text.removeprefix("\ufeff")), 1)
    return [_Line(n, line, packed, digest_of(packed)) for n, line in numbered if (packed := "".join(line.split()))]


def _around(lines: Sequence[_Line], index: int) -> tuple[list[str], list[str]]:
    above, below = lines[max(0, index - CONTEXT_LINES) : index], lines[index + 1 : index + 1 + CONTEXT_LINES]
    return [line.digest for line in reversed(above)], [line.digest for line in below]


def _exact(lines: Sequence[_Line], index: int) -> str:
    return digest_of("\n".join(line.text for line in lines[max(0, index - CONTEXT_LINES) : index + 1 + CONTEXT_LINES]))


def _whole(text: str | None) -> str:
    return "" if text is None else digest_of("\n".join(line.text for line in _lines(text)))


def _quoted(neighbours: Sequence[_Line], quote: str) -> int:
    packed = "".join(quote.split())
    return next((n for n, line in enumerate(neighbours) if line.packed not in packed), len(neighbours))
