"""Keeps the version that a review saw, apart from the user's repository, for `review --again`."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from bridge.jobs.changes.record import new_objects, objects_of
from bridge.jobs.findings.anchors import digest_of
from bridge.jobs.intake.order import load_order
from bridge.store.jobs import Job, children_of, get_document, jobs_starting_with, put_document
from bridge.workspace.objects import FileChange, Objects
from bridge.workspace.review.material import Material
from bridge.workspace.review.seen import Seen
from bridge.workspace.review.target import Target

_DOCUMENT = "reviewed"


class Kept(NamedTuple):
    """What a review and those before it in its chain have seen."""

    seen: Seen | None = None  # None if no change was seen, or its copy is gone
    documents: Mapping[str, str] = {}  # the digest of each whole file
    finding_ids: Sequence[str] = ()
    open_ids: Sequence[str] = ()  # when it ended

    def unchanged_documents(self, target: Target) -> list[str]:
        return [name for name, text in target.documents.items() if self.documents.get(name) == digest_of(text, 64)]


def kept_for(job_id: str | None, peer: str) -> Kept:
    """Of `--peer both`, each agent goes on from what it saw itself. A review that never began passes on its own."""
    for job in jobs_starting_with(job_id, None) if job_id else ():
        members = sorted(children_of(job.id) or [job], key=lambda member: member.peer != peer)
        found = [_kept_by(member) or kept_for(load_order(member.id).request.again, peer) for member in members]
        return found[0]._replace(
            finding_ids=list(dict.fromkeys(name for kept in found for name in kept.finding_ids)),
            open_ids=list(dict.fromkeys(name for kept in found for name in kept.open_ids)),
        )
    return Kept()


def keep(job: Job, target: Target, material: Material, objects: Objects, done: Collection[str], kept: Kept) -> None:
    """`done` has the paths that need no further look. The others stay as `kept` has them."""
    pending = (material.changes.keys() | material.omitted.keys()) - set(done)
    changes = {path: change for path, change in (kept.seen.changes if kept.seen else {}).items() if path in pending}
    changes |= {path: material.whole[path] for path in done if path in material.whole}
    if changes and material.tree:
        objects.pack_into(new_objects(job.id, objects), _reviewed_blobs(changes.values()))
    documents = {name: digest_of(text, 64) for name, text in target.documents.items() if name in done}
    saved = {
        "changes": [change.to_json() for change in changes.values() if material.tree],
        "documents": {**kept.documents, **documents},
        "finding_ids": kept.finding_ids,
        "open_ids": kept.open_ids,
    }
    put_document(job.id, _DOCUMENT, saved)


def _kept_by(job: Job) -> Kept | None:
    if (saved := get_document(job.id, _DOCUMENT)) is None:
        return None
    changes = {row[0]: FileChange.from_json(*row) for row in saved["changes"]}
    objects, blobs = objects_of(job.id), _reviewed_blobs(changes.values())
    has_copy = (objects.folder / "config").exists() and objects.sizes(blobs).keys() == blobs
    return Kept(
        Seen(objects, changes) if has_copy else None, saved["documents"], saved["finding_ids"], saved["open_ids"]
    )


def _reviewed_blobs(changes: Iterable[FileChange]) -> set[str]:
    return {change.after.blob for change in changes if change.after and change.after.has_blob}
