"""The present files as a commit of them would hold them, so that they can be compared with commits.

git's filters and line-ending rules apply here, as they do not in a snapshot. Each repository's own git does the work,
on a copy of its index, and writes its objects to a private folder.
"""

import json
import os
import re
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from bridge.system.errors import BridgeError
from bridge.workspace.git import Git
from bridge.workspace.ignoring import nested_git
from bridge.workspace.objects import SUBMODULE, Objects, Version
from bridge.workspace.root import Workspace
from bridge.workspace.snapshots import Snapshots, hash_name_of

_NO_CONE = ("-c", "core.sparseCheckout=false")
_UNREADABLE = r"(?ms)^error: unable to index file '(.*?)'$|^warning: could not open directory '(.*?)': [\w ]+$"


class Present(NamedTuple):
    tree: str
    unreadable: list[str]  # files and folders; the tree has what the index has of them


class Committed(NamedTuple):
    workspace: Workspace
    folder: Path

    @property
    def objects(self) -> Objects:
        return Objects(self.folder)

    @property
    def git(self) -> Git:
        """The workspace's git, with an index and a place for new objects that are not the user's."""
        return (
            self._private(self.workspace.git, "")
            if self.workspace.git_folder
            else Git(self.workspace.root, self.folder)
        )

    def begin(self) -> None:
        self.objects.create(hash_name_of(self.workspace))
        shutil.rmtree(self.folder / "indexes", ignore_errors=True)
        (self.folder / "objects/info/alternates").unlink(missing_ok=True)
        if self.workspace.git_folder:
            self._borrow(self.workspace.git, "")
            # A partial clone's settings say where its missing objects are fetched.
            settings = self.workspace.root / self.workspace.git.text("rev-parse", "--git-path", "config")
            path = json.dumps(settings.as_posix(), ensure_ascii=False)
            with open(self.folder / "config", "ab") as config:
                config.write(os.fsencode(f"[include]\npath = {path}\n[core]\nbare = false\n"))

    def take(self) -> Present:
        """With the files in submodules and nested repositories, and those outside a sparse cone."""
        if self.workspace.git_folder:
            return self._take(self.git, "")
        snapshots = Snapshots(self.workspace, self.folder)
        manifest = snapshots.record()
        unread = [path for path, entry in manifest.entries() if entry.version.is_unread and not entry.ignored]
        folders = [path for path, reason in manifest.unobserved.items() if reason.hides_source]
        return Present(snapshots.tree_of(manifest), sorted(unread + folders))

    def tree_of(self, revision: str, prefix: str = "") -> str:
        """The tree of a commit's id, to compare with `take`: checked-out submodules are replaced by their files."""
        tree = self.objects.git.text("rev-parse", f"{revision}^{{tree}}")
        listing = self.objects.git.text("ls-tree", "-r", "-d", "-z", tree)
        inner = {}
        for commit, path in re.findall(rf"(?:^|\0){SUBMODULE} commit (\w+)\t([^\0]*)", listing):
            if git := self._nested(f"{prefix}{path}/"):
                self._borrow(git, f"{prefix}{path}/")
                if self.objects.git.commit(commit):
                    inner[path] = self.tree_of(commit, f"{prefix}{path}/")
        return self._grafted(tree, inner)

    def _take(self, git: Git, prefix: str) -> Present:
        _see_past_the_cone(git)
        staged = re.findall(rf"\x00{SUBMODULE} \w+ \d\t([^\0]*)", "\0" + git.text("ls-files", "-z", "--stage"))
        others = [path[:-1] for path in git.fields("ls-files", "-z", "-o", "--exclude-standard") if path[-1] == "/"]
        nested = {path: found for path in (*staged, *others) if (found := self._nested(f"{prefix}{path}/"))}
        skipped = [f":(exclude,literal){path}" for path in nested]
        adding = ("-c", "core.compression=0", *_NO_CONE, "add", "--all", "--ignore-errors")
        added = git.using(GIT_LITERAL_PATHSPECS="0").attempt(*adding, "--", ".", *skipped)
        complaints = os.fsdecode(added.stderr)
        if added.returncode > 1:
            cause = f"git could not read the files in {git.root}: {complaints.strip()[-300:]}"
            raise BridgeError(cause, "See whether `git status` works there, and the disk has room.", wrong_call=False)
        unreadable = [prefix + "".join(found) for found in re.findall(_UNREADABLE, complaints)]
        inner = {}
        for path, repository in nested.items():
            self._borrow(repository, f"{prefix}{path}/")
            inner[path], more = self._take(
                self._private(self._trusted(repository), f"{prefix}{path}/"), f"{prefix}{path}/"
            )
            unreadable += more
        tree = self._grafted(git.text("write-tree", "--missing-ok"), inner)
        return Present(tree, sorted(set(unreadable)))

    def _nested(self, prefix: str) -> Git | None:
        """The repository there, if git can open it and its objects can be mixed with the workspace's."""
        root = self.workspace.root / prefix
        git = None if root.is_symlink() else nested_git(root)
        return git if git and git.optional("rev-parse", "--show-object-format") == self.objects.hash_name else None

    def _trusted(self, git: Git) -> Git:
        """Settings name programs to run, so they count only from inside the workspace's own git folder."""
        own = self.workspace.root / self.workspace.git.text("rev-parse", "--git-common-dir")
        is_inside = Path(git.text("rev-parse", "--absolute-git-dir")).resolve().is_relative_to(own.resolve())
        return git if is_inside else git._replace(folder=self.folder)

    def _private(self, git: Git, prefix: str) -> Git:
        return git.using(GIT_INDEX_FILE=str(self._index(prefix)), GIT_OBJECT_DIRECTORY=str(self.folder / "objects"))

    def _index(self, prefix: str) -> Path:
        return self.folder / "indexes" / prefix / ".git"  # the one name that no folder on the way can have

    def _borrow(self, git: Git, prefix: str) -> None:
        if self._index(prefix).exists():
            return
        objects, index = (git.root / git.text("rev-parse", "--git-path", name) for name in ("objects", "index"))
        with open(self.folder / "objects/info/alternates", "ab") as alternates:
            alternates.write(os.fsencode(objects) + b"\n")
        self._index(prefix).parent.mkdir(parents=True, exist_ok=True)
        if index.exists():
            shutil.copy2(index, self._index(prefix))  # git needs the index's own time to trust it

    def _grafted(self, tree: str, inner: dict[str, str]) -> str:
        versions: dict[str, Version | None] = dict.fromkeys(inner)
        for path, subtree in inner.items():
            files = self.objects.compare(self.objects.tree({}), subtree)
            versions |= {f"{path}/{file.path}": file.after for file in files}
        return self.objects.tree(versions, onto=tree) if versions else tree


def skipped_paths(git: Git) -> list[str]:
    """The tracked files that git does not look for on the disk, such as those outside a sparse cone."""
    return re.findall(r"\0[sS] ([^\0]*)", "\0" + git.text(*_NO_CONE, "ls-files", "-z", "-v"))


def check_out(git: Git, paths: Iterable[str], target: Path) -> None:
    """Writes files of the index elsewhere. The filters run in `git`'s own work tree, where they find their keys."""
    listing = os.fsencode("".join(f"{path}\0" for path in paths))
    git.output("checkout-index", "--force", f"--prefix={target.as_posix()}/", "-z", "--stdin", stdin=listing)


def _see_past_the_cone(git: Git) -> None:
    """git passes over a file outside a sparse cone even when it is on the disk."""
    is_sparse = git.optional("config", "--type=bool", "core.sparseCheckout") == "true"
    if is_sparse and (present := [path for path in skipped_paths(git) if os.path.lexists(git.root / path)]):
        git.output(
            *_NO_CONE, "update-index", "--no-skip-worktree", "-z", "--stdin", stdin=os.fsencode("\0".join(present))
        )
