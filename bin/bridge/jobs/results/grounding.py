"""Checks each finding against the version that was reviewed."""

import re
from bisect import bisect
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate

from bridge.jobs.results.findings import Finding
from bridge.workspace.objects import BLOB_BYTES
from bridge.workspace.review.listing import split_lines
from bridge.workspace.root import Workspace

Reader = Callable[[str], str | None]
_LISTING_PREFIX = r"(?m)^\s*(\d+ [-+ ]|[-+])"


def read_from_disk(workspace: Workspace) -> Reader:
    def read(path: str) -> str | None:
        try:
            file = (workspace.root / path).resolve()
            readable = file.is_relative_to(workspace.root) and file.is_file() and file.stat().st_size <= BLOB_BYTES
            return file.read_bytes().decode(errors="replace") if readable else None
        except (OSError, ValueError, RuntimeError):  # the path is a model's word
            return None

    return read


def ground(
    findings: Sequence[Finding], workspace: Workspace, read: Reader, read_old: Reader = lambda _: None
) -> list[Finding]:
    read, read_old = cache(read), cache(read_old)
    return [_ground(finding, workspace, read, read_old) for finding in findings]


def _ground(finding: Finding, workspace: Workspace, read: Reader, read_old: Reader) -> Finding:
    quote = (finding.quote or "").strip()
    if not finding.path:
        return finding._replace(grounded=False if quote else None)
    path = workspace.relative(finding.path) or finding.path
    for reader, deleted in ((read, False), (read_old, True)):
        if (text := reader(path)) is None:
            continue
        lines = split_lines(text)
        if quote:
            places = _places(lines, quote) or _places(lines, re.sub(_LISTING_PREFIX, "", quote))
            if not places:
                continue
            return finding._replace(path=path, line=_nearest(places, finding.line), grounded=True, deleted=deleted)
        in_range = finding.line is None or 1 <= finding.line <= len(lines)
        return finding._replace(path=path, grounded=in_range, deleted=deleted)
    return finding._replace(grounded=False)


def _places(lines: Sequence[str], quote: str) -> list[range]:
    """The runs of line numbers that hold the quote, white space aside."""
    wanted = "".join(quote.split())
    packed = ["".join(line.split()) for line in lines]
    ends = list(accumulate(map(len, packed)))
    starts = [match.start() for match in re.finditer(re.escape(wanted), "".join(packed))] if wanted else []
    return [range(bisect(ends, at) + 1, bisect(ends, at + len(wanted) - 1) + 2) for at in starts]


def _nearest(places: Sequence[range], line: int | None) -> int:
    if line is not None and any(line in place for place in places):
        return line
    return min((place.start for place in places), key=lambda start: abs(start - (line or 0)))
