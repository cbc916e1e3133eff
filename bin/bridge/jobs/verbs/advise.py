"""The verb advise."""

from bridge.jobs.results.envelope import Outcome
from bridge.jobs.results.grounding import files_on_disk, ground, read_from_disk
from bridge.jobs.run.assignment import Assignment
from bridge.jobs.run.prompt import build_prompt


def advise(assignment: Assignment) -> Outcome:
    outcome = assignment.session().ask(build_prompt(assignment.order, assignment.briefing))
    return grounded_on_disk(assignment, outcome)


def grounded_on_disk(assignment: Assignment, outcome: Outcome) -> Outcome:
    workspace = assignment.workspace
    findings = ground(outcome.findings, workspace, read_from_disk(workspace), files=files_on_disk(workspace))
    return outcome.with_findings(findings)
