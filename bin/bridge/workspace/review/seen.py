"""What earlier reviews have seen of a change, so that a later one is shown only the rest."""

import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bridge.workspace.objects import FileChange, Objects
from bridge.workspace.review.content import names_of


class Seen(NamedTuple):
    objects: Objects  # has each file as it was reviewed
    changes: Mapping[str, FileChange]  # from the base to that version

    def lend_to(self, objects: Objects) -> None:
        with open(objects.folder / "objects/info/alternates", "ab") as alternates:
            alternates.write(os.fsencode(self.objects.folder / "objects") + b"\n")

    def rest_of(self, change: FileChange) -> FileChange | None:
        """None if all of it was seen. What was seen against another base counts for nothing."""
        earlier = self.changes.get(change.path) or self.changes.get(change.renamed_from or "")
        if earlier is None or earlier.before != change.before:
            return change
        if (earlier.path, earlier.after) == (change.path, change.after):
            return None
        old_name = earlier.path if earlier.path != change.path else None
        return FileChange(change.path, earlier.after, change.after, old_name) if earlier.after else change

    def taken_back(self, objects: Objects, after: str, changes: Sequence[FileChange]) -> list[FileChange]:
        """The reversals of changes that were seen, and whose files are as in their base again."""
        still_changed = {name for change in changes for name in names_of(change)}
        gone = {path: change for path, change in self.changes.items() if path not in still_changed}
        if not gone:
            return []
        at_base = objects.tree({path: change.before for path, change in gone.items()}, onto=after)
        moved_on = {change.path for change in objects.compare(at_base, after)}
        return [c.reversed() for path, c in gone.items() if path not in moved_on and c.before != c.after]
