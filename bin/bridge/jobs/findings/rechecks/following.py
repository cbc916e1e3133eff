"""Finds a remembered finding's place in the version that a review looks at."""

from bridge.jobs.findings.anchors import Read
from bridge.jobs.findings.ledger import Remembered
from bridge.workspace.review.material import Material


def followed(entry: Remembered, material: Material, read: Read) -> Remembered:
    """With its present path and line, through a rename or a move to another file. If its line is gone, the old one."""
    finding, anchor = entry.finding, entry.anchor
    if anchor is None or finding.path is None:
        return entry
    renamed = (change.path for change in material.changes.values() if change.renamed_from == finding.path)
    finding = finding._replace(path=(path := next(renamed, finding.path)))
    if finding.deleted or not anchor.code or anchor.locate(read(path)):
        return entry._replace(finding=finding).located(read)
    others = ((name, listing) for part in material.parts for name, listing in part.listings.items() if name != path)
    for name, listing in others:
        if anchor.is_added_in(listing) and (line := anchor.locate(read(name), is_other_file=True)):
            return entry._replace(finding=finding._replace(path=name, line=line))
    return entry._replace(finding=finding)
