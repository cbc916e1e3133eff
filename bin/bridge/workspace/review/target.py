"""What a review looks at, resolved before any job starts."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from bridge.system.errors import BridgeError
from bridge.system.text import read_bytes, read_file
from bridge.system.words import TargetKind
from bridge.workspace.git import Git
from bridge.workspace.review.binary import holds_binary
from bridge.workspace.review.content import decode
from bridge.workspace.root import Workspace

PART_BYTES = 320 * 2**10  # about 90,000 tokens, which leaves the smallest context room to read and think
DOCUMENT_BYTES = 256 * 2**10
_DEFAULT_BASES = ("origin/HEAD", "origin/main", "origin/master", "main", "master", "trunk", "develop")


class Selection(NamedTuple):
    """The part of a change that is to be reviewed. The patterns are anchored."""

    folder: str = "."
    paths: Sequence[str] = ()
    exclude: Sequence[str] = ()
    own_exclude: Sequence[str] = ()  # from the user's settings; the project's are read from the base version


EVERYTHING = Selection()


class PullRequest(NamedTuple):
    url: str
    number: int
    base_tip: str  # the commit of its base branch. Its author chooses the merge base, but not this
    title: str
    description: str


class Target(NamedTuple):
    kind: TargetKind
    base: str | None = None  # commits
    head: str | None = None  # None for a branch with its uncommitted work
    documents: Mapping[str, str] = {}  # by name, for files and plan
    staged: Sequence[Sequence[str]] | None = None  # the path, mode and blob of each entry that differs from the base
    untrusted: bool = False  # a stranger's code
    name: str | None = None  # a branch's base or a range, as the user knows it
    commits: int = 0
    selection: Selection = EVERYTHING
    left_out: Sequence[str] = ()  # sentences on work that a user could take for part of it
    pull: PullRequest | None = None

    @property
    def terms(self) -> str | None:
        """The commit whose guidelines, exclusions and checks count."""
        return self.pull.base_tip if self.pull else self.base

    @classmethod
    def from_json(cls, saved: Mapping[str, Any]) -> "Target":
        selection, pull = Selection(*saved.get("selection", ())), saved.get("pull") and PullRequest(*saved["pull"])
        return cls(**saved)._replace(kind=TargetKind(saved["kind"]), selection=selection, pull=pull)


def uncommitted(workspace: Workspace) -> Target:
    """On a clean tree, the branch against its default base."""
    if workspace.git_folder is None:
        return Target(TargetKind.UNCOMMITTED)  # outside git, every file is new
    _refuse_other_repository(workspace)
    git = workspace.git
    head = git.commit("HEAD")
    if not head or git.dirty_paths():
        return Target(TargetKind.UNCOMMITTED, head)
    own = own_branch(git, head)
    if _differs_unnoticed(workspace, head):
        return own._replace(head=None) if own and own.base != head else Target(TargetKind.UNCOMMITTED, head)
    if own is None:
        cause = "The tree is clean, and bridge cannot tell where this branch's own commits begin"
        remedy = (
            "Name the base with --base REF, or one commit with --commit REV. In a shallow clone, fetch the base first."
        )
        raise BridgeError(cause, remedy)
    return own


def staged(workspace: Workspace) -> Target:
    """The index is read now: the one that git makes for a hook may be gone when the job starts."""
    git = workspace.require_git("--staged")
    _refuse_other_repository(workspace)
    if index := _named_index(workspace):
        git = git.using(GIT_INDEX_FILE=str(index))
    head = git.commit("HEAD")
    return Target(TargetKind.STAGED, head, staged=staged_entries(git, head))


def staged_entries(git: Git, base: str | None) -> list[Sequence[str]] | None:
    """None if there are conflicts. A deleted file's mode is all zeros."""
    base = base or git.text("hash-object", "-t", "tree", "--stdin")
    flags = ("--cached", "--ita-invisible-in-index", "--ignore-submodules=none", "--no-renames", "-z")
    fields = git.fields("diff-index", *flags, base, "--")
    rows = [(path, header.split()) for header, path in zip(fields[::2], fields[1::2], strict=True)]
    return None if any(row[4] == "U" for _, row in rows) else [(path, row[1], row[3]) for path, row in rows]


def branch(workspace: Workspace, reference: str, with_uncommitted: bool = False) -> Target:
    git = workspace.require_git("--base")
    head, base = require_commit(git, "HEAD"), _merge_base(git, reference, "HEAD")
    if not with_uncommitted:
        return Target(TargetKind.BRANCH, base, head, name=reference)
    _refuse_other_repository(workspace)
    return Target(TargetKind.UNCOMMITTED, base) if base == head else Target(TargetKind.BRANCH, base, name=reference)


def commit_range(workspace: Workspace, text: str) -> Target:
    """`A..B` and `A...B` are both the commits of B that A lacks. An end that is left out is HEAD."""
    git, ends = workspace.require_git("--range"), re.split(r"\.\.\.?", text)
    if len(ends) != 2 or not any(ends):
        raise BridgeError(
            f"--range cannot be {text[:80]!r}", "Give two commits, as in v1.0..HEAD. For one, use --commit."
        )
    start, end = (each or "HEAD" for each in ends)
    if _is_before_first_commit(git, start):
        return Target(TargetKind.RANGE, None, require_commit(git, end), name=text)
    base, head = _merge_base(git, start, end), require_commit(git, end)
    if base == head != git.commit(start):
        raise BridgeError(
            f"The range {text} holds no commit: {start} has all of {end}", f"Did you mean {end}..{start}?"
        )
    return Target(TargetKind.RANGE, base, head, name=text)


def commit(workspace: Workspace, revision: str) -> Target:
    git = workspace.require_git("--commit")
    if ".." in revision and not git.commit(revision):
        raise BridgeError(f"{revision!r} is not one commit", "For several, use --range.")
    head = require_commit(git, revision)
    parent = git.commit(f"{head}^")
    if parent is None and _has_parent(git, head):
        raise BridgeError(f"This shallow clone lacks the parent of {revision}", "Run `git fetch --deepen=1`.")
    return Target(TargetKind.COMMIT, parent, head)


def documents(workspace: Workspace, kind: TargetKind, paths: Sequence[str]) -> Target:
    full = [os.path.abspath(path) for path in paths]
    read = _read_source if kind == TargetKind.FILES else read_file
    return Target(kind, documents={workspace.relative(path) or path: read(path, DOCUMENT_BYTES) for path in full})


def require_commit(git: Git, revision: str) -> str:
    found = git.commit(revision)
    if found is None:
        raise BridgeError(f"{revision!r} is not a commit in {git.root}", "Check the spelling, or fetch it.")
    return found


def own_branch(git: Git, head: str) -> Target | None:
    """The commits since the branch left the default one; None if it is not known where that was."""
    name = next(filter(git.commit, _DEFAULT_BASES), None)
    base = git.optional("merge-base", name, head) if name else None
    if base == head and git.text("for-each-ref", "--count=1", "refs/remotes"):
        # A local `main` with commits that no remote has is no measure of itself.
        base = None if git.text("rev-list", "--max-count=1", head, "--not", "--remotes", "--") else base
    if name == "origin/HEAD":
        name = git.optional("symbolic-ref", "--quiet", "--short", f"refs/remotes/{name}") or name
    return Target(TargetKind.BRANCH, base, head, name=name) if base else None


def count_commits(git: Git, target: Target) -> int:
    if target.kind in (TargetKind.COMMIT, TargetKind.STAGED):
        return int(target.kind == TargetKind.COMMIT)
    since = [f"^{target.base}"] if target.base and git.commit(target.base) else []  # a gate's base may be a tree
    return int(git.optional("rev-list", "--count", target.head or "HEAD", *since, "--") or 0)


def is_other_branch(git: Git, name: str) -> bool:
    """Such a name still means the same base after more commits here, as HEAD~2 does not."""
    found = git.optional("rev-parse", "--verify", "--quiet", "--symbolic-full-name", "--end-of-options", name)
    return bool(found and found.startswith("refs/") and found != f"refs/heads/{git.branch()}")


def _has_parent(git: Git, commit: str) -> bool:
    """Also one that a shallow clone lacks."""
    return "\nparent " in git.text("cat-file", "commit", commit).partition("\n\n")[0]


def _is_before_first_commit(git: Git, revision: str) -> bool:
    """As FIRST^, or HEAD~3 in a history of three commits."""
    found = re.fullmatch(r"(.+)(?:\^|~([1-9]\d{0,8})?)", revision)
    child = found and git.commit(f"{found[1]}~{int(found[2] or 1) - 1}")
    return bool(child and not _has_parent(git, child))


def _merge_base(git: Git, start: str, end: str) -> str:
    base = git.optional("merge-base", require_commit(git, start), require_commit(git, end))
    if base is None:
        raise BridgeError(f"{start} shares no history with {end}", "In a shallow clone, run `git fetch --unshallow`.")
    return base


def _differs_unnoticed(workspace: Workspace, head: str) -> bool:
    """`git status` is silent about edits in submodules, in files that it was told to pass over, and more."""
    from bridge.workspace.committed import scratch_committed  # late, for the start-up time of other verbs

    with scratch_committed(workspace) as committed:
        present = committed.take()
        return bool(present.unseen) or present.tree != committed.tree_of(head)


def _named_index(workspace: Workspace) -> Path | None:
    """The index that GIT_INDEX_FILE names, unless it is another repository's."""
    name = os.environ.get("GIT_INDEX_FILE")
    if not name or name == ".git/index":
        return None
    index = (workspace.root / name).resolve()
    if (index.parent / "HEAD").exists() and index.parent != Path(workspace.git_folder or "").resolve():
        return None
    if not index.is_file():
        raise BridgeError(f"GIT_INDEX_FILE names {index}, which is not there", "Call bridge before the hook ends.")
    return index


def _refuse_other_repository(workspace: Workspace) -> None:
    """As under `git --git-dir=OTHER --work-tree=. commit`, whose files bridge would look for in the wrong place."""
    folder, tree = os.environ.get("GIT_DIR"), os.environ.get("GIT_WORK_TREE")
    is_here = tree and Path(tree).resolve().is_relative_to(workspace.root)
    if folder and is_here and Path(folder).resolve() != Path(workspace.git_folder or "").resolve():
        cause = f"GIT_DIR names {folder}, but the repository of {workspace.root} is {workspace.git_folder}"
        raise BridgeError(cause, "bridge reviews only the latter. Unset GIT_DIR to do that.")


def _read_source(path: str, limit: int) -> str:
    content = read_bytes(path, limit)
    if holds_binary(content):
        raise BridgeError(f"{path} is binary", "Name a text file.")
    return decode(content).text.removeprefix("\ufeff")
