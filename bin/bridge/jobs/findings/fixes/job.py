"""Records which findings a job of `fix` has mended."""

from bridge.jobs.findings import ledger
from bridge.jobs.findings.branches import NO_BRANCH
from bridge.jobs.findings.ledger import Witness
from bridge.jobs.results.envelope import Outcome
from bridge.jobs.results.grounding import read_from_disk
from bridge.jobs.run.assignment import Assignment
from bridge.workspace.checks.result import CheckState


def record_fixed(assignment: Assignment, outcome: Outcome) -> None:
    """Only a script that passes counts. The implementer's word does not, so the others wait for a review."""
    job, read = assignment.job, read_from_disk(assignment.workspace)
    if job.worktree_id or not outcome.is_answered:  # the checks say nothing of the checkout's present files
        return
    passed = {c.command for c in outcome.checks if c.passed and not c.notes and c.original_tests != CheckState.FAILED}
    for entry in ledger.entries_on(job.project, job.branch or NO_BRANCH):
        if entry.script in passed.intersection(assignment.order.request.scripts):
            ledger.close(entry, Witness.PROOF, job.id, read)
