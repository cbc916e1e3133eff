"""What a review looks at, resolved before any job starts."""

import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bridge.system.errors import BridgeError
from bridge.system.text import read_file
from bridge.workspace.git import Git
from bridge.workspace.root import Workspace

PART_BYTES = 320 * 2**10  # about 90,000 tokens, which leaves the smallest context room to read and think
DOCUMENT_BYTES = 256 * 2**10
_DEFAULT_BASES = ("origin/HEAD", "origin/main", "origin/master", "main", "master", "trunk", "develop")


class Target(NamedTuple):
    kind: str  # uncommitted, staged, branch, commit, jobs, files, plan
    base: str | None = None  # commits
    head: str | None = None
    documents: Mapping[str, str] = {}  # by name, for files and plan


def uncommitted(workspace: Workspace) -> Target:
    """On a clean tree, the branch against its default base."""
    if workspace.git_folder is None:
        return Target("uncommitted")  # outside git, every file is new
    git = workspace.git
    head = git.commit("HEAD")
    if head and not git.dirty_paths():
        default = next(filter(None, map(git.commit, _DEFAULT_BASES)), None)
        if default and (base := git.optional("merge-base", default, head)):
            return Target("branch", base, head)
    return Target("uncommitted", head)


def staged(workspace: Workspace) -> Target:
    return Target("staged", workspace.require_git("--staged").commit("HEAD"))


def branch(workspace: Workspace, reference: str) -> Target:
    git = workspace.require_git("--base")
    other, head = require_commit(git, reference), require_commit(git, "HEAD")
    base = git.optional("merge-base", other, head)
    if base is None:
        raise BridgeError(
            f"{reference} shares no history with HEAD", "In a shallow clone, run `git fetch --unshallow`."
        )
    return Target("branch", base, head)


def commit(workspace: Workspace, revision: str) -> Target:
    git = workspace.require_git("--commit")
    head = require_commit(git, revision)
    parent = git.commit(f"{head}^")
    if parent is None and "\nparent " in git.text("cat-file", "commit", head).partition("\n\n")[0]:
        raise BridgeError(f"This shallow clone lacks the parent of {revision}", "Run `git fetch --deepen=1`.")
    return Target("commit", parent, head)


def documents(workspace: Workspace, kind: str, paths: Sequence[str]) -> Target:
    full = [os.path.abspath(path) for path in paths]
    return Target(kind, documents={workspace.relative(path) or path: read_file(path, DOCUMENT_BYTES) for path in full})


def require_commit(git: Git, revision: str) -> str:
    found = git.commit(revision)
    if found is None:
        raise BridgeError(f"{revision!r} is not a commit in {git.root}", "Check the spelling, or fetch it.")
    return found
