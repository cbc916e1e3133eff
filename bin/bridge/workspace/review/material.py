"""Gathers what a reviewer is shown, in parts, and accounts for every path that is not shown."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from bridge.workspace.committed import Committed
from bridge.workspace.disk.manifest import folders_above
from bridge.workspace.disk.snapshots import Snapshots
from bridge.workspace.objects import BLOB_BYTES, SUBMODULE, FileChange, Objects
from bridge.workspace.packs import packing
from bridge.workspace.review.content import Contents, names_of, read_contents
from bridge.workspace.review.excuses import excused_by_content, marked_in_base
from bridge.workspace.review.listing import list_as_text, list_document
from bridge.workspace.review.omissions import DENIED, IN_SUBMODULE, NO_ROOM, NOT_IN_CLONE, TOO_LARGE, UNCHANGED
from bridge.workspace.review.policy import Policy, read_policy
from bridge.workspace.review.secret_files import secret_reason
from bridge.workspace.review.seen import Seen
from bridge.workspace.review.selection import WholeChange, narrow
from bridge.workspace.review.target import EVERYTHING, PART_BYTES, Selection, Target
from bridge.workspace.review.unfiltered import HiddenContentError, Unfilter

Trees = Snapshots | Committed
BATCH_BYTES = 4 * 2**20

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
    changes: dict[str, FileChange] = field(default_factory=dict)  # after an earlier review, from what that one saw
    whole: dict[str, FileChange] = field(default_factory=dict)  # from the base, of the files that may be shown
    tree: str | None = None  # the version that is reviewed
    policy: Policy = field(default_factory=Policy)
    warnings: Sequence[str] = ()
    shortfall: str | None = None  # why the review cannot be a pass, whatever it finds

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
        """A renamed file's old path gets the same coverage as its new path."""
        if path in self.omitted:
            self.omitted[old_name] = self.omitted[path]
        else:
            next(part for part in self.parts if path in part.listings).old_names.append(old_name)


def gather_documents(
    target: Target, max_parts: int, denial: Denial = lambda _: None, unchanged: Collection[str] = ()
) -> Material:
    material = Material(max_parts)
    for name, text in target.documents.items():
        if reason := denial(name) or (UNCHANGED if name in unchanged else None):
            material.omitted[name] = reason
        else:
            material.add(name, list_document(name, text))
    return material


def gather_change(
    trees: Trees,
    before: str,
    after: str,
    max_parts: int,
    denial: Denial = lambda _: None,
    *,
    unseen: Mapping[str, str] = {},
    from_disk: bool = False,
    selection: Selection = EVERYTHING,
    policy_tree: str | None = None,
    runs_filters: bool = True,
    seen: Seen | None = None,
) -> Material:
    """`unseen` has the reason for each path that `after` does not show as it is.

    What earlier reviews have `seen` is left out, but whether a file may be shown is decided on its whole change.
    The project's policy is read from `before`, unless there is a `policy_tree`. See Unfilter for the other options.
    """
    objects = trees.objects
    changes = objects.compare(before, after, renames=True)
    if seen:
        seen.lend_to(objects)
    taken_back = seen.taken_back(objects, after, changes) if seen and changes else []
    changes = [*changes, *taken_back]
    material = Material(max_parts, changes={change.path: change for change in changes}, tree=after)
    material.policy = read_policy(trees.workspace, objects.git, policy_tree or before, denial)
    excusable = [change for change in changes if change.path not in material.policy.files]
    material.omitted = (
        marked_in_base(objects, policy_tree or before, excusable) | _behind_pointers(changes) | dict(unseen)
    )
    for change in changes:
        reason = next(filter(None, map(denial, names_of(change))), None)
        # Agents are often denied lock files only to save tokens, which is no gap in a review.
        if reason and (reason == DENIED or change.path not in material.omitted):
            material.omitted[change.path] = reason
    start = objects.tree({change.path: change.before for change in taken_back}, onto=before) if taken_back else before
    narrowed = narrow(WholeChange(objects, start, after, changes, unseen), selection, material.policy)
    material.omitted |= narrowed.omitted
    material.warnings, material.shortfall = narrowed.warnings, narrowed.shortfall
    wanted = [change for change in changes if change.path not in material.omitted]
    sizes = objects.sizes(blob for change in wanted for blob in change.blobs())
    material.omitted |= {c.path: NOT_IN_CLONE for c in wanted if not all(blob in sizes for blob in c.blobs())}
    wanted = [change for change in wanted if change.path not in material.omitted]
    unfilter = Unfilter(trees, wanted, from_disk, runs_filters) if isinstance(trees, Committed) else None
    for batch in _batches(wanted, sizes):
        _gather_batch(material, objects, batch, unfilter, seen)
    for change in taken_back:
        material.whole.pop(change.path, None)
    for change in changes:
        if change.renamed_from and change.renamed_from not in unseen:
            material.add_old_name(change.path, change.renamed_from)
    return material


def _behind_pointers(changes: Sequence[FileChange]) -> dict[str, str]:
    """A tree holds a submodule as a pointer only when the files of that commit are not here."""
    folders = {folder for change in changes for folder in folders_above(change.path)}
    now = {change.path for change in changes if change.after and change.after.mode == SUBMODULE}
    was = {change.path for change in changes if change.before and change.before.mode == SUBMODULE}
    inside = {change.path for change in changes if now and not now.isdisjoint(folders_above(change.path))}
    return dict.fromkeys(now | inside | (was & folders), IN_SUBMODULE)


def _gather_batch(
    material: Material, objects: Objects, batch: Sequence[FileChange], unfilter: Unfilter | None, seen: Seen | None
) -> None:
    stored = read_contents(objects, (blob for change in batch for blob in change.blobs()))
    shown: list[FileChange] = []
    kept: dict[str, bytes] = {}
    with packing(objects) as pack:
        for filtered in batch:
            try:
                change, contents = unfilter.real(filtered, stored) if unfilter else (filtered, stored)
            except HiddenContentError as hidden:
                material.omitted[filtered.path] = str(hidden)
                continue
            if reason := _reason_to_omit(change, contents, material.policy):
                material.omitted[change.path] = reason
                continue
            for blob in change.blobs():
                kept[blob] = contents[blob]
                if blob not in stored:
                    pack.add(contents[blob])
            material.whole[change.path] = change
            rest = seen.rest_of(change) if seen else change
            material.changes[change.path] = rest or change
            if rest:
                shown.append(rest)
            else:
                material.omitted[change.path] = UNCHANGED
    if earlier := {blob for change in shown for blob in change.blobs()} - kept.keys():
        kept |= read_contents(objects, earlier)
    for change, listing in zip(shown, list_as_text(objects, shown, kept), strict=True):
        material.add(change.path, listing)


def _reason_to_omit(change: FileChange, contents: Contents, policy: Policy) -> str | None:
    excuse = None if change.path in policy.files else excused_by_content(change, contents)
    if reason := excuse or secret_reason(change, contents):
        return reason
    return TOO_LARGE if any(len(contents[blob]) > BLOB_BYTES for blob in change.blobs()) else None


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
