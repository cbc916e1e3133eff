"""Diffs as numbered lines: what a job changed or reviewed, what a merge would write, and what a commit holds."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, TypedDict

from bridge.jobs.changes.record import load_change
from bridge.store.jobs import Job, children_of, get_document
from bridge.system.text import clip, visible
from bridge.workspace.objects import BLOB_BYTES, FileChange, Objects
from bridge.workspace.review.listing import list_changes, list_document

MOST_FILES = 300
MOST_LINES = 20_000
LINE_CHARACTERS = 20_000


class FileDiffJson(TypedDict):
    path: str
    how: str | None  # the remark in the listing's heading, such as "binary"
    added: int
    removed: int
    lines: list[tuple[int | None, str, str]]
    lines_left_out: int


class DiffJson(TypedDict):
    files: list[FileDiffJson]
    files_left_out: int


class DiffWindow(NamedTuple):
    """Which part of a long diff is wanted."""

    skip: int = 0  # files
    path: str | None = None  # only this file, named as the page was told
    skip_lines: int = 0

    def of(self, paths: Sequence[str]) -> Sequence[str]:
        return [path for path in paths if visible(path) == self.path] if self.path else paths[self.skip :][:MOST_FILES]


def diff_of_job(job: Job, window: DiffWindow, cited: Collection[str] = (), *, renames: bool = False) -> DiffJson:
    """If not all of a review's files fit, the `cited` ones come first."""
    if change := load_change(job.id):
        return diff_of_changes(change.objects, change.files, window, renames=renames)
    reviewed = [get_document(each.id, "listings") for each in (job, *children_of(job.id))]
    listings = {path: listing for each in reversed(reviewed) for path, listing in (each or {}).items()}
    fits = len(listings) <= MOST_FILES and sum(listing.count("\n") for listing in listings.values()) <= MOST_LINES
    paths = sorted(listings, key=lambda path: not fits and path not in cited)
    return _diff({path: listings[path] for path in window.of(paths)}, len(paths), window)


def diff_of_changes(
    objects: Objects, changes: Sequence[FileChange], window: DiffWindow, *, renames: bool = True
) -> DiffJson:
    by_path = {change.path: change for change in (_with_renames(objects, changes) if renames else changes)}
    files = [by_path[path] for path in window.of(list(by_path))]
    sizes = objects.sizes(blob for file in files for blob in file.blobs()) if files else {}
    readable, room = [], 2 * BLOB_BYTES
    for file in files:
        if file.blobs() and (needed := sum(sizes.get(blob, 0) for blob in file.blobs())) <= room:
            readable.append(file)
            room -= needed
    listings = {file.path: " (too large, or a submodule)" for file in files}
    for file, listing in zip(readable, list_changes(objects, readable) if readable else (), strict=True):
        listings[file.path] = listing or f" ({f'renamed from {file.renamed_from}, ' * bool(file.renamed_from)}binary)"
    return _diff(listings, len(by_path), window)


def _with_renames(objects: Objects, changes: Sequence[FileChange]) -> Sequence[FileChange]:
    gone = {change.path: change.before for change in changes if change.blobs() and not change.after}
    new = {change.path: change.after for change in changes if change.blobs() and not change.before}
    paired = objects.compare(objects.tree(gone), objects.tree(new), renames=True) if gone and new else []
    renames = {change.path: change for change in paired if change.renamed_from}
    old_names = {change.renamed_from for change in renames.values()}
    return [renames.get(change.path, change) for change in changes if change.path not in old_names]


def _diff(listings: Mapping[str, str], count: int, window: DiffWindow) -> DiffJson:
    files, room = [], MOST_LINES
    for path, listing in listings.items():
        files.append(_file(path, listing, window.skip_lines, room))
        room -= len(files[-1]["lines"])
    return {"files": files, "files_left_out": 0 if window.path else max(0, count - window.skip - len(files))}


def _file(path: str, listing: str, skip: int, room: int) -> FileDiffJson:
    heading, *rows = listing.split("\n")
    how = re.search(r" \((.*)\)$", heading.removeprefix(list_document(path, "")))
    lines = list(map(_line, rows))
    return {
        "path": path,
        "how": how[1] if how else None,
        "added": sum(sign == "+" for _, sign, _ in lines),
        "removed": sum(sign == "-" for _, sign, _ in lines),
        "lines": lines[skip : skip + room],
        "lines_left_out": max(0, len(lines) - skip - room),
    }


def _line(row: str) -> tuple[int | None, str, str]:
    """Splits a row of a listing into line number, sign and text. A gap between two hunks has no number."""
    if row.startswith("…"):
        return None, "…", row[1:].strip()
    number, _, rest = row.partition(" ")
    return int(number), rest[:1], clip(rest[1:], LINE_CHARACTERS)
