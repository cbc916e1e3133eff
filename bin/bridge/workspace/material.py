"""Gathers what a reviewer is shown, in parts, and accounts for every path that is not shown."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from bridge.system.rules import rule
from bridge.workspace.committed import Committed
from bridge.workspace.listing import list_changes, list_document
from bridge.workspace.objects import BLOB_BYTES, SUBMODULE, FileChange
from bridge.workspace.snapshots import Snapshots
from bridge.workspace.target import PART_BYTES, Target

Trees = Snapshots | Committed
BATCH_BYTES = 4 * 2**20
LOCK_FILE, GENERATED, BINARY, IN_SUBMODULE = "lock file", "generated", "binary", "submodule"
NOT_SOURCE = (LOCK_FILE, GENERATED, BINARY, IN_SUBMODULE)
TOO_LARGE, NO_ROOM = "too large for one part", "over the limit on parts"
DENIED, DENIED_BY_AGENT = "denied by deny_read", "denied by the agent's settings"
_GENERATED_HEADER = r"(?m)^[1-5] [+ ]\W*(@generated\b|Code generated .* DO NOT EDIT)"

Denial = Callable[[str], str | None]  # why a path may not be shown, if it may not


@dataclass
class Part:
    listings: dict[str, str] = field(default_factory=dict)
    old_names: list[str] = field(default_factory=list)
    size: int = 0

    @property
    def paths(self) -> list[str]:
        return [*self.listings, *self.old_names]


@dataclass
class Material:
    """Every changed path ends up either in one part or in `omitted`."""

    max_parts: int
    parts: list[Part] = field(default_factory=list)
    omitted: dict[str, str] = field(default_factory=dict)
    changes: dict[str, FileChange] = field(default_factory=dict)
    tree: str | None = None  # the version that is reviewed

    def add(self, path: str, listing: str) -> None:
        size = len(listing.encode()) + 2
        part = next((part for part in self.parts if part.size + size <= PART_BYTES), None)
        if size > PART_BYTES or (part is None and len(self.parts) == self.max_parts):
            self.omitted[path] = TOO_LARGE if size > PART_BYTES else NO_ROOM
            return
        if part is None:
            self.parts.append(part := Part())
        part.listings[path] = listing
        part.size += size

    def add_old_name(self, path: str, old_name: str) -> None:
        """It fares as the new name does, whose listing tells of the rename."""
        if path in self.omitted:
            self.omitted[old_name] = self.omitted[path]
        else:
            next(part for part in self.parts if path in part.listings).old_names.append(old_name)


def gather_documents(target: Target, max_parts: int, denial: Denial = lambda _: None) -> Material:
    material = Material(max_parts)
    for name, text in target.documents.items():
        if reason := denial(name):
            material.omitted[name] = reason
        else:
            material.add(name, list_document(name, text))
    return material


def gather_change(
    snapshots: Trees, before: str, after: str, max_parts: int, denial: Denial = lambda _: None
) -> Material:
    changes = snapshots.objects.compare(before, after, renames=True)
    material = Material(max_parts, changes={change.path: change for change in changes}, tree=after)
    material.omitted = _not_source(snapshots, changes)
    for change in changes:
        reason = denial(change.path) or (change.renamed_from and denial(change.renamed_from))
        # Agents are often denied lock files only to save tokens, which is no gap in a review.
        if reason and (reason == DENIED or change.path not in material.omitted):
            material.omitted[change.path] = reason
    sizes = snapshots.objects.sizes(blob for change in changes for blob in change.blobs())
    readable = []
    for change in (change for change in changes if change.path not in material.omitted):
        if max(sizes.get(blob, 0) for blob in change.blobs()) > BLOB_BYTES:
            material.omitted[change.path] = TOO_LARGE
        else:
            readable.append(change)
    for batch in _batches(readable, sizes):
        for change, listing in zip(batch, list_changes(snapshots.objects, batch), strict=True):
            if listing is None or re.search(_GENERATED_HEADER, listing[:2000]):
                material.omitted[change.path] = BINARY if listing is None else GENERATED
            else:
                material.add(change.path, listing)
    for change in changes:
        if change.renamed_from:
            material.add_old_name(change.path, change.renamed_from)
    return material


def _not_source(snapshots: Trees, changes: Sequence[FileChange]) -> dict[str, str]:
    paths = os.fsencode("".join(f"{change.path}\0" for change in changes))
    attributes = snapshots.git.fields("check-attr", "-z", "--stdin", "linguist-generated", stdin=paths)
    names, reasons = rule("files"), {}
    for change, attribute in zip(changes, attributes[2::3], strict=True):
        name = change.path.rpartition("/")[2]
        if any(version and version.mode == SUBMODULE for version in (change.before, change.after)):
            reasons[change.path] = IN_SUBMODULE
        elif any(fnmatchcase(name, pattern) for pattern in names["lock"]):
            reasons[change.path] = LOCK_FILE
        elif attribute in ("set", "true") or any(fnmatchcase(name, pattern) for pattern in names["generated"]):
            reasons[change.path] = GENERATED
        elif name.rpartition(".")[2].lower() in names["binary_endings"] and "." in name:
            reasons[change.path] = BINARY
    return reasons


def _batches(changes: Sequence[FileChange], sizes: dict[str, int]) -> Iterator[list[FileChange]]:
    """Keeps memory flat however large the change is."""
    batch, size = [], 0
    for change in changes:
        batch.append(change)
        size += sum(sizes.get(blob, 0) for blob in change.blobs())
        if size >= BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
