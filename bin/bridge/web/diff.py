"""A job's diff as numbered lines: what it changed, or what it was given to review."""

import re
from typing import TypedDict

from bridge.jobs.changes.record import Change, load_change
from bridge.store.jobs import Job, children_of, get_document
from bridge.system.text import clip
from bridge.workspace.objects import BLOB_BYTES
from bridge.workspace.review.listing import list_changes, list_document

MOST_FILES = 300
MOST_LINES = 20_000
LINE_CHARACTERS = 2000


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


def diff_of(job: Job) -> DiffJson:
    if change := load_change(job.id):
        listings, count = _listings_of(change), len(change.files)
    else:
        reviewed = [get_document(each.id, "listings") for each in (job, *children_of(job.id))]
        listings = next(filter(None, reviewed), {})
        count = len(listings)
    files, room = [], MOST_LINES
    for path, listing in list(listings.items())[:MOST_FILES]:
        files.append(_file(path, listing, room))
        room -= len(files[-1]["lines"])
    return {"files": files, "files_left_out": count - len(files)}


def _listings_of(change: Change) -> dict[str, str]:
    files, objects = change.files[:MOST_FILES], change.objects
    sizes = objects.sizes(blob for file in files for blob in file.blobs()) if files else {}
    readable, room = [], 2 * BLOB_BYTES
    for file in files:
        if file.blobs() and (needed := sum(sizes.get(blob, 0) for blob in file.blobs())) <= room:
            readable.append(file)
            room -= needed
    listings = {file.path: " (too large, or a submodule)" for file in files}
    for file, listing in zip(readable, list_changes(objects, readable) if readable else (), strict=True):
        listings[file.path] = listing or " (binary)"
    return listings


def _file(path: str, listing: str, room: int) -> FileDiffJson:
    heading, *rows = listing.split("\n")
    how = re.search(r" \((.*)\)$", heading.removeprefix(list_document(path, "")))
    lines = list(map(_line, rows))
    return {
        "path": path,
        "how": how[1] if how else None,
        "added": sum(sign == "+" for _, sign, _ in lines),
        "removed": sum(sign == "-" for _, sign, _ in lines),
        "lines": lines[:room],
        "lines_left_out": max(0, len(lines) - room),
    }


def _line(row: str) -> tuple[int | None, str, str]:
    """Splits a row of a listing into line number, sign and text. A gap between two hunks has no number."""
    if row.startswith("…"):
        return None, "…", clip(row[1:].strip(), LINE_CHARACTERS)
    number, _, rest = row.partition(" ")
    return int(number), rest[:1], clip(rest[1:], LINE_CHARACTERS)
