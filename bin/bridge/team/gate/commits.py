"""The commits that a push would publish: what each one changes, and which agents wrote it."""

import hashlib
import os
import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.agents.registry import BUILT_IN
from bridge.store.team.gates import writers_of_versions
from bridge.system.errors import BridgeError
from bridge.system.text import one_line
from bridge.workspace.git import PLAIN_DIFF, Git
from bridge.workspace.root import Workspace

MOST_COMMITS = 500
_ADDRESSES = {name: agent.facts.commit_address for name, agent in BUILT_IN.items() if agent.facts.commit_address}
# One line of context holds a change to its place, and is what git itself needs unchanged for a clean rebase.
_DIFF = ("diff-tree", "-r", "--root", "--no-commit-id", "--find-renames", "--ignore-submodules=none")
_PATCH = ("--patch", "--unified=1", "--full-index", "--diff-algorithm=myers", *PLAIN_DIFF)
_SHIFTS_IN_A_REBASE = rb"(?m)^(@@+ .*|similarity index .*|index .*(?!\nBinary files ))\n"
_VERSIONS = r"(?m)^index (\S+)\.\.(\w+).*\n--- .*\n\+\+\+ b/(.*?)\t?$"
_Writes = dict[tuple[str, str], list[tuple[str | None, str]]]  # by blob and path: the blob before it, and the peer


class Commit(NamedTuple):
    id: str
    parents: Sequence[str]
    subject: str
    digest: str | None  # None when it changes nothing of its own, as a clean merge does
    authors: frozenset[str]  # agents only

    @property
    def label(self) -> str:
        return f"{self.id[:12]}  {one_line(self.subject, 80)}"


def repository_of(workspace: Workspace) -> str:
    """The main checkout, since all of a repository's worktrees share one pre-push hook."""
    common = common_folder(workspace)
    return str(workspace.root if common == workspace.git_folder else common.parent if common.name == ".git" else common)


def common_folder(workspace: Workspace) -> Path:
    return (workspace.root / workspace.require_git("A gate").text("rev-parse", "--git-common-dir")).resolve()


def outgoing(workspace: Workspace, tip: str, published: Collection[str] = ()) -> list[Commit]:
    """Parents first: the history of `tip` that is neither in `published` nor on any remote's branches."""
    git = workspace.git
    form = "%H%x00%P%x00%s%x00<%ae> %(trailers:key=Co-authored-by,valueonly,unfold,separator=%x20)%x00"
    selection = [f"--max-count={MOST_COMMITS + 1}", "--topo-order", "--reverse", tip, "--not", "--remotes", *published]
    fields = git.output("rev-list", f"--format={form}", *selection, "--").decode(errors="replace").split("\0")
    rows = list(zip(*[iter(fields)] * 4, strict=False))
    if len(rows) > MOST_COMMITS:
        remedy = "Run `git fetch` if the remote has them. For a first import, turn the gate off for that push."
        raise BridgeError(f"The push gate takes at most {MOST_COMMITS} commits at a time", remedy, wrong_call=False)
    observed: _Writes = {}
    for path, blob, earlier, peer in writers_of_versions(str(workspace.root)) if rows else ():
        observed.setdefault((blob, path), []).append((earlier, peer))
    commits = []
    for heading, parents, subject, people in rows:
        commit = heading.split()[-1]
        patch = git.output(*_DIFF, *_PATCH, "--cc", commit)
        authors = {agent for agent, address in _ADDRESSES.items() if re.search(address, people, re.IGNORECASE)}
        authors.update(*(_writers(observed, *versions) for versions in re.findall(_VERSIONS, os.fsdecode(patch))))
        commits.append(Commit(commit, parents.split(), subject, _digest(patch), frozenset(authors)))
    return commits


def _writers(observed: _Writes, old_blobs: str, new_blob: str, path: str) -> set[str]:
    """Those of each version on the way from the parent's file to the commit's."""
    writers, passed, blobs = set(), {None, *old_blobs.split(",")}, [new_blob]
    while blobs:
        passed.add(blob := blobs.pop())
        for earlier, peer in observed.get((blob, path), ()):
            writers.add(peer)
            blobs += [earlier] if earlier and earlier not in passed else []
    return writers


def digest_between(git: Git, base: str, tip: str) -> str | None:
    """The digest that these commits would have if they were squashed."""
    return _digest(git.output(*_DIFF, *_PATCH, base, tip))


def base_below(git: Git, commits: Sequence[Commit], wanted: Collection[str]) -> str:
    """The nearest commit to the tip that has none of `wanted` in its history, or else the empty tree."""
    above = set(wanted)
    for commit in commits:
        if above.intersection(commit.parents):
            above.add(commit.id)
    edge = {parent for commit in commits if commit.id in above for parent in commit.parents} - above
    tip = commits[-1].id
    nearest = min(sorted(edge), key=lambda base: int(git.text("rev-list", "--count", f"{base}..{tip}")), default=None)
    return nearest or empty_tree(git)


def empty_tree(git: Git) -> str:
    return git.text("hash-object", "-t", "tree", "--stdin")


def _digest(patch: bytes) -> str | None:
    """Unlike `git patch-id`, this sees white space, which has meaning in many languages."""
    content = re.sub(_SHIFTS_IN_A_REBASE, b"", patch).strip(b"\n")
    return hashlib.sha256(content).hexdigest() if content else None
