"""The present files as a commit of them would hold them, so that they can be compared with commits.

git's filters and line-ending rules apply here, as they do not in a snapshot. Each repository's own git does the work,
on a copy of its index, and writes its objects to a private folder.
"""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from bridge.system.errors import BridgeError
from bridge.system.folders import private_folder
from bridge.system.sandbox.placeholders import placeholders_among
from bridge.workspace.disk.ignoring import nested_git
from bridge.workspace.disk.manifest import folders_above
from bridge.workspace.disk.snapshots import Snapshots, hash_name_of
from bridge.workspace.filters import encrypts, filters_of, head_of, smudged
from bridge.workspace.git import Git, path_list
from bridge.workspace.objects import EXECUTABLE, FILE, SUBMODULE, Objects, Version
from bridge.workspace.review.newly_ignored import newly_ignored
from bridge.workspace.review.omissions import NEWLY_IGNORED, ONLY_STAGED, UNREADABLE
from bridge.workspace.root import Workspace

_NO_CONE = ("-c", "core.sparseCheckout=false")
# Settings by which git would take a file for unchanged without looking.
_LOOK = ("-c", "core.ignoreStat=false", "-c", "core.trustctime=true", "-c", "core.checkStat=default", *_NO_CONE)
_UNREADABLE = (
    r"(?ms)^error: unable to (?:index file|add) '(.*?)'(?: to index)?$"
    r"|^error: ((?:(?!^error: ).)*?): can only add regular files"  # such as a named pipe in a tracked file's place
    r"|^warning: could not open directory '(.*?)': [\w ]+$|^(?!warning: |error: )([^\n]*): Permission denied$"
)


class Present(NamedTuple):
    tree: str
    unseen: dict[str, str]  # the reason for each file or folder that the tree does not show as it is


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
        return Present(snapshots.tree_of(manifest), dict.fromkeys(unread + folders, UNREADABLE))

    def prefixes(self) -> list[str]:
        """Of the repositories that `take` or `tree_of` has entered, each before those that hold it."""
        indexes = self.folder / "indexes"
        inner = [index.parent for index in indexes.glob("*/**/.git")]
        return [*sorted((f"{folder.relative_to(indexes).as_posix()}/" for folder in inner), reverse=True), ""]

    def git_at(self, prefix: str) -> Git:
        git = nested_git(self.workspace.root / prefix) if prefix else None
        return self._private(self._trusted(git), prefix) if git else self.git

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
        _look_at_every_file(git)
        staged = _differing_from_head(git, "--diff-filter=AMT") if git.commit("HEAD") else set()
        nested, unopened, placeholders = self._not_added(git, prefix)
        touched = filters_of(git, _touched_paths(git))
        unseen = dict.fromkeys([*unopened, *_add_all(git, [*nested, *unopened, *placeholders])], UNREADABLE)
        for path in (path for path, driver in touched.items() if path not in unseen and not encrypts(driver)):
            _keep_what_the_filter_drops(git, path)
        unseen |= dict.fromkeys(newly_ignored(git, self.objects), NEWLY_IGNORED)
        if staged:
            unseen |= dict.fromkeys(staged - _differing_from_head(git) - unseen.keys() - nested.keys(), ONLY_STAGED)
        unseen, inner = {prefix + path: reason for path, reason in unseen.items()}, {}
        for path, repository in nested.items():
            self._borrow(repository, f"{prefix}{path}/")
            inner[path], more = self._take(self.git_at(f"{prefix}{path}/"), f"{prefix}{path}/")
            unseen |= more
        return Present(self._grafted(git.text("write-tree", "--missing-ok"), inner), unseen)

    def _not_added(self, git: Git, prefix: str) -> tuple[dict[str, Git], list[str], list[str]]:
        """The inner repositories that can be read, those that cannot, and a sandbox's placeholders."""
        pointers = re.findall(rf"\x00{SUBMODULE} \w+ \d\t([^\0]*)", "\0" + git.text("ls-files", "-z", "--stage"))
        # git looks into no submodule's folder, even if it holds files and no repository.
        if plain := [path for path in pointers if _holds_plain_files(git.root / path)]:
            git.output("update-index", "--force-remove", "-z", "--stdin", stdin=path_list(plain))
        untracked = git.fields(*_case_rule(git), "ls-files", "-z", "--others", "--killed", "--exclude-standard")
        paths = {*pointers, *(path[:-1] for path in untracked if path.endswith("/"))}
        found = {path: self._nested(f"{prefix}{path}/") for path in sorted(paths) if _is_own_repository(git.root, path)}
        opened = {path: inner for path, inner in found.items() if inner}
        return opened, [path for path in found if not found[path]], placeholders_among(git.root, untracked)

    def _nested(self, prefix: str) -> Git | None:
        """The repository there, if git can open it and its objects can be mixed with the workspace's."""
        git = nested_git(self.workspace.root / prefix) if _is_own_repository(self.workspace.root, prefix[:-1]) else None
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


@contextmanager
def scratch_committed(workspace: Workspace) -> Iterator[Committed]:
    """For a look at the files outside any job."""
    with tempfile.TemporaryDirectory(dir=private_folder("gate")) as folder:
        committed = Committed(workspace, Path(folder))
        committed.begin()
        yield committed


def skipped_paths(git: Git) -> list[str]:
    """The tracked files that git does not look for on the disk, such as those outside a sparse cone."""
    return re.findall(r"\0[sS] ([^\0]*)", "\0" + git.text(*_NO_CONE, "ls-files", "-z", "-v"))


def check_out(git: Git, paths: Iterable[str], target: Path) -> None:
    """Writes files of the index elsewhere. The filters run in `git`'s own work tree, where they find their keys."""
    listing = path_list(paths)
    git.output("checkout-index", "--force", f"--prefix={target.as_posix()}/", "-z", "--stdin", stdin=listing)


def _look_at_every_file(git: Git) -> None:
    """Clears the marks by which git passes over a file. One that is absent from a sparse checkout keeps its mark."""
    marked = re.findall(r"\0([a-zS]) ([^\0]*)", "\0" + git.text(*_NO_CONE, "ls-files", "-z", "-v"))
    is_sparse = marked and git.optional("config", "--type=bool", "core.sparseCheckout") == "true"
    paths = [path for mark, path in marked if not (is_sparse and mark in "sS") or os.path.lexists(git.root / path)]
    for flag in ("--no-skip-worktree", "--no-assume-unchanged") if paths else ():
        git.output(*_LOOK, "update-index", flag, "-z", "--stdin", stdin=path_list(paths))


def _add_all(git: Git, skipped: Iterable[str]) -> list[str]:
    """Returns the files and folders that could not be read."""
    adding = ("-c", "core.compression=0", *_LOOK, *_case_rule(git), "add", "--all", "--ignore-errors")
    others = [f":(exclude,literal){path}" for path in skipped]
    added = git.using(GIT_LITERAL_PATHSPECS="0").attempt(*adding, "--", ".", *others)
    complaints = os.fsdecode(added.stderr)
    unreadable = ["".join(found) for found in re.findall(_UNREADABLE, complaints)]
    if added.returncode not in (0, 1) or (added.returncode and "error: " in complaints and not unreadable):
        cause = f"git could not read the files in {git.root}: {complaints.strip()[-300:]}"
        raise BridgeError(cause, "See whether `git status` works there, and the disk has room.", wrong_call=False)
    return unreadable


def _case_rule(git: Git) -> tuple[str, ...]:
    """Where the disk tells `A` from `a`, core.ignoreCase would hide the one behind the other."""
    return () if os.path.lexists(git.root / ".GIT") else ("-c", "core.ignoreCase=false")


def _differing_from_head(git: Git, *flags: str) -> set[str]:
    comparing = ("diff-index", "--cached", "--ita-invisible-in-index", "--name-only", "-z", *flags)
    return set(git.fields(*_NO_CONE, *comparing, "HEAD", "--"))


def _touched_paths(git: Git) -> Iterator[str]:
    """Those that have been written since git last added them. git is asked only if the answer is read."""
    yield from git.fields(*_LOOK, "diff-files", "--ignore-submodules", "--diff-filter=M", "--name-only", "-z")


def _keep_what_the_filter_drops(git: Git, path: str) -> None:
    """Puts the file in the index as it is, if a checkout would not bring all of it back."""
    mode, blob, *_ = git.text("ls-files", "--stage", "--", path).split() or ("", "")
    if mode in (FILE, EXECUTABLE) and smudged(git, path, blob) != head_of(git.root / path):
        whole = git.text("hash-object", "-w", "--no-filters", "--", path)
        git.output(*_NO_CONE, "update-index", "--cacheinfo", mode, whole, path)


def _is_own_repository(root: Path, path: str) -> bool:
    """With no link on the way, which could lead out of the workspace."""
    return bool(nested_git(root / path)) and not any(
        (root / name).is_symlink() for name in (path, *folders_above(path))
    )


def _holds_plain_files(folder: Path) -> bool:
    return os.path.isdir(folder) and not nested_git(folder) and any(names for *_, names in os.walk(folder))
