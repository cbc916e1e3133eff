"""What checks did to a workspace's files. It is written down as they run, so that a killed worker forgets nothing."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from bridge.system.files import write_file
from bridge.workspace.disk.manifest import Manifest, compare
from bridge.workspace.disk.snapshots import Snapshots
from bridge.workspace.objects import FileChange

_BEFORE_CHECKS, _NOTED = "before-checks", "byproducts.json"


@contextmanager
def checks_running(snapshots: Snapshots) -> Iterator[None]:
    """Whatever changes in the block is put down to the checks."""
    snapshots.record().save(snapshots.folder / _BEFORE_CHECKS)
    yield
    byproducts_in(snapshots, snapshots.record())


def byproducts_in(snapshots: Snapshots, now: Manifest) -> list[FileChange]:
    """The checks' changes to files that are still as the checks left them."""
    if before := snapshots.load(_BEFORE_CHECKS):
        note_byproducts(snapshots, compare(before, now))
        (snapshots.folder / _BEFORE_CHECKS).unlink()
    noted = _noted(snapshots)
    present = {path: entry.version for path, entry in now.entries_at(noted).items()}
    return [change for path, change in noted.items() if present.get(path) == change.after]


def note_byproducts(snapshots: Snapshots, changes: Iterable[FileChange]) -> None:
    noted = _noted(snapshots)
    for change in changes:
        earlier = noted.get(change.path)
        is_rewritten = earlier is not None and earlier.after in (change.before, change.after)
        noted[change.path] = change._replace(before=earlier.before) if earlier and is_rewritten else change
    write_file(snapshots.folder / _NOTED, json.dumps([change.to_json() for change in noted.values()]))


def _noted(snapshots: Snapshots) -> dict[str, FileChange]:
    file = snapshots.folder / _NOTED
    rows = json.loads(file.read_bytes()) if file.exists() else []
    return {change.path: change for change in (FileChange.from_json(*row) for row in rows)}
