"""The signed records of reviews and overrides, and which commits they let through."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from bridge.jobs.results.envelope import findings_of
from bridge.jobs.results.findings import SEVERITIES
from bridge.jobs.tracking import envelope_of
from bridge.store.jobs import jobs_starting_with
from bridge.store.records import known
from bridge.store.team.board import PERSON
from bridge.store.team.gates import Gate, insert_signed, signed_reviews
from bridge.team.gate.commits import Commit
from bridge.team.gate.signatures import is_signed_by, sign

PASSED, FAILED, OVERRIDE = "passed", "failed", "override"
LISTED = 20


class Record(NamedTuple):
    outcome: str
    actor: str
    digests: Sequence[str]  # of the commits that were judged together
    vouched: Sequence[str]  # those that the actor did not write, and their squash if it wrote none
    squashed: str | None
    tip: str
    created_at: float
    threshold: str | None = None
    job_id: str | None = None
    reason: str | None = None


class RecordJson(TypedDict):
    outcome: str
    actor: str
    tip: str
    threshold: str | None
    job_id: str | None
    reason: str | None
    created_at: float
    commits: int
    verified: bool


def keep(project: str, record: Record) -> None:
    statement = json.dumps(record._asdict())
    if all(statement != earlier for earlier, _ in signed_reviews(project)):
        insert_signed(project, statement, sign(record.actor, statement))


def list_records(project: str) -> list[RecordJson]:
    """Newest first."""
    return [
        {
            "outcome": record.outcome,
            "actor": record.actor,
            "tip": record.tip,
            "threshold": record.threshold,
            "job_id": record.job_id,
            "reason": record.reason,
            "created_at": record.created_at,
            "commits": len(record.digests),
            "verified": is_signed_by(record.actor, statement, signature),
        }
        for statement, signature in signed_reviews(project, LISTED)
        for record in [Record(**known(json.loads(statement), Record._fields))]
    ]


def uncovered(gate: Gate, commits: Sequence[Commit]) -> list[Commit]:
    """A review counts only with all of its commits present: one of them may be the fix that made the rest pass.

    A commit that two agents have passed is covered whoever wrote it, since each author's part had another reviewer.
    """
    present = {commit.digest for commit in commits}
    left = [commit for commit in commits if commit.digest]
    reviewers: dict[str, set[str]] = defaultdict(set)
    for statement, signature in signed_reviews(gate.project) if left else ():
        fields = json.loads(statement)
        if fields.keys() - Record._fields:  # what a newer bridge added may limit what the record lets through
            continue
        record = Record(**fields)
        digests = {record.squashed, *(record.digests if present.issuperset(record.digests) else ())}
        judged = [commit for commit in left if commit.digest in digests]
        if judged and _satisfies(record, gate) and is_signed_by(record.actor, statement, signature):
            for commit in judged:
                reviewers[commit.id].add(record.actor)
                is_outsider = commit.digest in record.vouched and record.actor not in commit.authors
                if is_outsider or len(reviewers[commit.id]) > 1:
                    left.remove(commit)
    return left


def _satisfies(record: Record, gate: Gate) -> bool:
    if record.outcome == PASSED:
        return record.threshold in SEVERITIES[SEVERITIES.index(gate.threshold) :] and not _is_reopened(record, gate)
    return record.outcome == OVERRIDE and record.actor == PERSON


def _is_reopened(record: Record, gate: Gate) -> bool:
    """Whether the review passed only by a dismissal that has been taken back since."""
    jobs = jobs_starting_with(record.job_id, None) if record.job_id else []
    return any(finding.reaches(gate.threshold) for job in jobs for finding in findings_of(envelope_of(job)))
