"""Turns a loop's next move into the request for a job."""

from pathlib import Path

from bridge.agents.faults import ENDS_A_SESSION
from bridge.agents.registry import PEERS
from bridge.jobs.intake.effort import default_effort, default_seconds
from bridge.jobs.intake.request import Request
from bridge.jobs.results.envelope import findings_of
from bridge.jobs.tracking import envelope_of, find_job
from bridge.store.team.loops import Loop, step_key
from bridge.system.errors import BridgeError
from bridge.system.files import write_file
from bridge.system.folders import private_folder
from bridge.system.rules import prompt
from bridge.system.settings import Settings
from bridge.system.text import one_line
from bridge.system.words import Status, Verb
from bridge.team.feedback import findings_text, section
from bridge.team.loop.decision import Move
from bridge.team.loop.history import History, LoopStep, Round
from bridge.team.loop.terms import Role, Terms, terms_of
from bridge.workspace.checks.result import Check

PLAN_CHARACTERS = 16_000
_VERBS = {
    Move.PLAN: Verb.ADVISE,
    Move.REVIEW_PLAN: Verb.REVIEW,
    Move.IMPLEMENT: Verb.IMPLEMENT,
    Move.REVIEW: Verb.REVIEW,
}


def request_for(move: Move, loop: Loop, history: History, settings: Settings) -> Request:
    terms = terms_of(loop)
    request = _within_caps(base_request(move, loop), terms, history, settings)
    request = request._replace(request_key=step_key(loop.id, len(history.steps) + 1))
    if request.model is None and settings.of_agent(str(request.peer)).model:  # the implementer may have set it
        key = f"{request.peer}.model"
        cause = f"Since the loop began, {key} has been set in {settings.sources[key]}"
        raise BridgeError(cause, "Take that out, or resume with --implementer-model or --reviewer-model.")
    if request.verb != Verb.REVIEW:
        return _for_implementer(request, terms, history)
    request = request._replace(task=_review_task(terms, history))
    if move is Move.REVIEW:
        request = request._replace(prove=terms.prove, only_proven=terms.only_proven, proofs_are_optional=True)
        request = request._replace(check=list(terms.check))  # for the proofs' fixes
        request = request._replace(again=_last_review_of_work(history), holds_reply=True)
        return request._replace(changes_of=[step.job.id for step in _writes_in_current_checkout(history)])
    plan = private_folder("loops", loop.id) / "plan.md"
    write_file(plan, history.plan or "")
    return request._replace(plan=str(plan), task=_joined(prompt("loop-review-plan", path=plan), request.task))


def base_request(move: Move, loop: Loop) -> Request:
    """What every job of this kind in the loop has in common."""
    terms, verb = terms_of(loop), _VERBS[move]
    role = Role.REVIEWER if verb is Verb.REVIEW else Role.IMPLEMENTER
    agent = terms.agent_for(role)
    request = Request(
        verb,
        terms.task,
        terms.host,
        str(Path(loop.project, terms.subfolder)),
        peer=agent.peer,
        model=agent.model,
        effort=agent.effort,
        run_id=loop.id,
        package=terms.package,
        check_folder=terms.check_folder,
        title=f"Loop, {move.value}: {one_line(terms.task, 80)}",
        started_by=role.value,
    )
    if not request.writes:
        return request
    # The loop's own rounds are the fix rounds, so that its caps count every one.
    return request._replace(
        check=list(terms.check), fix_rounds=0, worktree=terms.worktree, start_point=terms.start_point
    )


def _within_caps(request: Request, terms: Terms, history: History, settings: Settings) -> Request:
    # A plan takes as much reading as a review, which is more than advice is given time for.
    effort = request.effort or default_effort(request.verb, settings)
    seconds = default_seconds(Verb.IMPLEMENT if request.writes else Verb.REVIEW, effort, settings)
    if terms.max_seconds:
        seconds = min(seconds, max(1, round(terms.max_seconds - history.seconds)))
    budget = None
    if terms.max_cost_usd and PEERS[str(request.peer)].can.spending_cap:
        left = terms.max_cost_usd - (history.cost_usd or 0)
        budget = min(left, settings.of_agent(str(request.peer)).max_budget_usd or left)
    return request._replace(timeout_seconds=seconds, max_budget_usd=budget)


def _for_implementer(request: Request, terms: Terms, history: History) -> Request:
    earlier = _step_to_resume(terms, history, request.verb)
    parts = []
    if earlier is None or earlier.job.verb != request.verb or not earlier.is_answered:
        parts += [terms.task, prompt("loop-implement" if request.writes else "loop-plan")]
        plan_title = "The plan that the reviewer agreed to" if request.writes else "The plan so far"
        parts += [section(plan_title, history.plan, PLAN_CHARACTERS)]
    rounds = [each for each in history.rounds if each.is_plan != request.writes]
    reviewed = [each for each in rounds if each.review]
    if points := _joined(*(_open_points(terms, reviewed[-1]) if reviewed else ()), *_later_reviews(terms, history)):
        parts += [prompt("loop-revise" if request.writes else "loop-replan"), points]
    elif rounds and rounds[-1].work.is_answered:
        parts += [prompt("loop-go-on" if request.writes else "loop-plan-again")]
    if rounds and (earlier is None or not rounds[-1].work.is_answered):
        touched = "\n".join(history.files_touched)
        parts += [prompt("loop-cut-short"), section("Files that were changed so far", touched)]
    if request.writes and history.files_touched:
        request = request._replace(takes_over=[step.job.id for step in _writes_in_current_checkout(history)])
    task = _joined(*parts, _notes(terms))
    return request._replace(task=task, resume=earlier.job.id if earlier else None, acknowledge_stall=True)


def _step_to_resume(terms: Terms, history: History, verb: str) -> LoopStep | None:
    """None begins a new conversation, as when another agent has had the last turn."""
    own = [step for step in history.steps if not step.is_review]
    if terms.worktree:  # a session that planned in the checkout would go on using the checkout's paths
        own = [step for step in own if step.job.verb == verb]
    if not own or own[-1].envelope["fault"] in ENDS_A_SESSION or own[-1].job.peer != terms.implementer:
        return None
    in_conversation = (step for step in reversed(own) if step.job.conversation_id == own[-1].job.conversation_id)
    return next((step for step in in_conversation if step.job.session_id), None)


def _later_reviews(terms: Terms, history: History) -> list[str]:
    sent_back = [note.review for note in terms.notes if note.review and not history.has_delivered(note)]
    findings = [finding for job_id in sent_back[-1:] for finding in findings_of(envelope_of(find_job(job_id)))]
    return [section("The findings of a later review", findings_text([each for each in findings if not each.dismissed]))]


def _writes_in_current_checkout(history: History) -> list[LoopStep]:
    """Leaves out attempts that never got going, in a worktree that was then given up."""
    return [step for step in history.writes if step.job.worktree_id == history.writes[-1].job.worktree_id]


def _last_review_of_work(history: History) -> str | None:
    steps = (step for each in reversed(history.rounds) if not each.is_plan for step in reversed(each.steps))
    worktree_id = history.writes[-1].job.worktree_id
    return next((step.job.id for step in steps if step.is_review and step.job.worktree_id == worktree_id), None)


def _open_points(terms: Terms, reviewed: Round) -> list[str]:
    work, findings = reviewed.work, reviewed.review.findings_from(terms.threshold) if reviewed.review else []
    shortfall = [*work.envelope["remaining"], *work.envelope["warnings"]] if work.job.status == Status.PARTIAL else []
    return [
        section("The reviewer's findings", findings_text(findings)),
        section("Checks that failed", _failures(work)),
        section("Why your last turn was not complete", "\n".join(shortfall)),
    ]


def _review_task(terms: Terms, history: History) -> str:
    *earlier, this = history.rounds
    before = earlier[-1].review if earlier and this.is_plan else None  # a review of work is told of its own
    sent_back = before.findings_from(terms.threshold) if before else []
    return _joined(
        prompt("loop-review", threshold=terms.threshold),
        f"## The task\n{terms.task}",
        _notes(terms),
        section("The findings of the round before", findings_text(sent_back)),
        section("The agreed plan", None if this.is_plan else history.plan, PLAN_CHARACTERS),
        section("What the implementer says", None if this.is_plan else this.work.envelope["verdict"]),
        section("Checks that failed", _failures(this.work)),
        section("What bridge saw of the checks", "\n".join(_check_notes(this.work))),
    )


def _failures(work: LoopStep) -> str:
    return "\n\n".join(check.account() for check in work.failed_checks)


def _check_notes(work: LoopStep) -> list[str]:
    """Such as tests that were weakened, or that none ran."""
    return [note for check in work.envelope["checks"] if check["passed"] for note in Check.from_json(check).notes]


def _notes(terms: Terms) -> str:
    return _joined(*(f"## The user adds\n{note.text}" for note in terms.notes if note.text))


def _joined(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
