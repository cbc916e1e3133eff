"""Gives a review's findings their ids, and remembers them."""

import time
from collections.abc import Sequence

from bridge.jobs.findings import ledger
from bridge.jobs.findings.anchors import anchor_of
from bridge.jobs.findings.branches import branches_of
from bridge.jobs.findings.identity import SAME_WORDS, Match, Mends, Readers, Report, match, new_id, without_id
from bridge.jobs.findings.ledger import Remembered
from bridge.jobs.findings.marks import BRANCHES
from bridge.jobs.intake.order import Order
from bridge.jobs.results.findings import SEVERITIES, Finding, merged
from bridge.store.database import transaction
from bridge.store.jobs import Job, put_document

MOST_WORDINGS = 3


def entries_for(job: Job, order: Order) -> list[Remembered]:
    """A worktree's review also knows the checkout's findings, and a dismissal on either holds."""
    entries: dict[str, Remembered] = {}
    for branch in branches_of(job, order):
        for entry in ledger.entries_on(job.project, branch):
            if entry.id not in entries or entry.dismissed:
                entries[entry.id] = entry
    return list(entries.values())


def record_findings(
    job: Job, order: Order, findings: Sequence[Finding], versions: Readers, mends: Mends
) -> list[Finding]:
    """One that is neither grounded nor proven gets an id, but is not remembered."""
    branches, findings, whole = branches_of(job, order), merged(findings), job.parent_id or job.id
    anchors = [anchor_of(finding, *versions) for finding in findings]
    mended: set[tuple[str, str]] = set()

    def matched(mends: Mends) -> tuple[set[str], list[Report], dict[int, Match]]:
        entries = [entry.as_of(versions.read) for entry in entries_for(job, order)] if findings else []
        taken = {entry.id for entry in entries}
        named = [without_id(finding, taken) for finding in findings]
        reports = [Report(finding, anchor, name) for (finding, name), anchor in zip(named, anchors, strict=True)]
        return taken, reports, match(reports, entries, versions, whole, mends)

    def tried(finding: Finding, entry: Remembered) -> bool:
        if is_mended := mends(finding, entry):
            mended.add((finding.title, entry.id))
        return is_mended

    matched(tried)  # reads the files and runs the scripts before the database is locked
    with transaction():
        put_document(job.id, BRANCHES, branches)
        taken, reports, matches = matched(lambda finding, entry: (finding.title, entry.id) in mended)
        recorded = []
        for index, report in enumerate(reports):
            found = matches.get(index)
            entry = _reported_again(found, report) if found else _new_entry(job, report, new_id(report, taken))
            taken.add(entry.id)
            recorded.append(entry.as_finding()._replace(proof=report.finding.proof, found_by=report.finding.found_by))
            if entry.finding.grounded is not False or entry.finding.is_proven:
                ledger.save(seen_by(job, branches, _in_words_of(found.entry, entry) if found else entry))
    return recorded


def _in_words_of(earlier: Remembered, entry: Remembered) -> Remembered:
    """A dismissal stays on the words that the user read."""
    if not earlier.dismissed:
        return entry
    finding = entry.finding._replace(title=earlier.finding.title, body=earlier.finding.body)
    return entry._replace(finding=finding, other_wordings=earlier.other_wordings)


def seen_by(job: Job, branches: Sequence[str], entry: Remembered) -> Remembered:
    """A dismissed finding stays on the branch where it can be reopened."""
    entry = entry._replace(job_id=job.parent_id or job.id, seen_at=time.time())
    if entry.dismissed:
        return entry
    return entry._replace(branch=branches[0], started_from=branches[1] if job.worktree_id and branches[1:] else None)


def _new_entry(job: Job, report: Report, finding_id: str) -> Remembered:
    now, finding = time.time(), report.finding
    return Remembered(job.project, "", finding_id, finding, report.anchor, job.id, now, now, finding.severity)


def _reported_again(found: Match, report: Report) -> Remembered:
    entry, finding = found.entry, report.finding
    if finding.grounded is False and not finding.is_proven:  # named by its id, so it holds where it was seen before
        return entry._replace(fixed=None)
    others = entry.other_wordings if found.likeness >= SAME_WORDS else entry.wordings[:MOST_WORDINGS]
    keeps_proof = finding.proof is None or (entry.finding.is_proven and not finding.is_proven)
    return entry._replace(
        finding=finding._replace(proof=entry.finding.proof if keeps_proof else finding.proof),
        anchor=report.anchor,
        gravest=min(entry.gravest, finding.severity, key=SEVERITIES.index),
        other_wordings=[each for each in others if each.title != finding.title],
        fixed=None,
    )
