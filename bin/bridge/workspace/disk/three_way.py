"""Merges one file three ways: its content and its permissions."""

from pathlib import Path

from bridge.workspace.disk.reading import file_mode
from bridge.workspace.objects import EXECUTABLE, FILE, Objects, Version
from bridge.workspace.packs import Pack

MERGED_BYTES = 64 * 2**20  # a larger file that both sides changed is a conflict


class ConflictError(Exception):
    pass


def three_way(
    base: Version | None, ours: Version | None, theirs: Version | None, objects: Objects, pack: Pack
) -> Version | None:
    """`ours` with the change from `base` to `theirs`. A merged content goes into the pack."""
    if not base or not ours or not theirs:
        if _same(ours, theirs):
            return ours
        if _same(ours, base) or (base and ours and _differ_in_line_endings(base, ours, objects)):
            return theirs
        raise ConflictError
    if _same(base, theirs) or _same(ours, theirs):
        merged = ours
    elif _same(ours, base):
        merged = theirs
    else:
        merged = ours._replace(blob=pack.add(_merged_text(base, ours, theirs, objects)))
    if ours.permissions is None or not (_is_file(theirs) or theirs.permissions is not None):
        return merged
    if _is_file(ours) != _is_file(theirs) and merged is theirs:
        return theirs
    permissions = merged_permissions(base, ours, theirs)
    return Version(file_mode(permissions) if _is_file(merged) else merged.mode, merged.blob, permissions)


def merged_permissions(base: Version, ours: Version, theirs: Version) -> int:
    """The bits that the change flipped are set as it set them. Of a git tree's version only one bit is known."""
    now = ours.permissions or 0
    if base.permissions is not None and theirs.permissions is not None:
        flipped = base.permissions ^ theirs.permissions
        return now & ~flipped | theirs.permissions & flipped
    if base.mode == theirs.mode:
        return now
    return now | (now & 0o444) >> 2 if theirs.mode == EXECUTABLE else now & ~0o111


def _is_file(version: Version) -> bool:
    return version.mode in (FILE, EXECUTABLE)


def _same(one: Version | None, other: Version | None) -> bool:
    """In all but their permissions."""
    if not one or not other:
        return one == other
    return one.blob == other.blob and (one.mode == other.mode or (_is_file(one) and _is_file(other)))


def _differ_in_line_endings(base: Version, ours: Version, objects: Objects) -> bool:
    old, now = _contents(objects, base, ours)
    return _with_endings_of(now, old) == now


def _merged_text(base: Version, ours: Version, theirs: Version, objects: Objects) -> bytes:
    old, now, new = _contents(objects, base, ours, theirs)
    if (converted := _with_endings_of(now, old)) != old:  # git may have given two checkouts different endings
        old, new = converted, _with_endings_of(now, new)
    with objects.scratch() as scratch:
        sides = [Path(scratch, name) for name in ("ours", "base", "theirs")]
        for path, content in zip(sides, (now, old, new), strict=True):
            path.write_bytes(content)
        result = objects.git.attempt("merge-file", "--stdout", *map(str, sides))
    if result.returncode:
        raise ConflictError
    return result.stdout


def _contents(objects: Objects, *versions: Version) -> list[bytes]:
    blobs = [version.blob for version in versions]
    if not all(map(_is_file, versions)) or max(objects.sizes(blobs).values(), default=0) > MERGED_BYTES:
        raise ConflictError
    with objects.reading() as chunks:
        return [b"".join(chunks(blob)) for blob in blobs]


def _with_endings_of(model: bytes, text: bytes) -> bytes:
    """Only where the model is text with one kind of line ending."""
    lines, returns = model.count(b"\n"), model.count(b"\r\n")
    if not lines or returns not in (0, lines) or b"\0" in model:
        return text
    return text.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n" if returns else b"\n")
