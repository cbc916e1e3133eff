"""Versions of files, kept in a git folder of bridge's own, where the user's `git gc` never comes."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

from bridge.workspace.git import PLAIN_DIFF, Git

BLOB_BYTES = 8 * 2**20  # the most of one file that is read for a review
FILE, EXECUTABLE, LINK, SUBMODULE = "100644", "100755", "120000", "160000"


class Version(NamedTuple):
    mode: str
    blob: str


class FileChange(NamedTuple):
    path: str
    before: Version | None
    after: Version | None
    renamed_from: str | None = None

    def blobs(self) -> list[str]:
        return [version.blob for version in (self.before, self.after) if version and version.mode != SUBMODULE]


class Objects(NamedTuple):
    folder: Path

    @property
    def git(self) -> Git:
        return Git(self.folder, self.folder)

    @property
    def hash_name(self) -> str:
        return "sha256" if "objectformat = sha256" in (self.folder / "config").read_text("utf-8") else "sha1"

    def scratch(self) -> AbstractContextManager[str]:
        import tempfile  # late, for start-up time

        return tempfile.TemporaryDirectory(dir=self.folder)

    def create(self, hash_name: str) -> None:
        for name in ("objects/info", "objects/pack", "refs", "info"):
            (self.folder / name).mkdir(parents=True, exist_ok=True)
        (self.folder / "HEAD").write_bytes(b"ref: refs/heads/none\n")
        config = f"[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = {hash_name}\n"
        (self.folder / "config").write_bytes(config.encode())

    def sizes(self, blobs: Iterable[str]) -> dict[str, int]:
        lines = self.git.text("cat-file", "--batch-check", stdin=_lines(blobs)).splitlines()
        return {words[0]: int(words[2]) for words in map(str.split, lines) if len(words) == 3}

    def read(self, blobs: Iterable[str]) -> dict[str, bytes]:
        """Leaves out a blob that is not there."""
        output, contents, at = self.git.output("cat-file", "--batch", stdin=_lines(set(blobs))), {}, 0
        while at < len(output):
            start = output.index(b"\n", at) + 1
            blob, *facts = output[at:start].decode().split()
            at = start
            if len(facts) == 2:
                contents[blob] = output[start : start + int(facts[1])]
                at += int(facts[1]) + 1
        return contents

    def write(self, contents: Sequence[bytes]) -> list[str]:
        with self.scratch() as scratch:
            names = [f"{Path(scratch).name}/{number}" for number in range(len(contents))]
            for name, content in zip(names, contents, strict=True):
                (self.folder / name).write_bytes(content)
            return self.git.text("hash-object", "-w", "--no-filters", "--stdin-paths", stdin=_lines(names)).split()

    def copy_to(self, other: "Objects", changes: Iterable[FileChange]) -> None:
        blobs = {blob for change in changes for blob in change.blobs()}
        self.git.output("pack-objects", "--quiet", str(other.folder / "objects/pack/pack"), stdin=_lines(blobs))

    def tree(self, versions: Mapping[str, Version | None], onto: str | None = None) -> str:
        """A tree of just these files, or the tree `onto` with them put in or taken out."""
        gone = Version("0", "0" * (64 if self.hash_name == "sha256" else 40))
        removals_first = sorted(versions.items(), key=lambda item: item[1] is not None)
        entries = "".join("{} {}\t{}\0".format(*(version or gone), path) for path, version in removals_first)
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
