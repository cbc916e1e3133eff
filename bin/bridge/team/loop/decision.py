"""Decides what a loop does next, from its terms and history alone, so that every driver decides alike."""

from enum import Enum
from typing import NamedTuple

from bridge.agents.faults import Fault
from bridge.jobs.results.envelope import findings_of
from bridge.system.text import listed, plural
from bridge.system.words import Status, Word
from bridge.team.feedback import uncounted
from bridge.team.loop.history import History, LoopStep, Round
from bridge.team.loop.terms import Terms
from bridge.workspace.checks.result import Check


class Move(Enum):
    PLAN = "plan"
    REVIEW_PLAN = "review the plan"
    IMPLEMENT = "implement"
    REVIEW = "review"


class Reason(Word):
    PASSED = "passed"
    MAX_ROUNDS = "max-rounds"
    MAX_COST = "max-cost-usd"
    MAX_TOKENS = "max-tokens"
    MAX_SECONDS = "max-seconds"
    NO_PROGRESS = "no-progress"
    FAULT = "fault"
    BLOCKED = "blocked"
    CHECKS_NOT_RUN = "checks-not-run"
    REVIEW_INCOMPLETE = "review-incomplete"
    CANCELLED = "cancelled"
    DRIVER_LOST = "driver-lost"
    CONFIRM_PLAN = "confirm-plan"
    # Of a ship:
    ANSWERED = "answered"
    UNCLEAR_JUDGEMENT = "unclear-judgement"
    REVIEW_FAILED = "review-failed"
    GO_AHEAD = "go-ahead"
    PUSHED = "pushed"


class Ending(NamedTuple):
    reason: Reason
    detail: str
    fault: str | None = None
    remedy: str | None = None


def decide(terms: Terms, history: History, is_acknowledged: bool) -> Move | Ending:
    """`is_acknowledged` says that a person has seen how the last step ended, and wants to go on. That lifts no cap."""
    if not history.steps:
        return Move.PLAN if terms.plans else Move.IMPLEMENT
    this, last = history.rounds[-1], history.steps[-1]
    has_news = not all(map(history.has_delivered, terms.notes))
    if this.review and not this.is_plan and not has_news and _passes(terms, this, this.review):
        checks = "The checks pass" if this.work.envelope["checks"] else "There were no checks"
        unproven = uncounted(findings_of(this.review.envelope), terms.threshold)
        found = "proved" if unproven else "found"
        return Ending(
            Reason.PASSED, f"{checks}, and the review {found} nothing at or above {terms.threshold}.{unproven}"
        )
    move = _next_move(terms, this, has_news)
    if move is Move.IMPLEMENT and this.is_plan and terms.confirm_plan and terms.approved_plan != this.work.job.id:
        if not has_news:
            return Ending(Reason.CONFIRM_PLAN, "The reviewer agrees with the plan, which now waits for your approval.")
        move = Move.PLAN
    obstacle = None if is_acknowledged else step_problem(terms, last) or _no_progress(terms, history)
    return _cap_reached(terms, history) or obstacle or _out_of_rounds(terms, this, move, has_news) or move


def _passes(terms: Terms, this: Round, review: LoopStep) -> bool:
    # A job whose checks fail, or whose claims were not borne out, is not complete.
    both_complete = this.work.job.status == review.job.status == Status.COMPLETE
    return both_complete and not review.findings_from(terms.threshold) and not _saw_nothing(review)


def _saw_nothing(review: LoopStep) -> bool:
    coverage = review.envelope["coverage"]
    return not (coverage and any(coverage.values()))


def _next_move(terms: Terms, this: Round, has_news: bool) -> Move:
    work, judge = (Move.PLAN, Move.REVIEW_PLAN) if this.is_plan else (Move.IMPLEMENT, Move.REVIEW)
    if not this.work.is_answered or _unrun_checks(this.work):
        return work
    if this.review is None or _is_inconclusive(terms, this.review):
        return work if has_news else judge
    return Move.IMPLEMENT if this.is_plan and not this.review.findings_from(terms.threshold) else work


def _is_inconclusive(terms: Terms, review: LoopStep) -> bool:
    return review.job.status == Status.PARTIAL and not review.findings_from(terms.threshold)


def _unrun_checks(step: LoopStep) -> list[Check]:
    """Those that did not run, or failed for a cause that another round cannot mend."""
    return [check for check in step.failed_checks if not check.is_fixable]


def step_problem(terms: Terms, step: LoopStep) -> Ending | None:
    job, envelope = step.job, step.envelope
    which = f"Job {job.id} ({job.verb} by {job.peer})"
    if envelope["fault"] == Fault.CHECKS_UNAVAILABLE.value:
        return Ending(Reason.CHECKS_NOT_RUN, envelope["verdict"], remedy=envelope["remedy"])
    if envelope["fault"]:
        return Ending(Reason.FAULT, f"{which}: {envelope['verdict']}", envelope["fault"], envelope["remedy"])
    if job.status == Status.CANCELLED:
        return Ending(Reason.CANCELLED, f"{which} was cancelled.")
    if not step.is_answered:
        return Ending(Reason.BLOCKED, " ".join([f"{which} is blocked:", envelope["verdict"], *envelope["blockers"]]))
    if unrun := _unrun_checks(step):
        return Ending(
            Reason.CHECKS_NOT_RUN,
            f"`{unrun[0].command}` cannot pass here.",
            remedy=unrun[0].remedy or unrun[0].output_tail,
        )
    if step.is_review and _is_inconclusive(terms, step):
        gaps = [*envelope["warnings"], *envelope["remaining"]] or [envelope["verdict"]]
        return Ending(Reason.REVIEW_INCOMPLETE, f"{which} did not cover everything: {listed(gaps, 3)}")
    return None


def _no_progress(terms: Terms, history: History) -> Ending | None:
    """Judged after the review, so that a reviewer can withdraw a finding which the implementer has refuted."""
    *earlier, this = history.rounds
    if this.review is None:
        return None
    if this.is_plan:
        repeated = any(each.work.envelope["verdict"] == history.plan for each in earlier)
        disputed = repeated and this.review.findings_from(terms.threshold)
        return Ending(Reason.NO_PROGRESS, "The plan came back unchanged, and is still disputed.") if disputed else None
    if _saw_nothing(this.review):
        return Ending(Reason.NO_PROGRESS, f"The loop has changed nothing. {this.work.envelope['verdict']}")
    if not any(step.envelope["files_touched"] for step in this.attempts):
        return Ending(Reason.NO_PROGRESS, f"Round {this.number} changed nothing, and points are still open.")
    tree = _reviewed_tree(this.review)
    for each in earlier:
        if each.review and _reviewed_tree(each.review) == tree:
            return Ending(Reason.NO_PROGRESS, f"Round {this.number} went back to the files of round {each.number}.")
    return None


def _reviewed_tree(review: LoopStep) -> str | None:
    target = review.envelope["target"]
    return target["tree"] if target else None


def _cap_reached(terms: Terms, history: History) -> Ending | None:
    tokens = history.tokens.input + history.tokens.output if history.tokens else 0
    caps = (
        (Reason.MAX_SECONDS, history.seconds, terms.max_seconds, "{:.0f} s"),
        (Reason.MAX_TOKENS, tokens, terms.max_tokens, "{:,} tokens"),
        (Reason.MAX_COST, history.cost_usd or 0, terms.max_cost_usd, "${:g}"),
    )
    for reason, used, cap, form in caps:
        if cap is not None and used >= cap:
            return Ending(reason, f"The loop has used {form.format(used)}, and its cap is {form.format(cap)}.")
    return None


def _out_of_rounds(terms: Terms, this: Round, move: Move, has_news: bool) -> Ending | None:
    if this.review and move is (Move.PLAN if this.is_plan else Move.IMPLEMENT) and this.number >= terms.max_rounds:
        what = "The plan is still disputed" if this.is_plan else "Points are still open"
        what = "Your note has not reached the implementer, since no round is left" if has_news else what
        return Ending(Reason.MAX_ROUNDS, f"{what} after {plural(this.number, 'round')}.")
    return None
