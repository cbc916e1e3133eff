"""What a checkout of a git tree put on the disk, for files of which no snapshot was taken at the time."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from bridge.workspace.committed import Committed, check_out, skipped_paths
from bridge.workspace.disk.manifest import Manifest
from bridge.workspace.disk.reading import read_version, status_of
from bridge.workspace.disk.snapshots import Snapshots
from bridge.workspace.objects import SUBMODULE, FileChange
from bridge.workspace.packs import packing


def as_checked_out(snapshots: Snapshots, now: Manifest, tree: str, stores: Iterable[Path] = ()) -> Manifest:
    """`now` with the tree's files in place of its own. `stores` are further git folders to read."""
    workspace, objects = snapshots.workspace, snapshots.objects
    committed = Committed(workspace, snapshots.folder)
    committed.begin()
    with open(snapshots.folder / "objects/info/alternates", "ab") as alternates:
        alternates.writelines(os.fsencode(store / "objects") + b"\n" for store in stores if store.is_dir())
    tree = committed.tree_of(tree)
    skipped = set(skipped_paths(workspace.git)) if workspace.git_folder else set()
    changes = [
        change._replace(before=None) if change.before and change.before.mode == SUBMODULE else change
        for change in objects.compare(tree, snapshots.tree_of(now))
        if change.after or change.path not in skipped
    ]
    outside = [FileChange(path, None, e.version) for path, e in now.entries() if e.version.is_unread or e.ignored]
    changes = [change for change in changes if change.versions]
    if workspace.git_folder and (head := workspace.git.commit("HEAD")):
        uncommitted = {change.path for change in objects.compare(committed.tree_of(head), tree)}
        changes += _filtered(committed, [c for c in changes if c.before and c.path not in uncommitted])
    latest = {change.path: change for change in (*outside, *changes)}.values()
    return now.without(change for change in latest if change.before != change.after)


def _filtered(committed: Committed, changes: Sequence[FileChange]) -> list[FileChange]:
    """With each committed version as git's filters and line-ending rules write it."""
    if not changes:
        return []
    objects = committed.objects
    committed.git.output("read-tree", "--no-sparse-checkout", objects.tree({c.path: c.before for c in changes}))
    with objects.scratch() as scratch, packing(objects) as pack:
        check_out(committed.git, (change.path for change in changes), Path(scratch))
        written = {change: status_of(Path(scratch), change.path) for change in changes}
        return [
            change._replace(before=read_version(Path(scratch, change.path), status, pack).in_git)
            for change, status in written.items()
            if status
        ]
