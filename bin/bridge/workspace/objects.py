"""Versions of files, kept in a git folder of bridge's own, where the user's `git gc` never comes."""

import os
import tempfile
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from bridge.system.errors import BridgeError
from bridge.system.rules import rule
from bridge.workspace.git import PLAIN_DIFF, Git

BLOB_BYTES = 8 * 2**20  # the most of one file that is read for a review
CHUNK_BYTES = 2**20
FILE, EXECUTABLE, LINK, SUBMODULE = "100644", "100755", "120000", "160000"
FOLDER, PIPE = "040000", "010000"
UNREAD_FILE, UNREAD_FOLDER = "unread file", "unread folder"  # no copy is kept; `blob` is the identity on the disk


class Version(NamedTuple):
    mode: str
    blob: str
    permissions: int | None = None  # None for a link, and for a version that came from a git tree

    @property
    def has_blob(self) -> bool:
        return self.mode in (FILE, EXECUTABLE, LINK)

    @property
    def is_unread(self) -> bool:
        return self.mode in (UNREAD_FILE, UNREAD_FOLDER)

    @property
    def in_git(self) -> "Version | None":
        """As much of it as a git tree holds."""
        return Version(self.mode, self.blob) if self.has_blob or self.mode == SUBMODULE else None


class FileChange(NamedTuple):
    path: str
    before: Version | None
    after: Version | None
    renamed_from: str | None = None
    ignored: bool = False

    @property
    def versions(self) -> list[Version]:
        return [version for version in (self.before, self.after) if version]

    @property
    def is_folder(self) -> bool:
        return all(version.mode == FOLDER for version in self.versions)

    @property
    def is_source(self) -> bool:
        """Whether git would show it: it belongs in `files_touched`, diffs and prompts."""
        return not self.ignored and any(version.mode not in (FOLDER, PIPE) for version in self.versions)

    @property
    def is_cache(self) -> bool:
        is_unread = all(version.mode == UNREAD_FOLDER for version in self.versions)
        return is_unread and self.path.rpartition("/")[2] in rule("files")["cache_folders"]

    @property
    def in_git(self) -> "FileChange":
        """As much of it as a diff can show, which is nothing if one side was not read."""
        if any(version.is_unread for version in self.versions):
            return self._replace(before=None, after=None)
        return self._replace(before=self.before and self.before.in_git, after=self.after and self.after.in_git)

    def blobs(self) -> list[str]:
        return [version.blob for version in self.versions if version.has_blob]

    def to_json(self) -> list[object]:
        return [self.path, self.before, self.after, self.ignored]

    @classmethod
    def from_json(cls, path: str, before: Any, after: Any, ignored: bool = False) -> "FileChange":
        return cls(path, before and Version(*before), after and Version(*after), ignored=ignored)

    def reversed(self) -> "FileChange":
        return self._replace(before=self.after, after=self.before)


class Objects(NamedTuple):
    folder: Path

    @property
    def git(self) -> Git:
        return Git(self.folder, self.folder)

    @property
    def hash_name(self) -> str:
        return "sha256" if "objectformat = sha256" in (self.folder / "config").read_text("utf-8") else "sha1"

    def scratch(self) -> AbstractContextManager[str]:
        return tempfile.TemporaryDirectory(dir=self.folder)

    def create(self, hash_name: str) -> None:
        for name in ("objects/info", "objects/pack", "refs", "info"):
            (self.folder / name).mkdir(parents=True, exist_ok=True)
        (self.folder / "HEAD").write_bytes(b"ref: refs/heads/none\n")
        config = f"[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = {hash_name}\n"
        config += "" if os.name == "nt" else "[core]\nprotectNTFS = false\n"  # elsewhere its names are ordinary
        (self.folder / "config").write_bytes(config.encode())

    def sizes(self, blobs: Iterable[str]) -> dict[str, int]:
        lines = self.git.text("cat-file", "--batch-check", stdin=_lines(blobs)).splitlines()
        return {words[0]: int(words[2]) for words in map(str.split, lines) if len(words) == 3}

    @contextmanager
    def reading(self) -> Iterator[Callable[[str], Iterator[bytes]]]:
        """Gives a function that streams a blob. Each must be read to its end before the next."""
        with self.git.start("cat-file", "--batch") as git:

            def chunks(blob: str) -> Iterator[bytes]:
                assert git.stdin
                assert git.stdout
                git.stdin.write(_lines([blob]))
                git.stdin.flush()
                header = git.stdout.readline().split()
                left = int(header[2]) if len(header) == 3 else -1
                while left > 0 and (chunk := git.stdout.read(min(left, CHUNK_BYTES))):
                    left -= len(chunk)
                    yield chunk
                if left or git.stdout.read(1) != b"\n":
                    cause = f"A kept version of a file is missing from {self.folder}"
                    raise BridgeError(cause, "Restore that folder from a backup.", wrong_call=False)

            yield chunks

    def copy_to(self, other: "Objects", changes: Iterable[FileChange]) -> None:
        self.pack_into(other, {blob for change in changes for blob in change.blobs()})

    def pack_into(self, other: "Objects", names: Collection[str]) -> None:
        if names:
            target = str(other.folder / "objects/pack/pack")
            self.git.output("pack-objects", "--quiet", "--window=0", target, stdin=_lines(names))

    def tree(self, versions: Mapping[str, Version | None], onto: str | None = None) -> str:
        """A tree of just these files, or the tree `onto` with them put in or taken out."""
        gone = Version("0", "0" * (64 if self.hash_name == "sha256" else 40))
        held = {path: (version and version.in_git) or gone for path, version in versions.items()}
        removals_first = sorted(held.items(), key=lambda item: item[1] != gone)
        entries = "".join(f"{version.mode} {version.blob}\t{path}\0" for path, version in removals_first)
        with self.scratch() as scratch:
            git = self.git.using(GIT_INDEX_FILE=os.path.join(scratch, "index"))
            if onto:
                git.output("read-tree", onto)
            git.output("update-index", "-z", "--index-info", stdin=os.fsencode(entries))
            return git.text("write-tree", "--missing-ok")

    def compare(self, before: str, after: str, *, renames: bool = False) -> list[FileChange]:
        finding = "--find-renames" if renames else "--no-renames"
        fields = iter(self.git.fields("diff-tree", "-r", "-z", "--ignore-submodules=none", finding, before, after))
        changes = []
        for header in fields:
            old_mode, new_mode, old_blob, new_blob, status = header[1:].split()
            source = next(fields) if status.startswith("R") else None
            changes.append(FileChange(next(fields), _version(old_mode, old_blob), _version(new_mode, new_blob), source))
        return changes

    def patch(self, changes: Sequence[FileChange], *flags: str) -> bytes:
        before = self.tree({change.path: change.before for change in changes})
        after = self.tree({change.path: change.after for change in changes})
        return self.git.output("diff-tree", "-r", *PLAIN_DIFF, *flags, before, after)


def _version(mode: str, blob: str) -> Version | None:
    return Version(mode, blob) if int(mode) else None


def _lines(words: Iterable[str]) -> bytes:
    return "".join(f"{word}\n" for word in words).encode()
