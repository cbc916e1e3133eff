"""The one test of whether deleting a worktree would lose anything. It looks at the disk, not at `git status`."""

import filecmp
import os
import re
import stat
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.system.text import listed, plural
from bridge.workspace.disk.ignoring import nested_git
from bridge.workspace.disk.manifest import Manifest
from bridge.workspace.disk.reading import status_of
from bridge.workspace.disk.units import git_folder_of
from bridge.workspace.git import Git
from bridge.workspace.objects import SUBMODULE, UNREAD_FILE, FileChange
from bridge.workspace.review.content import is_named
from bridge.workspace.root import Workspace
from bridge.workspace.worktrees import copied_in


class Doomed(NamedTuple):
    """A worktree that is about to be deleted."""

    workspace: Workspace
    now: Manifest
    changes: Sequence[FileChange]  # since its files were last known to be elsewhere too
    commits: int  # that no other branch has
    by_checks: Sequence[FileChange] = ()  # changed while checks ran, by them or by a person


def only_copies(doomed: Doomed, checkout: Path, describe: Callable[[list[str]], str]) -> str | None:
    """Says what exists nowhere else. `describe` puts changed source files into words."""
    worktree, now, changes, commits, by_checks = doomed
    if source := [change.path for change in changes if change.is_source]:
        return describe(source)
    if commits:
        return f"{plural(commits, 'commit')} that no other branch has"
    if ignored := [c.path for c in changes if _holds_bytes(c) and not _is_alike(worktree.root, checkout, c.path)]:
        return f"ignored files that exist nowhere else: {listed(ignored, 5)}"
    if typed := [c.path for c in by_checks if _looks_typed(c) and not _is_alike(worktree.root, checkout, c.path)]:
        return f"source files that changed while checks ran: {listed(typed, 5)}"
    if orphans := [path for path in copied_in(worktree) if _is_last_copy(worktree, checkout, path)]:
        return f"copies of files that your checkout no longer has: {listed(orphans, 5)}"
    if now.unobserved:
        return f"folders that could not be looked into: {listed(sorted(now.unobserved), 5)}"
    for name, git in _repositories(worktree, now):
        if git.optional("rev-list", "--count", "--all", "--not", "--remotes") != "0":
            return f"commits in {name} that no remote has"
    for name, git in (("", worktree.git), *_repositories(worktree, now)):
        if staged := _only_staged(git, name, now):
            return f"staged versions of {listed(staged, 5)}"
    return None


def head_and_detached(git: Git) -> list[str | None]:
    """A worktree's HEAD, and each detached HEAD that it has left. Only its own reflog remembers those."""
    moves = git.optional("log", "--walk-reflogs", "--format=%gs", "HEAD") or ""
    return [git.commit("HEAD"), *re.findall(r"(?m)^checkout: moving from ([0-9a-f]{40,64}) to ", moves)]


def commits_only_on(git: Git, branch: str, tips: Collection[str | None], safe: str | None = None) -> int:
    """How many commits go with the branch and these further tips. `safe` is one whose work is elsewhere."""
    starts = [commit for commit in (git.commit(f"refs/heads/{branch}"), *tips) if commit]
    elsewhere = ("--not", *([safe] if safe else ()), f"--exclude={branch}", "--branches", "--remotes", "--tags")
    return int(git.text("rev-list", "--count", "--ignore-missing", *starts, *elsewhere)) if starts else 0


def _holds_bytes(change: FileChange) -> bool:
    holds_bytes = change.after is not None and (change.after.has_blob or change.after.mode == UNREAD_FILE)
    return holds_bytes and not git_folder_of(change.path)


def _looks_typed(change: FileChange) -> bool:
    return change.is_source and change.after is not None and is_named(change.path, "source")


def _is_last_copy(worktree: Workspace, checkout: Path, path: str) -> bool:
    status = status_of(worktree.root, path)
    if not status or not stat.S_ISREG(status.mode) or status_of(checkout, path):
        return False
    blob = worktree.git.text("hash-object", "--no-filters", "--", path)
    return not worktree.git.optional("log", "--all", "--max-count=1", "--format=%h", f"--find-object={blob}")


def _is_alike(one: Path, other: Path, path: str) -> bool:
    here, there = status_of(one, path), status_of(other, path)
    if not here or not there or stat.S_IFMT(here.mode) != stat.S_IFMT(there.mode):
        return False
    if stat.S_ISLNK(here.mode):
        return os.readlink(one / path) == os.readlink(other / path)
    return filecmp.cmp(one / path, other / path, shallow=False)


def _repositories(worktree: Workspace, now: Manifest) -> Iterator[tuple[str, Git]]:
    """Those nested in it, and the submodules that git keeps in the worktree's own git folder."""
    for name, folder in now.folders.items():
        if name and '".git"' in folder.text and (git := nested_git(worktree.root / name)):
            yield name, git
    for config in worktree.git_folder.glob("modules/**/config") if worktree.git_folder else ():
        if (config.parent / "HEAD").is_file() and (config.parent / "objects").is_dir():
            yield f"{config.parent.name}/", Git(config.parent, config.parent)


def _only_staged(git: Git, prefix: str, now: Manifest) -> list[str]:
    """Versions that are in the index, but neither committed nor on the disk."""
    if git.root == git.folder:
        return []
    listing = git.fields("diff", "--cached", "--raw", "-z", "--no-abbrev", "--no-renames", "--diff-filter=AMT")
    facts = {prefix + path: header.split() for header, path in zip(listing[::2], listing[1::2], strict=True)}
    on_disk = {path: entry.version.blob for path, entry in now.entries_at(facts).items()}
    return [path for path, (_, mode, _, blob, _) in facts.items() if mode != SUBMODULE and on_disk.get(path) != blob]
