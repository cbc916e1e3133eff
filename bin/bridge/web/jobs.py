"""The routes for jobs. They give access only to this project's jobs."""

from collections.abc import Mapping

from bridge.jobs import tracking
from bridge.jobs.changes import actions
from bridge.jobs.results import account
from bridge.jobs.results.heading import with_heading
from bridge.jobs.run import approvals
from bridge.jobs.tracking import describe, envelope_of, find_job
from bridge.jobs.verbs.table import writes
from bridge.store.changes import get_worktree
from bridge.store.jobs import Job, children_of
from bridge.store.records import Envelope
from bridge.web.diff import diff_of
from bridge.web.endpoint import SWITCH, TEXT, ApiCall, get, post
from bridge.web.markdown import to_html, with_body_html

LISTED = 50
WRITER_WAIT_SECONDS = 2


def _job(call: ApiCall) -> Job:
    return find_job(call.values["job"], call.project)


def _list(call: ApiCall) -> Mapping[str, object]:
    root, limit = call.actor.workspace.root, call.number("limit", LISTED)
    jobs = tracking.list_jobs(call.project, limit)
    return {
        "project": root.name,
        "branch": call.actor.workspace.branch,
        "jobs": list(map(describe, jobs)),
        "more": len(jobs) >= limit,
    }


def _one(call: ApiCall) -> Mapping[str, object]:
    job = _job(call)
    return {
        **describe(job),
        "halves": list(map(describe, children_of(job.id))),
        "envelope": _with_html(envelope_of(job)) if job.is_over else None,
        "actions": _actions(job),
    }


def _with_html(envelope: Envelope) -> Mapping[str, object]:
    findings = with_body_html(envelope["findings"])
    return {**with_heading(envelope), "verdict_html": to_html(envelope["verdict"]), "findings": findings}


def _actions(job: Job) -> list[str]:
    if not job.is_over:
        return ["cancel"]
    if not writes(job.verb) or children_of(job.id) or not envelope_of(job)["files_touched"]:
        return []
    if job.worktree_id is None:
        return ["undo"]
    return [] if get_worktree(job.worktree_id).removed_at else ["apply"]


def _log(call: ApiCall) -> Mapping[str, object]:
    return account.log_page(_job(call), call.number("cursor"))


def _diff(call: ApiCall) -> Mapping[str, object]:
    return diff_of(_job(call))


def _cancel(call: ApiCall) -> Mapping[str, object]:
    return describe(tracking.cancel(_job(call)))


def _reply(call: ApiCall) -> Mapping[str, object]:
    body = call.body
    return approvals.reply(_job(call), body["allow"], body.get("answers", ()), body["request_id"])


def _apply(call: ApiCall) -> Mapping[str, object]:
    return actions.apply(_job(call), dry_run=call.body.get("dry_run", False), wait=WRITER_WAIT_SECONDS)._asdict()


def _undo(call: ApiCall) -> Mapping[str, object]:
    change = actions.find_change(call.values["job"], call.project)
    return actions.undo(change, dry_run=call.body.get("dry_run", False), wait=WRITER_WAIT_SECONDS)._asdict()


_ANSWERS = {"type": "array", "items": TEXT}
ROUTES = [
    get("/jobs", _list),
    get("/jobs/{job}", _one),
    get("/jobs/{job}/log", _log),
    get("/jobs/{job}/diff", _diff),
    post("/jobs/{job}/cancel", _cancel),
    post("/jobs/{job}/reply", _reply, "request_id", "allow", request_id=TEXT, allow=SWITCH, answers=_ANSWERS),
    post("/jobs/{job}/apply", _apply, dry_run=SWITCH),
    post("/jobs/{job}/undo", _undo, dry_run=SWITCH),
]
