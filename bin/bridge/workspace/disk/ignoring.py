"""A copy of a workspace's ignore rules, so that a change is judged by the rules as they were before it.

git does the matching. Each repository in the workspace, nested ones too, has its own rules and its own tracked files.
"""

import contextlib
import os
import shutil
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path

from bridge.system.errors import BridgeError
from bridge.system.rules import rule
from bridge.system.user_folders import xdg_folders
from bridge.workspace.git import Git
from bridge.workspace.objects import Objects
from bridge.workspace.root import Workspace


class IgnoreRules:
    """Paths count from the workspace's root, and a folder's ends with a slash. The root's is empty."""

    def __init__(self, workspace: Workspace, folder: Path) -> None:
        self._workspace, self._folder = workspace, folder
        self._copies = folder / "files"  # each .gitignore, at its own path
        self._repositories = {os.fsdecode(file.read_bytes()): file.parent for file in folder.glob("[0-9]*/prefix")}

    def copy_from(self, folder: str, names: Collection[str]) -> None:
        """Takes in the rules of a folder that is not ignored. Those of the folders above it must be in already."""
        root = self._workspace.root
        if not folder:
            self._add_repository("", self._workspace.git if self._workspace.git_folder else None)
        elif ".git" in names and (git := nested_git(root / folder)):
            self._add_repository(folder, git)
        if ".gitignore" in names and os.path.isfile(file := root / folder / ".gitignore") and not file.is_symlink():
            (self._copies / folder).mkdir(parents=True, exist_ok=True)
            with contextlib.suppress(PermissionError):  # git passes over it too
                shutil.copyfile(file, self._copies / folder / ".gitignore")

    @cached_property
    def tracked(self) -> set[str]:
        """The files that git tracks and the folders above them, which no rule can ignore."""
        return set[str]().union(*map(self._tracked_in, self._repositories))

    def ignored_before(self, paths: Collection[str]) -> set[str]:
        # A pattern that ends with a slash matches only what git finds to be a folder.
        made = [self._copies / path for path in paths if path.endswith("/") and not (self._copies / path).exists()]
        for folder in made:
            with contextlib.suppress(NotADirectoryError):
                folder.mkdir(parents=True, exist_ok=True)
        ignored = self._ignored_in(self._copies, paths)
        for folder in made:
            with contextlib.suppress(OSError):
                folder.rmdir()
        return ignored

    def ignored_now(self, paths: Collection[str]) -> set[str]:
        """By the .gitignore files that are on the disk now."""
        return self._ignored_in(self._workspace.root, paths)

    def _ignored_in(self, root: Path, paths: Iterable[str]) -> set[str]:
        asked: dict[str, dict[str, str]] = defaultdict(dict)
        for path in paths:
            prefix = parent_of(path)
            while prefix not in self._repositories:
                prefix = parent_of(prefix)
            asked[prefix]["./" + path[len(prefix) :].removesuffix("/")] = path  # so that a leading colon is plain
        ignored = set()
        for prefix, names in asked.items():
            git = Git(root / prefix, self._repositories[prefix]).using(GIT_LITERAL_PATHSPECS="0", GIT_FLUSH="0")
            listing = os.fsencode("\0".join(names) + "\0")
            found = git.attempt("check-ignore", "--no-index", "-z", "--stdin", stdin=listing)
            if found.returncode > 1:  # 1 means that none is ignored
                cause = f"The ignore rules could not be read: {found.stderr.decode(errors='replace')[-300:]}"
                raise BridgeError(cause, f"See whether `git status` works in {root / prefix}.", wrong_call=False)
            ignored |= {names[name] for name in os.fsdecode(found.stdout).split("\0")[:-1]}
        return ignored

    def _add_repository(self, prefix: str, git: Git | None) -> None:
        folder = self._folder / str(len(self._repositories))
        Objects(folder).create("sha1")
        (self._copies / prefix).mkdir(parents=True, exist_ok=True)
        patterns = _excludes(git) if git else "\n".join(rule("files")["ignored_outside_git"]).encode()
        (folder / "info/exclude").write_bytes(patterns)
        any_case = (git and git.optional("config", "--type=bool", "core.ignoreCase")) or "false"
        with open(folder / "config", "ab") as config:
            config.write(f"[core]\nexcludesFile =\nignoreCase = {any_case}\n".encode())
        (folder / "tracked").write_bytes(os.fsencode("\0".join(_tracked(git, prefix) if git else ())))
        (folder / "prefix").write_bytes(os.fsencode(prefix))
        self._repositories[prefix] = folder
        if "tracked" in vars(self):
            self.tracked.update(self._tracked_in(prefix))

    def _tracked_in(self, prefix: str) -> list[str]:
        return os.fsdecode((self._repositories[prefix] / "tracked").read_bytes()).split("\0")


def parent_of(path: str) -> str:
    return path[: path.rfind("/", 0, -1) + 1]


def nested_git(folder: Path) -> Git | None:
    """A peer may have written this repository's settings: run no filter with it. It cannot fetch."""
    is_there = os.path.isfile(folder / ".git") or os.path.isfile(folder / ".git/HEAD")
    return Git(folder, folder / ".git").using(GIT_ALLOW_PROTOCOL="none") if is_there else None


def _tracked(git: Git, prefix: str) -> list[str]:
    files = [prefix + name for name in os.fsdecode(git.attempt("ls-files", "-z").stdout).split("\0")[:-1]]
    folders: set[str] = set()
    for folder in {path.rpartition("/")[0] + "/" for path in files} - {"/"}:
        while folder and folder not in folders:
            folders.add(folder)
            folder = parent_of(folder)
    return [*files, *folders]


def _excludes(git: Git) -> bytes:
    """The user's own patterns, then the repository's, which overrule them."""
    default = xdg_folders("git").user_config_path / "ignore"
    files = [
        git.optional("config", "--type=path", f"--default={default}", "core.excludesFile"),
        git.optional("rev-parse", "--git-path", "info/exclude"),
    ]
    paths = [git.root / file for file in files if file]
    readable = [path for path in paths if os.path.isfile(path) and os.access(path, os.R_OK)]
    return b"\n".join(path.read_bytes().removeprefix(b"\xef\xbb\xbf") for path in readable)
