"""Makes and removes git worktrees."""

import os
import shutil
import stat
from collections.abc import Iterable
from pathlib import Path

from bridge.system.files import remove_folder
from bridge.system.folders import private_folder
from bridge.system.locks import lock
from bridge.workspace.committed import check_out, skipped_paths
from bridge.workspace.disk.manifest import Manifest
from bridge.workspace.disk.snapshots import forget_cache
from bridge.workspace.git import Git, path_list
from bridge.workspace.root import Workspace

INCLUDE_FILE = ".worktreeinclude"
_COPIED_IN = "bridge-copied-in"


def free_branch(git: Git, group: str, name: str) -> str:
    """git cannot have a branch `group/name` beside one called `group`, or `group/name/more`."""
    is_taken = git.commit(f"refs/heads/{group}") or git.text("for-each-ref", f"refs/heads/{group}/{name}/")
    return f"{group}-{name}" if is_taken else f"{group}/{name}"


def create_worktree(source: Workspace, path: Path, branch: str, start: str | Manifest) -> Workspace:
    """On a new branch: at a commit, or with a copy of the source's files as a snapshot found them, but its submodules.

    If this fails, the caller removes what there is of it.
    """
    git = source.require_git("A worktree")
    commit = start if isinstance(start, str) else git.commit("HEAD") or _empty_commit(source)
    path.parent.mkdir(parents=True, exist_ok=True)
    with lock(private_folder("locks") / "worktrees"):  # git trips over another worktree that is half registered
        git.output("worktree", "add", "--quiet", "--no-checkout", "--no-track", "-b", branch, str(path), commit)
    git_folder = Path(Git(path).text("rev-parse", "--absolute-git-dir"))
    worktree = Workspace(path.resolve(), git_folder)
    if source.git_folder and (keys := source.git_folder / "git-crypt").is_dir():
        shutil.copytree(keys, git_folder / keys.name)  # it looks for them in each worktree's own git folder
    worktree.git.output("read-tree", "--no-sparse-checkout", "HEAD")
    tracked = set(worktree.git.fields("ls-files", "-z"))
    absent = tracked & {name for name in skipped_paths(git) if not os.path.lexists(source.root / name)}
    if isinstance(start, str):
        check_out(git.using(GIT_INDEX_FILE=str(git_folder / "index")), tracked - absent, path)
    else:
        submodules = tuple(f"{name}/" for name in _submodules(worktree))
        _copy(source.root, path, (name for name in _not_ignored(start) if not name.startswith(submodules)))
    worktree.git.output("update-index", "--skip-worktree", "-z", "--stdin", stdin=path_list(absent))
    worktree.git.attempt("update-index", "-q", "--refresh")
    if (source.root / INCLUDE_FILE).is_file():
        _copy(source.root, path, git.fields("ls-files", "-z", "-o", "--ignored", f"--exclude-from={INCLUDE_FILE}"))
    (git_folder / _COPIED_IN).write_bytes(worktree.git.output("ls-files", "-z", "--others"))
    return worktree


def copied_in(worktree: Workspace) -> list[str]:
    """The files that it was given from the checkout, and that no commit had."""
    file = worktree.git_folder and worktree.git_folder / _COPIED_IN
    return os.fsdecode(file.read_bytes()).split("\0")[:-1] if file and file.exists() else []


def fill_submodules(source: Workspace, worktree: Workspace, files: Manifest) -> None:
    """Copies in the files of those that are still empty. Until now `git submodule update` could check them out."""
    folders = [name for name in _submodules(worktree) if (worktree.root / name).is_dir()]
    if empty := tuple(f"{name}/" for name in folders if not os.listdir(worktree.root / name)):
        _copy(source.root, worktree.root, (name for name in _not_ignored(files) if name.startswith(empty)))


def remove_worktree(source: Workspace, path: Path, branch: str) -> None:
    """Drops the folder and its branch, whatever they hold. The caller has made sure that nothing is lost."""
    remove_folder(path)
    forget_cache(path)
    if source.git_folder and source.git_folder.exists():
        with lock(private_folder("locks") / "worktrees"):
            source.git.attempt("worktree", "remove", "--force", "--force", str(path))
            source.git.attempt("branch", "--delete", "--force", branch)


def _submodules(worktree: Workspace) -> list[str]:
    entries = worktree.git.fields("ls-files", "-z", "--stage")
    return [entry.partition("\t")[2] for entry in entries if entry.startswith("160000")]


def _not_ignored(files: Manifest) -> Iterable[str]:
    return (name for name, entry in files.entries() if not entry.ignored)


def _empty_commit(source: Workspace) -> str:
    identity = {f"GIT_{role}_{part}": "bridge" for role in ("AUTHOR", "COMMITTER") for part in ("NAME", "EMAIL")}
    return source.git.using(**identity).text("commit-tree", "--no-gpg-sign", "-m", "Start", source.git.text("mktree"))


def _copy(source: Path, target: Path, names: Iterable[str]) -> None:
    """Bytes, modes and links as they are. What cannot be read, or is no file, is left out."""
    folders, checked = [], set()
    for name in names:
        original, copy = source / name, target / name
        if copy.parent not in checked:
            if os.path.realpath(copy.parent) != str((target.resolve() / name).parent):
                continue  # a link on the way leads somewhere else
            copy.parent.mkdir(parents=True, exist_ok=True)
            checked.add(copy.parent)
        if os.path.islink(original) or (os.path.isfile(original) and os.access(original, os.R_OK)):
            copy.unlink(missing_ok=True)
            shutil.copy2(original, copy, follow_symlinks=False)
        elif os.path.isdir(original) and os.access(original, os.R_OK | os.X_OK):
            copy.mkdir(exist_ok=True)
            folders.append(name)
    for name in reversed(folders):
        (target / name).chmod(stat.S_IMODE((source / name).stat().st_mode))
