"""Puts a file's real content in the place of what a filter stored, so that a reviewer sees what runs."""

import hashlib
from collections.abc import Sequence
from functools import cache

from bridge.system.rules import rule
from bridge.workspace.committed import Committed
from bridge.workspace.filters import GIT_CRYPT_MARK, encrypts, filters_of, head_of, lfs_name, lfs_store, smudged
from bridge.workspace.objects import EXECUTABLE, FILE, FileChange, Version
from bridge.workspace.review.content import Contents, names_of
from bridge.workspace.review.omissions import BINARY, ENCRYPTED, NOT_IN_CLONE, UNREADABLE


class HiddenContentError(Exception):
    """Its argument is the reason for leaving the file out."""


class Unfilter:
    """With `from_disk`, a filtered file's new version is the one on the disk, whatever a commit would keep of it.

    Without `runs_filters`, as for a stranger's files, no filter's program is started.
    """

    def __init__(
        self, committed: Committed, changes: Sequence[FileChange], from_disk: bool, runs_filters: bool
    ) -> None:
        self._committed, self._from_disk, self._runs_filters = committed, from_disk, runs_filters
        self._prefixes, self._git_at = committed.prefixes(), cache(committed.git_at)
        self._lfs_store = cache(lambda prefix: lfs_store(self._git_at(prefix)))
        self._drivers: dict[str, str] = {}
        names: dict[str, list[str]] = {}
        for name in (name for change in changes for name in names_of(change)):
            names.setdefault(self._prefix_of(name), []).append(name)
        for prefix, paths in names.items() if committed.workspace.git_folder else ():
            found = filters_of(self._git_at(prefix), (path.removeprefix(prefix) for path in paths))
            self._drivers |= {prefix + path: driver for path, driver in found.items()}

    def real(self, change: FileChange, stored: Contents) -> tuple[FileChange, Contents]:
        """The change with its real versions, and their contents. The new blobs are not stored."""
        contents = {}

        def real_version(path: str, version: Version | None, is_after: bool) -> Version | None:
            if not version or not version.has_blob:
                return version
            content = stored[version.blob]
            if version.mode in (FILE, EXECUTABLE):
                content = self._content(change, path, version.blob, content, is_after)
            blob = version.blob if content == stored[version.blob] else self._name_of(content)
            contents[blob] = content
            return version._replace(blob=blob)

        before = real_version(change.renamed_from or change.path, change.before, False)
        return change._replace(before=before, after=real_version(change.path, change.after, True)), contents

    def _prefix_of(self, path: str) -> str:
        return next(prefix for prefix in self._prefixes if path.startswith(prefix))

    def _name_of(self, content: bytes) -> str:
        return hashlib.new(self._committed.objects.hash_name, b"blob %d\0%s" % (len(content), content)).hexdigest()

    def _content(self, change: FileChange, path: str, blob: str, stored: bytes, is_after: bool) -> bytes:
        driver = self._drivers.get(path)
        if stored.startswith(GIT_CRYPT_MARK) or (driver and encrypts(driver)):
            raise HiddenContentError(ENCRYPTED)
        prefix = self._prefix_of(path)
        if name := lfs_name(stored):
            content = head_of(self._lfs_store(prefix) / name)
            if content is None and is_after:
                raise HiddenContentError(BINARY if _was_media(change) else NOT_IN_CLONE)
            return content or b""
        if not (driver and self._runs_filters):
            return stored
        git, on_disk = self._git_at(prefix), is_after and self._from_disk
        content = head_of(git.root / path.removeprefix(prefix)) if on_disk else None
        content = smudged(git, path.removeprefix(prefix), blob) if content is None else content
        if content is None:
            raise HiddenContentError(UNREADABLE)
        return content


def _was_media(change: FileChange) -> bool:
    """With no content to judge by, a name counts only if the base had it."""
    was_there = change.before is not None and not change.renamed_from
    return was_there and change.path.rpartition(".")[2].lower() in rule("files")["binary_endings"]
