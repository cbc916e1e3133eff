"""Finds where in the pull request, as it is now, each finding of a review can stand."""

from collections.abc import Mapping
from typing import NamedTuple

from bridge.jobs.pulls.diff import ChangedFile, Side, Suggestion, suggestion_for
from bridge.jobs.pulls.marks import Key, key_of
from bridge.jobs.results.findings import Finding
from bridge.workspace.git import Git
from bridge.workspace.proofs.result import ProofState


class Commits(NamedTuple):
    base: str  # where the pull request left its base branch
    head: str


class PullNow(NamedTuple):
    """The pull request as GitHub has it now."""

    head: str
    is_as_reviewed: bool  # neither its head nor its base has moved
    files: Mapping[str, ChangedFile]


class Spot(NamedTuple):
    path: str
    side: Side
    first: int
    last: int


class Placed(NamedTuple):
    finding: Finding
    key: Key
    spot: Spot | None = None  # None for the review's body
    suggestion: Suggestion | None = None


def placed(finding: Finding, git: Git, reviewed: Commits, present: PullNow) -> Placed:
    commit, path, line = reviewed.base if finding.deleted else reviewed.head, finding.path, finding.line
    if not (finding.grounded and path and line):
        return Placed(finding, key_of(finding.finding_id, finding.severity, [reviewed.head, path]))
    blob = git.optional("rev-parse", "--verify", "--quiet", f"{commit}:{path}")  # None once git has pruned the commit
    content = git.attempt("cat-file", "blob", blob).stdout if blob else b""
    around = [each.strip().hex() for each in content.split(b"\n")[max(0, line - 2) : line + 1]]
    key = key_of(finding.finding_id, finding.severity, [path, finding.deleted, around or [commit, line]])
    file, side = present.files.get(path), Side.OLD if finding.deleted else Side.NEW
    if file is None or not file.shows(side, line, line) or (side is Side.NEW and file.path != path):
        return Placed(finding, key)
    if not present.is_as_reviewed and (side is Side.OLD or not blob or file.blob != blob):
        return Placed(finding, key)
    if finding.proof and offers_fix(finding) and side is Side.NEW and blob:
        suggestion = suggestion_for(finding.proof.fix, path, content)
        if suggestion and file.shows(side, suggestion.first, suggestion.last):
            return Placed(finding, key, Spot(path, side, suggestion.first, suggestion.last), suggestion)
    return Placed(finding, key, Spot(file.path, side, line, line))


def offers_fix(finding: Finding) -> bool:
    """Not one that was tried and did not help."""
    proof = finding.proof
    return bool(proof and proof.fix and not proof.is_redacted and proof.state in (ProofState.PROVEN, ProofState.NONE))
