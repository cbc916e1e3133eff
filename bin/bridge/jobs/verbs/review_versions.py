"""Reads the two versions that a review compares, for placing its findings."""

from functools import cache

from bridge.jobs.findings.identity import Readers
from bridge.jobs.results.grounding import Files, files_on_disk, read_from_disk
from bridge.workspace.objects import Objects
from bridge.workspace.review.content import decode
from bridge.workspace.review.material import Material
from bridge.workspace.review.target import Target
from bridge.workspace.root import Workspace


def reviewed_versions(
    workspace: Workspace, objects: Objects, target: Target, material: Material
) -> tuple[Readers, Files]:
    listings = {path: listing for part in material.parts for path, listing in part.listings.items()}
    if target.documents:
        on_disk = read_from_disk(workspace)
        versions = Readers(cache(lambda path: target.documents.get(path) or on_disk(path)), lambda _: None)
        return versions, files_on_disk(workspace)._replace(listings=listings)
    changes = material.changes.values()
    old = {change.renamed_from or change.path: change.before.blob for change in changes if change.before}
    old |= {change.path: change.before.blob for change in changes if change.before}
    new = {change.path: change.after.blob for change in changes if change.after}

    @cache
    def tree() -> dict[str, str]:
        entries = (entry.partition("\t") for entry in objects.git.fields("ls-tree", "-r", "-z", str(material.tree)))
        return {path: facts.rpartition(" ")[2] for facts, _, path in entries}

    @cache
    def text(blob: str | None) -> str | None:
        result = objects.git.attempt("cat-file", "blob", blob) if blob else None
        return decode(result.stdout).text if result and not result.returncode else None

    versions = Readers(lambda path: text(new.get(path) or tree().get(path)), lambda path: text(old.get(path)))
    new_names = {change.renamed_from: change.path for change in changes if change.renamed_from}
    return versions, Files(listings, new_names, tree)
