"""The push gate: which outgoing commits lack a review, and the records that let them go."""

import time
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bridge.store.team.board import PERSON
from bridge.store.team.gates import PUSH, Gate, get_gate
from bridge.system.errors import BridgeError
from bridge.team.gate.commits import Commit, base_below, digest_between, outgoing, repository_of
from bridge.team.gate.records import OVERRIDE, Record, keep, uncovered
from bridge.workspace.review.target import require_commit
from bridge.workspace.root import Workspace


class Push(NamedTuple):
    gate: Gate
    workspace: Workspace
    tip: str
    commits: Sequence[Commit]
    unreviewed: Sequence[Commit]
    base: str | None = None  # what the remote has, where its branches here do not show it

    def span(self) -> tuple[str, list[Commit]]:
        """The base and commits of the shortest history that holds all that is unreviewed, and any fix for it."""
        git = self.workspace.git
        base = base_below(git, self.commits, [commit.id for commit in self.unreviewed])
        inside = set(git.text("rev-list", self.tip, *([f"^{base}"] if git.commit(base) else []), "--").split())
        return base, [commit for commit in self.commits if commit.id in inside and commit.digest]


def push_gate_of(workspace: Workspace) -> Gate | None:
    return get_gate(repository_of(workspace), PUSH)


def planned_push(workspace: Workspace, revision: str, base: str | None) -> Push:
    gate = push_gate_of(workspace)
    if gate is None:
        raise BridgeError("The push gate is off here", "Turn it on with `bridgectl gate on push`.", wrong_call=False)
    git = workspace.git
    return _push(gate, workspace, require_commit(git, revision), base and require_commit(git, base))


def refused_pushes(gate: Gate, workspace: Workspace, updates: Iterable[tuple[str, str]]) -> list[Push]:
    """An update is the object that a ref is to point to on the remote, and the one that it points to now."""
    git, pushes = workspace.git, []
    for new, old in dict.fromkeys(updates):
        if tip := git.commit(new):  # not a deletion, nor a tag of a blob
            base = git.commit(old)
            is_news = base and git.text("rev-list", "--max-count=1", base, "--not", "--remotes", "--")
            pushes.append(_push(gate, workspace, tip, base if is_news else None))
    return [push for push in pushes if push.unreviewed]


def record_on(push: Push, outcome: str, actor: str, moment: float) -> Record:
    base, commits = push.span()
    squashed = digest_between(push.workspace.git, base, push.tip)
    vouched = [commit.digest for commit in commits if actor not in commit.authors]
    if len(vouched) == len(commits):
        vouched.append(squashed)
    digests = [commit.digest or "" for commit in commits]
    return Record(outcome, actor, digests, list(filter(None, vouched)), squashed, push.tip, moment)


def override(push: Push, reason: str) -> None:
    """The caller has had a person confirm it."""
    keep(push.gate.project, record_on(push, OVERRIDE, PERSON, time.time())._replace(reason=reason))


def _push(gate: Gate, workspace: Workspace, tip: str, base: str | None) -> Push:
    commits = outgoing(workspace, tip, [base] if base else [])
    return Push(gate, workspace, tip, commits, uncovered(gate, commits), base)
