"""Reports what `files_touched` leaves out: what git ignores, and what could not be observed."""

from collections.abc import Iterable, Sequence

from bridge.jobs.results.unlisted import IgnoredChange, Unseen
from bridge.workspace.disk.manifest import Manifest, folders_above
from bridge.workspace.disk.units import git_folder_of
from bridge.workspace.objects import FOLDER, UNREAD_FOLDER, FileChange


def ignored_changes(changes: Sequence[FileChange]) -> list[IgnoredChange]:
    """Ignored files, and what git has no way to show: empty folders, the modes of folders, and named pipes."""
    kept = {change.after.blob for change in changes if change.after and change.after.is_unread and not change.before}
    with_source = {folder for change in changes if change.is_source for folder in folders_above(change.path)}
    whole = {c.path for c in changes if c.is_folder and len(c.versions) == 1} - with_source
    found: dict[str, IgnoredChange] = {}
    for change in changes:
        before, after = change.before, change.after
        if change.is_source or change.is_cache or (change.path in with_source and not (before and after)):
            continue
        repository = git_folder_of(change.path)
        above = next((f for f in reversed([*folders_above(change.path)]) if f in whole or f == repository), None)
        is_folder = all(version.mode in (FOLDER, UNREAD_FOLDER) for version in change.versions)
        path = f"{above}/" if above else change.path + "/" * is_folder
        how = "added" if not before else "changed" if after else "deleted"
        is_kept = not before or not before.is_unread or before.blob in kept
        is_kept = is_kept or bool(before and after and before != after and before.blob == after.blob)
        earlier = found.get(path, IgnoredChange(path, how, True))
        found[path] = IgnoredChange(path, how if how == earlier.change else "changed", is_kept and earlier.restorable)
    return list(found.values())


def unseen_in(changes: Sequence[FileChange], snapshots: Iterable[Manifest]) -> tuple[list[Unseen], list[str]]:
    """What could not be observed, and the paths among that which are not ignored."""
    folders = {path: reason for snapshot in snapshots for path, reason in snapshot.unobserved.items()}
    files = [c.path for c in changes if c.is_source and any(version.is_unread for version in c.versions)]
    unseen = [Unseen(path, reason.value) for path, reason in folders.items()]
    unseen += [Unseen(path, "changed, and too large to keep or not readable") for path in files]
    return sorted(unseen), sorted([*files, *(path for path, reason in folders.items() if reason.hides_source)])
