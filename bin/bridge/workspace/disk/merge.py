"""Works out how to carry a change into files that may have moved on since. It writes none of them."""

import os
import stat
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.system.names import folded
from bridge.workspace.disk.manifest import folders_above
from bridge.workspace.disk.reading import FileStatus, read_version, status_of
from bridge.workspace.disk.three_way import ConflictError, merged_permissions, three_way
from bridge.workspace.disk.units import by_unit, git_folder_of, pending_logs
from bridge.workspace.objects import FOLDER, LINK, SUBMODULE, UNREAD_FILE, FileChange, Objects, Version
from bridge.workspace.packs import Pack, packing

_NEW_FOLDER = Version(FOLDER, "")


class Merge(NamedTuple):
    edits: list[FileChange]  # from what is on the disk to what is wanted
    conflicts: list[str]
    left: list[FileChange]  # submodules, what no copy can be kept of, and ignored files that changed again
    lost: list[FileChange]  # no copy of the wanted version was kept
    seen: dict[str, FileStatus | None]


def plan_merge(root: Path, changes: Sequence[FileChange], objects: Objects) -> Merge:
    """`objects` must hold the changes' blobs, and gets both sides of every edit."""
    plan = _Plan(root, changes)
    with packing(objects, lambda: (blob for change in changes for blob in change.blobs())) as pack:
        plan.read_disk(pack)
    with packing(objects) as pack:
        plan.merge_files(objects, pack)
    plan.leave_units_in_use()
    plan.pair_moves()
    plan.leave_units_with_a_gap()
    plan.clear_the_way()
    plan.merge_folders()
    return plan.result()


class _Plan:
    def __init__(self, root: Path, changes: Sequence[FileChange]) -> None:
        self._root, self._changes = root, {change.path: change for change in changes}
        self._seen = _statuses(root, self._changes)
        self._now: dict[str, Version | None] = {}
        self._wanted: dict[str, Version | None] = {}
        self._conflicts: list[str] = []
        self._left: list[FileChange] = []
        self._lost: list[FileChange] = []

    def read_disk(self, pack: Pack) -> None:
        """What only moves, or stays, is not read."""
        arriving = {change.after.blob for change in self._changes.values() if change.after and change.after.is_unread}
        for path, status in self._seen.items():
            change = self._changes[path]
            is_unread_folder = status and stat.S_ISDIR(status.mode) and any(v.is_unread for v in change.versions)
            if status and (status.identity in arriving or is_unread_folder):
                self._now[path] = status.unread
            else:
                self._now[path] = status and read_version(self._root / path, status, pack)

    def merge_files(self, objects: Objects, pack: Pack) -> None:
        for path, change in self._changes.items():
            base, ours, theirs = map(_unless_folder, (change.before, self._now[path], change.after))
            if any(version.mode == SUBMODULE for version in change.versions):
                self._left.append(change)
            elif base or theirs:
                status = self._seen[path]
                is_untouched = base and base.mode == UNREAD_FILE and status and status.identity == base.blob
                try:
                    wanted = theirs if is_untouched else three_way(base, ours, theirs, objects, pack)
                except ConflictError:
                    self._refuse(path)
                    continue
                if wanted != ours:
                    self._wanted[path] = wanted
                elif base == theirs and base and base.is_unread:  # rewritten, with its size and time kept
                    self._lost.append(change)

    def leave_units_in_use(self) -> None:
        """A nested `.git` or a database that was used since is left with all its files."""
        left = {change.path for change in self._left}
        for unit, members in by_unit(self._changes.values()).items():
            is_repository = git_folder_of(unit) and unit in self._changes
            on_disk = self._inside(unit) if is_repository else pending_logs(self._root, unit)
            if any(path not in self._changes for path in on_disk) or any(member.path in left for member in members):
                self._leave(members)

    def leave_units_with_a_gap(self) -> None:
        """With one file that has no copy, writing the others would break what is there now."""
        gaps = {change.path for change in (*self._lost, *self._left)}
        for members in by_unit(self._changes.values()).values():
            if any(member.path in gaps for member in members) and any(self._now[member.path] for member in members):
                self._leave([member for member in members if member.path not in gaps])

    def pair_moves(self) -> None:
        """What has no copy can only be moved, or be given another mode."""
        leaving = {
            now.blob for path, to in self._wanted.items() if not to and (now := self._now[path]) and now.is_unread
        }
        arriving = {to.blob for path, to in self._wanted.items() if to and to.is_unread and not self._now[path]}
        for path, wanted in list(self._wanted.items()):
            now = self._now[path]
            if now and wanted and now.blob == wanted.blob:
                continue
            if wanted and wanted.is_unread and (now or wanted.blob not in leaving):
                self._lost.append(self._changes[path])
                del self._wanted[path]
            elif now and now.is_unread and (wanted or now.blob not in arriving):
                self._left.append(self._changes[path])
                del self._wanted[path]

    def clear_the_way(self) -> None:
        """A file needs folders above it, and none in its own place."""
        for path in [path for path, wanted in self._wanted.items() if wanted]:
            inner = list(self._inside(path)) if _is_folder(self._on_disk(path)) else []
            if not self._can_hold(path) or any(_unless_folder(self._final(name)) for name in inner):
                self._refuse(path)
                continue
            self._wanted |= {name: None for name in inner if self._final(name)}
            self._make_folders_above(path)

    def merge_folders(self) -> None:
        """A folder goes only if nothing is left in it."""
        emptied = set()
        for path, change in self._changes.items():
            before, now, after = change.before, self._final(path), change.after
            if after and _is_folder(after) and not now and not _is_folder(before) and self._can_hold(path):
                self._wanted[path] = after
                self._make_folders_above(path)
            elif before and now and after and all(map(_is_folder, (before, now, after))):
                mode = after.permissions if before == after else merged_permissions(before, now, after)
                self._wanted[path] = now._replace(permissions=mode)
            elif _is_folder(before) and not after:
                emptied.add(path)
            elif before and not after and before.permissions is None and before.mode != LINK:
                emptied |= set(folders_above(path))  # a change between git trees does not list its folders
        needed = {folder for path, wanted in self._wanted.items() if wanted for folder in folders_above(path)}
        for path in sorted(emptied - needed, reverse=True):
            if _is_folder(self._final(path)) and self._is_left_empty(path):
                self._wanted[path] = None

    def result(self) -> Merge:
        paths = {path for path, wanted in self._wanted.items() if wanted != self._on_disk(path)}
        for folder in {folder for path in paths for folder in folders_above(path)} - paths:
            now = self._on_disk(folder)
            if now and (now.permissions or 0) & stat.S_IRWXU != stat.S_IRWXU:
                self._wanted[folder] = now  # it is opened for the time of the writing
                paths.add(folder)
        ignored = {path for path, change in self._changes.items() if change.ignored}
        edits = [
            FileChange(path, self._now[path], self._wanted[path], ignored=path in ignored) for path in sorted(paths)
        ]
        return Merge(edits, sorted(self._conflicts), self._left, self._lost, self._seen)

    def _leave(self, members: Sequence[FileChange]) -> None:
        for member in members:
            if member.ignored or member.path in self._wanted:
                self._refuse(member.path)
            del self._changes[member.path]

    def _refuse(self, path: str) -> None:
        """Programs go on writing logs and databases, so an ignored file must not hold up the rest."""
        self._wanted.pop(path, None)
        if self._changes[path].ignored:
            self._left.append(self._changes[path])
        else:
            self._conflicts.append(path)

    def _on_disk(self, path: str) -> Version | None:
        if path not in self._now:
            status = status_of(self._root, path)
            is_folder = status and stat.S_ISDIR(status.mode)
            self._now[path] = status and (status.unread._replace(mode=FOLDER, blob="") if is_folder else status.unread)
        return self._now[path]

    def _final(self, path: str) -> Version | None:
        return self._wanted[path] if path in self._wanted else self._on_disk(path)

    def _can_hold(self, path: str) -> bool:
        return not any(_unless_folder(self._final(folder)) for folder in folders_above(path))

    def _make_folders_above(self, path: str) -> None:
        for folder in folders_above(path):
            if not self._final(folder):
                change = self._changes.get(folder)
                self._wanted[folder] = change.after if change and _is_folder(change.after) else _NEW_FOLDER

    def _is_left_empty(self, folder: str) -> bool:
        try:
            return not any(self._final(f"{folder}/{name}") for name in os.listdir(self._root / folder))
        except PermissionError:
            return False

    def _inside(self, folder: str) -> Iterator[str]:
        for name in os.listdir(self._root / folder) if _is_folder(self._on_disk(folder)) else ():
            yield f"{folder}/{name}"
            yield from self._inside(f"{folder}/{name}")


def _statuses(root: Path, paths: Collection[str]) -> dict[str, FileStatus | None]:
    """Where the disk takes two spellings for one name, a file is found only under the one that it has."""
    spellings = Counter(folded(path) for path in paths)
    found = {path: status_of(root, path) for path in paths}
    for path in (path for path in paths if found[path] and spellings[folded(path)] > 1):
        if not all((root / name).name in os.listdir((root / name).parent) for name in (path, *folders_above(path))):
            found[path] = None
    return found


def _is_folder(version: Version | None) -> bool:
    return version is not None and version.mode == FOLDER


def _unless_folder(version: Version | None) -> Version | None:
    return None if _is_folder(version) else version
