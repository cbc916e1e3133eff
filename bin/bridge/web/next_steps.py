"""What a person can do about a job that did not simply succeed. Each offer fills in the page's form for a job."""

from collections.abc import Iterator
from typing import Any, TypedDict

from bridge.agents.faults import Fault
from bridge.agents.registry import PEERS, other_than, title
from bridge.jobs.changes.whereabouts import WorkState, whereabouts
from bridge.jobs.intake.continuation import jobs_so_far
from bridge.jobs.intake.options import options_of
from bridge.jobs.intake.order import Order, load_order
from bridge.jobs.tracking import envelope_of
from bridge.store.changes import get_worktree
from bridge.store.jobs import Job, State, children_of
from bridge.store.records import Envelope
from bridge.system.rules import prompt, rule
from bridge.system.text import clip, fenced, listed
from bridge.system.words import Status, TargetKind, Verb
from bridge.web.wording import needs_a_terminal, remedy_for_page, with_labels
from bridge.workspace.checks.result import Check
from bridge.workspace.review.target import own_branch
from bridge.workspace.root import find_workspace

_CONVERSATION = ("resume", "fork", "conversation", "session_id", "acknowledge_stall")
_OF_ONE_AGENT = (*_CONVERSATION, "model", "effort", "max_turns", "max_budget_usd", "network", "supported_efforts")
_NEVER_REPEATED = ("request_key", "run_id", "depth", "access", "approver")
_EARLIER_TURNS, _TURN_CHARACTERS = 5, 4000

Asked = dict[str, Any]


class OfferJson(TypedDict):
    label: str
    request: Asked


class NextStepJson(TypedDict):
    tone: str
    title: str
    lines: list[str]
    offers: list[OfferJson]


def _asked_for(job: Job, order: Order) -> Asked | None:
    """The request as a person could make it again. None if a feature built it."""
    request = order.request
    if request.title or request.started_by or request.changes_of or (request.span and "span" not in request.kept):
        return None
    names = (name for name in options_of(job.verb) if name not in (*request.kept, *_NEVER_REPEATED))
    options = {name: value for name in names if (value := getattr(request, name))}
    if request.scripts:  # a reviewer's scripts must not come back as the user's own checks
        options.pop("check", None)
    return {**options, "verb": job.verb, "task": request.task, "peer": job.peer, **_new_worktree(job)}


def _new_worktree(job: Job) -> Asked:
    """What a conversation needs to go on once its worktree has been removed."""
    is_removed = job.verb == Verb.IMPLEMENT and job.worktree_id and get_worktree(job.worktree_id).removed_at
    return {"worktree": True} if is_removed else {}


def follow_up_of(job: Job) -> Asked | None:
    if not (job.is_over and job.session_id):
        return None
    has_stalled = job.state is State.STALLED and job.verb == Verb.IMPLEMENT
    acknowledging = {"acknowledge_stall": False} if has_stalled else {}
    return {"verb": job.verb, "resume": job.id, **acknowledging, **_new_worktree(job)}


def next_steps(job: Job) -> list[NextStepJson]:
    if not (halves := children_of(job.id)):
        steps = list(_steps(job)) if job.is_over else []
    else:
        named = ((title(half.peer), step) for half in halves if half.is_over for step in _steps(half))
        steps = [{**step, "title": f"{name}: {step['title']}"} for name, step in named]
    return [*steps, *_rest_of_branch(job)]


def _rest_of_branch(job: Job) -> list[NextStepJson]:
    target = load_order(job.id).target
    if not (job.is_over and target and target.base and target.left_out and target.kind == TargetKind.UNCOMMITTED):
        return []
    own = own_branch(find_workspace(job.project).git, target.base)
    if own is None or own.base == target.base:
        return []
    request = {"verb": job.verb, "peer": job.peer, "base": own.name, "with_uncommitted": True}
    offer: OfferJson = {"label": "Review the whole branch", "request": request}
    lines = ["The branch's commits were not part of it."]
    return [{"tone": "plain", "title": "Only uncommitted work", "lines": lines, "offers": [offer]}]


def _steps(job: Job) -> Iterator[NextStepJson]:
    envelope, offers = envelope_of(job), _offers(job)

    def step(tone: str, heading: str, lines: list[str], *names: str) -> NextStepJson:
        chosen = [offers[name] for name in names if name in offers]
        fallback = [offers["again"]] if names and "again" in offers else []
        return {"tone": tone, "title": heading, "lines": list(filter(None, lines)), "offers": chosen or fallback}

    checks = [Check.from_json(check) for check in envelope["checks"] if not check["passed"]]
    if fault := envelope["fault"]:
        can_be_allowed = fault != Fault.PERMISSION_DENIED.value or "--approv" in (envelope["remedy"] or "")
        row = rule("page")["faults"].get(fault, {"offers": ["again"]}) if can_be_allowed else rule("page")["forbidden"]
        yield step("bad", f"Fault: {fault}", _fault_lines(envelope, row.get("text")), *row["offers"])
    elif envelope["status"] == Status.CANCELLED:
        yield step("plain", "Cancelled", ["It was stopped before it had finished."], "go-on", "again")
    elif envelope["status"] == Status.BLOCKED:
        yield step("bad", "Blocked", [*envelope["blockers"], "Tell it what it needs to go on."], "answer")
    elif failed := [check for check in checks if check.is_fixable]:
        yield _failed_checks(job, failed, offers)
    elif envelope["status"] == Status.PARTIAL and not checks:
        is_review = job.verb == Verb.REVIEW
        yield step("warn", "Not complete", ["What is missing is listed below."], "again" if is_review else "go-on")
    if (unable := [check for check in checks if not check.is_fixable]) and not fault and job.status != Status.CANCELLED:
        remedies = dict.fromkeys(remedy_for_page(check.remedy) or check.output_tail for check in unable)
        lines = [*remedies, "Until then the work is unchecked. A follow-up runs the checks again."]
        yield step("warn", f"Cannot run here: {listed([check.command for check in unable], 3)}", lines, "go-on")


def _failed_checks(job: Job, failed: list[Check], offers: dict[str, OfferJson]) -> NextStepJson:
    heading, work = f"Failed: {listed([check.command for check in failed], 3)}", whereabouts(job)
    jobs, follow_up = jobs_so_far(job.conversation_id), follow_up_of(job)
    chosen = [offers["again"]] if "again" in offers else []
    if work and work["state"] is WorkState.REMOVED:
        advice = "That work was removed with its worktree."
    elif any(later.created_at > job.created_at and later.is_over and envelope_of(later)["checks"] for later in jobs):
        advice, chosen = "A later job of this conversation has run checks since.", []
    else:
        advice = "The agent can be given the output, and mend it. Or take the work as it is."
        if follow_up:
            outputs = fenced("checks", "\n\n".join(map(Check.account, failed)))
            task = prompt("page-failed-check", title=jobs[0].title, checks=outputs)
            chosen = [{"label": "Send it back", "request": {**follow_up, "task": task}}]
    return {"tone": "bad", "title": heading, "lines": [advice], "offers": chosen}


def _fault_lines(envelope: Envelope, usual: str | None) -> list[str]:
    """A remedy that the page can show whole is the more exact one."""
    remedy = envelope["remedy"] or ""
    advice = usual if usual and needs_a_terminal(remedy) else remedy_for_page(remedy) or usual
    return [with_labels(envelope["verdict"]), f"Resets: {envelope['resets']}" * bool(envelope["resets"]), advice or ""]


def _offers(job: Job) -> dict[str, OfferJson]:
    order = load_order(job.id)
    found: dict[str, tuple[str, Asked]] = {}
    if asked := _asked_for(job, order):
        found["again"] = "Try again", asked
        found["again-asking"] = "Try again, and let it ask me", {**asked, "approvals": True}
        anew = {
            **asked,
            "task": _with_earlier_turns(job, asked["task"]),
            **({"worktree": True} if job.checkout and job.worktree_id else {}),
        }
        found["afresh"] = "Start afresh", _without(anew, _CONVERSATION)
        if job.verb in PEERS[other := other_than(job.peer)].can.verbs:
            found["other-agent"] = f"Ask {title(other)}", {**_without(anew, _OF_ONE_AGENT), "peer": other}
    if follow_up := follow_up_of(job):
        going_on = {**follow_up, "task": prompt("page-go-on", title=jobs_so_far(job.conversation_id)[0].title)}
        longer = min(2 * order.budget.seconds, order.settings.max_timeout_seconds)
        found["answer"] = "Answer it", follow_up
        found["go-on"] = "Let it go on", going_on
        found["go-on-asking"] = "Go on, and let it ask me", {**going_on, "approvals": True}
        found["go-on-longer"] = "Go on with more time", {**going_on, "timeout_seconds": longer}
    return {name: {"label": label, "request": request} for name, (label, request) in found.items()}


def _with_earlier_turns(job: Job, task: str) -> str:
    """For a new conversation, which knows nothing of this one."""
    earlier = [each for each in jobs_so_far(job.conversation_id) if each.created_at < job.created_at][-_EARLIER_TURNS:]
    said = ((load_order(each.id).request.task, envelope_of(each)["verdict"]) for each in earlier)
    turns = [f"Task: {clip(asked, _TURN_CHARACTERS)}\nAnswer: {clip(told, _TURN_CHARACTERS)}" for asked, told in said]
    return prompt("page-earlier", task=task, turns=fenced("earlier", "\n\n".join(turns))) if turns else task


def _without(asked: Asked, names: tuple[str, ...]) -> Asked:
    return {name: value for name, value in asked.items() if name not in names}
