"""Snapshots of a workspace's files, taken without writing to the user's repository.

A private git folder borrows the repository's objects and starts from a copy of its index, so a snapshot reads only
the files that differ from that index. Ignored files and the inside of submodules are not seen.
"""

import json
import os
import re
import shutil
from pathlib import Path
from typing import NamedTuple

from bridge.system.errors import BridgeError
from bridge.system.rules import rule
from bridge.system.text import size
from bridge.workspace.git import Git
from bridge.workspace.objects import EXECUTABLE, FILE, FileChange, Objects, Version
from bridge.workspace.root import Workspace

MAX_PLAIN_FILES = 20_000
MAX_PLAIN_BYTES = 200 * 2**20
_NO_CONVERSION = b"* -text -filter -ident -working-tree-encoding\n"


class Snapshots(NamedTuple):
    workspace: Workspace
    folder: Path

    @property
    def objects(self) -> Objects:
        return Objects(self.folder)

    @property
    def git(self) -> Git:
        return Git(self.workspace.root, self.folder)

    def begin(self, *, exact: bool = True) -> None:
        """`exact` keeps the bytes as they are on disk; otherwise they are converted as for a commit."""
        if self.workspace.git_folder:
            self._borrow(self.workspace.git_folder)
        else:
            self.objects.create("sha1")
            (self.folder / "info/exclude").write_text("\n".join(rule("files")["ignored_outside_git"]), "utf-8")
            self._refuse_if_large()
        with open(self.folder / "info/exclude", "ab") as exclude:
            exclude.write(b"\n/.temp/bridge/\n")
        if exact:
            (self.folder / "info/attributes").write_bytes(_NO_CONVERSION)
            self._stop_assuming()

    def take(self) -> str:
        # Exit 1 means that some path could not be added, such as a nested repository with no commit.
        added = self.git.attempt("-c", "core.compression=0", "add", "--all", "--ignore-errors")
        if added.returncode > 1:
            reason = added.stderr.decode(errors="replace").strip()[-300:]
            raise BridgeError(f"No snapshot could be taken: {reason}", "Check the disk's free space.", wrong_call=False)
        return self.git.text("write-tree", "--missing-ok")

    def changes(self, before: str, after: str) -> list[FileChange]:
        changes = self._as_on_disk(self.objects.compare(before, after))
        if any(change.path.rpartition("/")[2] == ".gitignore" for change in changes):
            moved = {change.before.blob for change in changes if change.before}
            changes = [change for change in changes if not self._was_only_unignored(change, moved)]
        return changes

    def _borrow(self, git_folder: Path) -> None:
        hash_name, shared = self.workspace.git.text("rev-parse", "--show-object-format", "--git-common-dir").split("\n")
        common = self.workspace.root / shared
        self.objects.create(hash_name)
        (self.folder / "objects/info/alternates").write_bytes(os.fsencode(common / "objects") + b"\n")
        with open(self.folder / "config", "ab") as config:
            for path in (common / "config", git_folder / "config.worktree"):
                config.write(os.fsencode(f"[include]\npath = {json.dumps(path.as_posix(), ensure_ascii=False)}\n"))
            config.write(b"[core]\nbare = false\nignoreStat = false\n")
        sources = {"index": git_folder, "info/sparse-checkout": git_folder, "info/exclude": common}
        sources |= {"info/attributes": common} | {path.name: git_folder for path in git_folder.glob("sharedindex.*")}
        for name, source in sources.items():
            if (source / name).is_file():
                shutil.copy2(source / name, self.folder / name)  # git needs the index's own time to trust it
        if (self.folder / "index").exists():
            shutil.copy2(self.folder / "index", self.folder / "first-index")

    def _stop_assuming(self) -> None:
        """People tell git to overlook their local edits to a file. A peer's edits to it must still be seen."""
        overlooked = re.findall(rb"\0[a-zS] ([^\0]*)", b"\0" + self.git.output("ls-files", "-z", "-v"))
        present = b"\0".join(path for path in overlooked if os.path.lexists(self.workspace.root / os.fsdecode(path)))
        for flag in ("--no-assume-unchanged", "--no-skip-worktree") if present else ():
            self.git.output("update-index", flag, "-z", "--stdin", stdin=present)

    def _refuse_if_large(self) -> None:
        paths = self.git.fields("ls-files", "-z", "--others", "--exclude-standard")
        root = self.workspace.root
        if len(paths) > MAX_PLAIN_FILES or sum((root / path).lstat().st_size for path in paths) > MAX_PLAIN_BYTES:
            cause = f"Outside git, bridge observes at most {MAX_PLAIN_FILES} files and {size(MAX_PLAIN_BYTES)}"
            raise BridgeError(cause, "Run `git init` there, or list what is large in a .gitignore.")

    def _as_on_disk(self, changes: list[FileChange]) -> list[FileChange]:
        """A version that came from the user's index may be converted: LF where the disk had CRLF, or an LFS pointer.

        The index also knows each file's size on disk, which gives that away and picks the right way back.
        """
        borrowed = {change.path: change.before for change in changes if change.before}
        if not borrowed or not (self.folder / "first-index").exists():
            return changes
        on_disk = self._indexed_sizes(borrowed)
        stored = self.objects.sizes(borrowed[path].blob for path in on_disk)
        for path, length in on_disk.items():
            mode, blob = borrowed[path]
            if mode in (FILE, EXECUTABLE) and length not in (0, stored.get(blob)):
                checked_out = self.workspace.git.attempt("cat-file", "--filters", f"--path={path}", blob).stdout
                for content in (checked_out, re.sub(b"\r?\n", b"\r\n", checked_out)):
                    if len(content) == length:
                        borrowed[path] = Version(mode, self.objects.write([content])[0])
        corrected = (change._replace(before=borrowed.get(change.path)) for change in changes)
        return [change for change in corrected if change.before != change.after]

    def _indexed_sizes(self, versions: dict[str, Version]) -> dict[str, int]:
        git = self.git.using(GIT_INDEX_FILE=str(self.folder / "first-index"))
        listing = git.text("ls-files", "-z", "--stage", "--debug", "--", *(versions if len(versions) < 100 else ()))
        entries = re.findall(r"\d{6} (\w+) \d\t([^\0]*)\0(?:  .*\n){4}  size: (\d+)", listing)
        return {path: int(length) for blob, path, length in entries if path in versions and versions[path].blob == blob}

    def _was_only_unignored(self, change: FileChange, moved: set[str]) -> bool:
        """An old file that a changed .gitignore brought into view is not new, and undo must not delete it."""
        if change.before or not change.after or change.after.blob in moved:
            return False
        path = self.workspace.root / change.path
        return os.path.lexists(path) and path.lstat().st_ctime_ns < (self.folder / "HEAD").stat().st_mtime_ns
