"""Checks each finding against the version that was reviewed."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from bridge.jobs.results.cited_paths import CitedPath, files_meant, read_path
from bridge.jobs.results.findings import Finding
from bridge.jobs.results.quotes import Reading, comment_start, readings
from bridge.jobs.results.tokens import Source
from bridge.workspace.objects import BLOB_BYTES
from bridge.workspace.review.listing import marked_lines
from bridge.workspace.root import Workspace

Reader = Callable[[str], str | None]
MOST_CANDIDATES = 200
_NEARBY_LINES = 3
_TELLING_WORDS = 3


class Files(NamedTuple):
    """Where to look for a file that is cited by less than its path."""

    listings: Mapping[str, str] = {}  # what the reviewer was shown, by path
    new_names: Mapping[str, str] = {}  # of renamed files, by the old name
    everything: Callable[[], Iterable[str]] = tuple


NO_FILES = Files()


class _Place(NamedTuple):
    path: str
    lines: range  # empty for a whole file
    deleted: bool = False
    is_changed: bool = False
    looseness: int = 0
    cited: int | None = None

    @property
    def distance(self) -> int:
        """From the line that was cited."""
        return max(self.lines.start - self.cited, self.cited - self.lines.stop + 1, 0) if self.cited else 0

    @property
    def is_as_cited(self) -> bool:
        return self.cited is not None and self.cited in self.lines


def read_from_disk(workspace: Workspace) -> Reader:
    def read(path: str) -> str | None:
        try:
            file = (workspace.root / path).resolve()
            readable = file.is_relative_to(workspace.root) and file.is_file() and file.stat().st_size <= BLOB_BYTES
            return file.read_bytes().decode(errors="replace") if readable else None
        except (OSError, ValueError, RuntimeError):  # the path is a model's word
            return None

    return read


def files_on_disk(workspace: Workspace) -> Files:
    listing = ("ls-files", "-z", "--cached", "--others", "--exclude-standard")
    return Files(everything=lambda: workspace.git.fields(*listing) if workspace.git_folder else ())


def ground(
    findings: Sequence[Finding],
    workspace: Workspace,
    read: Reader,
    read_old: Reader = lambda _: None,
    files: Files = NO_FILES,
) -> list[Finding]:
    return list(map(_Grounder(workspace, read, read_old, files).ground, findings))


class _Grounder:
    def __init__(self, workspace: Workspace, read: Reader, read_old: Reader, files: Files) -> None:
        self._workspace, self._files = workspace, files
        self._everything = cache(lambda: list(files.everything()))

        @lru_cache(maxsize=8)
        def source(path: str, is_old: bool) -> Source | None:
            text = (read_old if is_old else read)(path)
            return None if text is None else Source(text, comment_start(path))

        self._source = source

    def ground(self, finding: Finding) -> Finding:
        quote = (finding.quote or "").strip()
        if not finding.path and not quote:
            return finding._replace(grounded=None)
        cited = read_path(finding.path, self._workspace) if finding.path else CitedPath([])
        line = cited.line if finding.line is None else finding.line
        for paths in self._candidates(cited):
            found = [self._by_quote(path, quote, line) if quote else self._by_line(path, line) for path in paths]
            places = [place for place in found if place]
            if len(places) > 1 and quote:
                places = [place for place in places if place.is_as_cited] or places
            if len(places) == 1:
                (place,) = places
                line = place.cited if place.is_as_cited else next(iter(place.lines), None)
                return finding._replace(path=place.path, line=line, grounded=True, deleted=place.deleted)
            if places:
                break
        return finding._replace(grounded=False)

    def _candidates(self, cited: CitedPath) -> Iterator[Sequence[str]]:
        """Groups of files, the likeliest first. A finding must fit exactly one file of a group."""
        listings, new_names, _ = self._files
        if not cited.spellings:
            yield list(listings)[:MOST_CANDIDATES]
            return
        changed = list(dict.fromkeys(new_names.get(path, path) for path in files_meant(cited, [*listings, *new_names])))
        for name in cited.spellings:
            yield from ([path] for path in (new_names.get(name, name), name) if path in listings)
        yield from ([name] for name in cited.spellings if name not in listings)
        yield changed
        if len(others := files_meant(cited, self._everything())) <= MOST_CANDIDATES:
            yield others

    def _by_line(self, path: str, line: int | None) -> _Place | None:
        new = self._source(path, False)
        if not (source := new or self._source(path, True)):
            return None
        if line is None:
            return _Place(path, range(0), not new)
        is_there = 1 <= line <= len(source.lines)
        if is_there or line in marked_lines(self._files.listings.get(path, ""), "-"):
            return _Place(path, range(line, line + 1), not (new and is_there), cited=line)
        return None

    def _by_quote(self, path: str, quote: str, line: int | None) -> _Place | None:
        if not (self._source(path, False) or self._source(path, True)):
            return None
        places: list[_Place] = []
        for looseness, reading in enumerate(readings(quote, comment_start(path))):
            found = [p._replace(looseness=looseness, cited=line or reading.line) for p in self._places(path, reading)]
            places += found if _is_telling(reading, found) else filter(_is_nearby, found)
            if any(place.is_as_cited for place in places):
                break
        return min(places, key=_rank, default=None)

    def _places(self, path: str, reading: Reading) -> list[_Place]:
        new, old, listing = self._source(path, False), self._source(path, True), self._files.listings.get(path)
        now = new.find(reading.steps) if new else []
        before = old.find(reading.removed or reading.steps) if old else []
        if reading.removed and not (before and (now or not reading.steps)):
            return []
        added, removed = marked_lines(listing or "", "+"), marked_lines(listing or "", "-")
        places = [_Place(path, lines, False, not added.isdisjoint(lines)) for lines in now]
        if listing is None:
            gone = before if len(before) > len(now) else []
        else:
            gone = [lines for lines in before if not removed.isdisjoint(lines)]
        if reading.removed and not gone and new:  # marked as removed, though it is still there
            return places or [_Place(path, lines) for lines in new.find(reading.removed)]
        return places + [_Place(path, lines, True, not any(p.is_changed for p in places)) for lines in gone]


def _is_telling(reading: Reading, places: Sequence[_Place]) -> bool:
    """`}` and `return ...` fit so much that they say nothing unless the line number agrees."""
    words = sum(step.token[0].isalnum() or step.token[0] == "_" for step in reading.steps or reading.removed or ())
    return words >= (1 if reading.is_whole or len(places) == 1 else _TELLING_WORDS)


def _is_nearby(place: _Place) -> bool:
    return place.cited is not None and place.distance <= _NEARBY_LINES


def _rank(place: _Place) -> tuple[bool, int, bool, bool, int, bool]:
    """A line that was removed and added again, as when it is indented, counts as removed only by its exact number."""
    if place.is_as_cited:
        return False, place.looseness, place.deleted, False, 0, False
    is_back = place.deleted and not place.is_changed
    return True, place.looseness, is_back, not (_is_nearby(place) or place.is_changed), place.distance, place.deleted
