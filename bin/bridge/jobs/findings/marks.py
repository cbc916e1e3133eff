"""Lays the present dismissals over a stored result. Light enough for `status`."""

from bridge.store.findings import dismissal_reasons
from bridge.store.jobs import Job, children_of, get_document
from bridge.store.records import Envelope

BRANCHES = "finding-branches"  # a review's document


def mark_dismissed(job: Job, envelope: Envelope) -> None:
    if findings := [finding for finding in envelope["findings"] if finding.get("finding_id")]:
        jobs = [job, *children_of(job.id)]
        reasons: dict[str, str] = {}
        for branch in {branch for each in jobs for branch in get_document(each.id, BRANCHES) or ()}:
            reasons.update(dismissal_reasons(job.project, branch))
        for finding in findings:
            finding["dismissed"] = reasons.get(finding["finding_id"])
