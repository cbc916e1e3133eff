"""Describes a ship as JSON: its loop, and what it did before and after the rounds."""

from bridge.jobs.results.envelope import findings_of, tokens_json
from bridge.jobs.tracking import current
from bridge.store.jobs import jobs_starting_with
from bridge.store.team.loops import Loop
from bridge.store.team.ships import RiskJson, get_progress
from bridge.system.text import redact
from bridge.team.loop.amending import waits_for
from bridge.team.loop.decision import Reason
from bridge.team.loop.history import History, LoopStep, history_of, step_of
from bridge.team.loop.report import describe_loop, step_json
from bridge.team.loop.shapes import LoopJson, LoopStepJson
from bridge.team.loop.terms import terms_of
from bridge.team.ship.directive import directive_of


class ShipJson(LoopJson):
    ship_id: str
    remote: str
    url: str
    branch: str
    base: str | None
    judgement: str | None
    judge_said: str | None  # its reason, or the answer to a question
    judge_jobs: list[LoopStepJson]
    commit: str | None
    gate_reviews: list[LoopStepJson]
    risks: list[RiskJson]
    approved: bool
    pushed: bool | None  # None: a push has begun, and its result has not been seen
    pull_request: str | None


def describe_ship(ship: Loop) -> ShipJson:
    directive, progress, loop = directive_of(ship), get_progress(ship.id), describe_loop(ship)
    judging, reviewing = _steps(*progress.judge_jobs), _steps(*progress.review_jobs)
    whole = History([*judging, *history_of(ship).steps, *reviewing])
    if waits_for(ship, Reason.REVIEW_FAILED) and reviewing:
        loop["open_findings"] = [each.to_json() for each in findings_of(reviewing[-1].envelope) if not each.dismissed]
    return {
        **loop,
        "tokens": tokens_json(whole.tokens),
        "cost_usd": whole.cost_usd,
        "duration_seconds": round(whole.seconds, 2),
        "ship_id": ship.id,
        "remote": directive["remote"],
        "url": redact(directive["url"]),
        "branch": directive["branch"],
        "base": terms_of(ship).start_point,
        "judgement": progress.judgement,
        "judge_said": progress.judges_words,
        "judge_jobs": list(map(step_json, judging)),
        "commit": progress.commit,
        "gate_reviews": list(map(step_json, reviewing)),
        "risks": list(progress.risks),
        "approved": progress.go_ahead is not None,
        "pushed": progress.pushed,
        "pull_request": progress.pull_request,
    }


def _steps(*job_ids: str) -> list[LoopStep]:
    """Without those that were pruned."""
    return [step_of(current(job)) for job_id in job_ids for job in jobs_starting_with(job_id, None)]
