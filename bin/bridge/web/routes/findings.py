"""The routes for findings, and the state that a review's findings are in now."""

from collections.abc import Mapping, Sequence
from functools import cache, partial

from bridge.jobs.changes.record import load_change
from bridge.jobs.findings import actions
from bridge.jobs.findings.branches import present_branch
from bridge.jobs.findings.fixes.fix import OPTIONS, fix
from bridge.jobs.findings.fixes.report import fix_json, handled
from bridge.jobs.findings.ledger import Remembered
from bridge.jobs.findings.recording import entries_for
from bridge.jobs.intake.order import load_order
from bridge.jobs.intake.request import Request
from bridge.jobs.tracking import describe
from bridge.store.findings import FindingState, branches_with_findings
from bridge.store.jobs import Job, jobs_starting_with
from bridge.store.records import FindingJson
from bridge.system.words import Verb
from bridge.web.endpoint import TEXT, TEXTS, ApiCall, fields_for, get, post
from bridge.web.markdown import to_html
from bridge.web.routes.changes import WRITER_WAIT_SECONDS
from bridge.workspace.root import find_workspace


def as_they_stand(job: Job | None, findings: Sequence[FindingJson]) -> list[Mapping[str, object]]:
    """`job` is the review. `standing` is null for a finding that bridge does not remember."""
    if job is None or not findings:
        return []
    entries, workspace = (
        {entry.id: entry for entry in entries_for(job, load_order(job.id))},
        find_workspace(job.project),
    )
    here, readers = present_branch(workspace), cache(partial(actions.reader_for, workspace))

    def standing(entry: Remembered | None) -> Mapping[str, object] | None:
        return entry and _standing(entry.as_of(readers(entry.branch)), here)

    return [
        {
            **finding,
            "body_html": to_html(finding["body"]),
            "standing": standing(entries.get(finding.get("finding_id", ""))),
        }
        for finding in findings
    ]


def _standing(entry: Remembered, present: str) -> Mapping[str, object]:
    fixed = entry.fixed if entry.state is FindingState.FIXED else None
    return {
        "state": entry.state,
        "branch": entry.branch,
        "reason": entry.dismissed,
        "fixed_by": fixed and fixed.by,
        "change_id": fixed.within if fixed and load_change(fixed.within) else None,
        "is_in_checkout": entry.branch == present,
    }


def _list(call: ApiCall) -> Mapping[str, object]:
    workspace = call.actor.workspace
    branch, here = call.values.get("branch"), present_branch(workspace)
    findings = [
        {
            **actions.entry_json(entry),
            "body_html": to_html(entry.finding.body),
            "standing": _standing(entry, here),
            "has_review": bool(jobs_starting_with(entry.job_id, call.project)),
        }
        for entry in actions.list_findings(workspace, branch, everything=True)
    ]
    branches = list(dict.fromkeys([here, *branches_with_findings(call.project)]))
    return {"findings": findings, "branch": branch or here, "branches": branches}


def _dismiss(call: ApiCall) -> Mapping[str, object]:
    workspace, body = call.actor.workspace, call.body
    return actions.entry_json(actions.dismiss(workspace, call.values["finding"], body["reason"], body.get("branch")))


def _reopen(call: ApiCall) -> Mapping[str, object]:
    return actions.entry_json(actions.reopen(call.actor.workspace, call.values["finding"], call.body.get("branch")))


def _fix(call: ApiCall) -> Mapping[str, object]:
    options = {name: value for name, value in call.body.items() if name != "ids"}
    fixing = fix(call.body["ids"], Request(Verb.IMPLEMENT, in_background=True, **options), WRITER_WAIT_SECONDS)
    return fix_json(fixing, handled(fixing), describe(fixing.job) if fixing.job else {})


ROUTES = [
    get("/findings", _list),
    post("/findings/fix", _fix, "ids", ids=TEXTS, **fields_for(OPTIONS)),
    post("/findings/{finding}/dismiss", _dismiss, "reason", reason=TEXT, branch=TEXT),
    post("/findings/{finding}/reopen", _reopen, branch=TEXT),
]
