"""The routes for one job, and for starting one."""

from collections.abc import Mapping

from bridge.jobs import tracking
from bridge.jobs.changes.whereabouts import whereabouts
from bridge.jobs.intake.options import options_of
from bridge.jobs.intake.order import load_order
from bridge.jobs.intake.request import Request, flag
from bridge.jobs.intake.submit import submit
from bridge.jobs.results import account
from bridge.jobs.results.heading import review_heading, with_heading
from bridge.jobs.run import approvals
from bridge.jobs.tracking import describe, envelope_of, find_job
from bridge.jobs.verbs.table import VERBS, writes
from bridge.store.changes import get_worktree
from bridge.store.jobs import Job, children_of, jobs_in_conversation
from bridge.store.team.loops import loops_starting_with
from bridge.system.errors import BridgeError
from bridge.system.words import Verb
from bridge.web.diff import diff_of_job
from bridge.web.endpoint import SWITCH, TEXT, TEXTS, ApiCall, fields_for, get, post
from bridge.web.markdown import to_html
from bridge.web.next_steps import follow_up_of, next_steps
from bridge.web.routes.findings import as_they_stand
from bridge.web.routes.job_list import row_of
from bridge.web.wording import with_labels, without_commands

_NEIGHBOURS = 5  # on each side, in a conversation


def _one(call: ApiCall) -> Mapping[str, object]:
    job = call.job
    order, halves = load_order(job.id), children_of(job.id)
    thread = jobs_in_conversation(job.conversation_id) if job.conversation_id else [job]
    place = [each.id for each in thread].index(job.id)
    can_repeat = job.verb == Verb.REVIEW and job.is_over and not order.request.changes_of
    return {
        **row_of(job),
        "task": order.request.task,
        "halves": [{**row_of(half), "work": whereabouts(half), "follow_up": follow_up_of(half)} for half in halves],
        "envelope": _envelope(job) if job.is_over else None,
        "actions": _actions(job),
        "work": whereabouts(job),
        "next_steps": next_steps(job),
        "follow_up": follow_up_of(job),
        "review_again": {"verb": job.verb, "again": job.id} if can_repeat else None,
        "conversation": list(map(row_of, thread[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS + 1])),
        "loop_id": next(
            (loop.id for loop in loops_starting_with(job.run_id, call.project) if loop.id == job.run_id), None
        ),
    }


def _envelope(job: Job) -> Mapping[str, object]:
    envelope = envelope_of(job)
    told = envelope["target"].get("left_out", ()) if envelope["target"] else ()
    return {
        **with_heading(envelope),
        "verdict_html": to_html(envelope["verdict"]),
        "details_html": list(map(to_html, envelope.get("details", ()))),
        "findings": as_they_stand(job, envelope["findings"]),
        "page_summary": list(map(without_commands, review_heading(envelope))),
        "page_warnings": [with_labels(text) for text in envelope["warnings"] if text not in told],
    }


def _actions(job: Job) -> list[str]:
    if not job.is_over:
        return ["cancel"]
    if not writes(job.verb) or children_of(job.id) or not envelope_of(job)["files_touched"]:
        return []
    if job.worktree_id is None:
        return ["undo"]
    return [] if get_worktree(job.worktree_id).removed_at else ["apply"]


def _start(call: ApiCall) -> Mapping[str, object]:
    request = Request(**call.body, in_background=True)
    if misplaced := sorted(call.body.keys() - {"verb", "task", *options_of(request.verb)}):
        raise BridgeError(f"{request.verb} does not take {flag(misplaced[0])}", "Leave it out.")
    for reference in filter(None, (request.resume, request.fork, request.again)):
        find_job(reference, call.project)
    return describe(submit(request))


def _log(call: ApiCall) -> Mapping[str, object]:
    return account.log_page(call.job, call.number("cursor"))


def _diff(call: ApiCall) -> Mapping[str, object]:
    job = call.job
    findings = envelope_of(job)["findings"] if job.is_over else []
    return diff_of_job(
        job, call.window, {finding["path"] or "" for finding in findings}, renames=bool(call.number("renames"))
    )


def _reply(call: ApiCall) -> Mapping[str, object]:
    body = call.body
    return approvals.reply(call.job, body["allow"], body.get("answers", ()), body["request_id"])


_OPTIONS = fields_for({name: option for verb in VERBS for name, option in options_of(verb).items()})
ROUTES = [
    post("/jobs", _start, "verb", verb={"enum": list(VERBS)}, task=TEXT, **_OPTIONS),
    get("/jobs/{job}", _one),
    get("/jobs/{job}/log", _log),
    get("/jobs/{job}/diff", _diff),
    post("/jobs/{job}/cancel", lambda call: describe(tracking.cancel(call.job))),
    post("/jobs/{job}/reply", _reply, "request_id", "allow", request_id=TEXT, allow=SWITCH, answers=TEXTS),
]
