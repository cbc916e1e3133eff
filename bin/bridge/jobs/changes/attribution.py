"""Tells the changes that the peer was seen to make from those that the user may have made meanwhile."""

from collections.abc import Collection, Sequence

from bridge.workspace.disk.manifest import folders_above
from bridge.workspace.disk.units import unit_of
from bridge.workspace.objects import FileChange


def covers(named: Collection[str], path: str) -> bool:
    """Whether the path is named, or a folder above it."""
    return path in named or any(folder in named for folder in folders_above(path))


def unattributed(changes: Sequence[FileChange], named: Collection[str]) -> set[str]:
    """Naming a folder accounts for what left it or moved into it, but not for what was written there."""
    files = [change for change in changes if not change.is_folder]
    gone = [file for file in files if not file.after]
    arrived = [file for file in files if not file.before]
    moved = {_content(file) for file in gone} & {_content(file) for file in arrived}
    ends = [file for file in (*gone, *arrived) if _content(file) in moved]
    # Both ends of a move go together, so that undo never takes the one and leaves the other.
    named_moves = {_content(file) for file in ends if covers(named, file.path)}
    peers = {file.path for file in ends if _content(file) in named_moves}
    peers |= {file.path for file in files if file.path in named}
    # Bringing back an ignored file loses nothing, and peers do not name what `git clean` took.
    peers |= {f.path for f in gone if covers(named, f.path) or (f.ignored and _content(f) not in moved)}
    units = {unit_of(path) for path in peers}
    peers |= {change.path for change in changes if unit_of(change.path) in units}
    holding = {folder for path in peers for folder in folders_above(path)}
    for change in changes:
        if change.is_folder and (change.path in named or (change.path in holding and len(change.versions) == 1)):
            peers.add(change.path)
    peers |= {c.path for c in changes if c.is_folder and len(c.versions) == 1 and covers(named, c.path)}
    return {change.path for change in changes} - peers


def _content(file: FileChange) -> str:
    return file.versions[0].blob
