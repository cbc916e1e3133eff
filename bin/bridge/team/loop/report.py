"""Describes loops as JSON, for every front."""

from collections.abc import Callable
from typing import Any

from bridge.agents.registry import PEERS
from bridge.jobs.results.envelope import findings_of
from bridge.store.loops import Loop, LoopState, recent_loops
from bridge.store.records import UnreadableRecord
from bridge.system.text import one_line
from bridge.team.loop.control import LISTED, current, wait_for_loop
from bridge.team.loop.history import History, LoopStep, history_of
from bridge.team.loop.terms import CAPS, Role, Terms, terms_of

_NO_ENDING = dict.fromkeys(("reason", "detail", "fault", "remedy"))
_JOB_FIELDS: dict[str, object] = {
    "fault": None,
    "verdict": None,
    "files_touched": [],
    "checks": [],
    "findings": [],
}


def list_loops(project: str, limit: int = LISTED) -> list[dict[str, Any]]:
    """Newest first."""
    return [_listed(loop) for loop in map(current, recent_loops(project, limit))]


def describe_loop(loop: Loop) -> dict[str, Any]:
    terms, history = terms_of(loop), history_of(loop)
    rounds = [
        {"number": each.number, "stage": "plan" if each.is_plan else "work", "jobs": list(map(_job, each.steps))}
        for each in history.rounds
    ]
    return {
        **_summary(loop, terms, history),
        **{name: getattr(terms, name) for name in ("task", "host", "preset", "threshold", *CAPS)},
        **_work_so_far(terms, history),
        "plan": history.plan,
        "rounds": rounds,
        "warnings": _warnings(terms, history),
    }


def follow_loop(loop: Loop, seconds: float | None, tell: Callable[[str], None], gives_up: Callable[[], bool]) -> Loop:
    """Waits as `wait_for_loop` does, and tells of each step as it begins."""
    told: set[int] = set()

    def watch(loop: Loop) -> bool:
        if loop.steps not in told:
            told.add(loop.steps)
            tell(_step(history_of(loop)))
        return gives_up()

    return wait_for_loop(loop, seconds, watch)


def _step(history: History) -> str:
    if not history.steps:
        return "its jobs have been pruned"
    this, job = history.rounds[-1], history.steps[-1].job
    return f"{'plan ' * this.is_plan}round {this.number}: {job.verb} by {job.peer}, job {job.id}"


def _listed(loop: Loop) -> dict[str, object]:
    try:
        return _summary(loop, terms_of(loop), history_of(loop))
    except UnreadableRecord as error:
        unread = {"detail": f"{error.cause}.", "remedy": error.remedy, "step": "unreadable"}
        return _summary(loop, Terms(f"(unreadable) {loop.terms.get('task', '')}"), History()) | unread


def _summary(loop: Loop, terms: Terms, history: History) -> dict[str, object]:
    has_ended = not loop.is_driven and loop.state is not LoopState.PAUSED
    return {
        "loop_id": loop.id,
        "state": loop.state.value,
        **(_NO_ENDING | (loop.ending or {})),
        "title": one_line(terms.task, 80),
        "project": loop.project,
        **{role.value: terms.agent_for(role)._asdict() for role in Role},
        "round": history.rounds[-1].number if history.steps else 0,
        "step": _step(history),
        "tokens": history.tokens,
        "cost_usd": history.cost_usd,
        "duration_seconds": round(history.seconds, 2),
        "pid": loop.pid,
        "created_at": loop.created_at,
        "ended_at": loop.active_at if has_ended else None,
    }


def _work_so_far(terms: Terms, history: History) -> dict[str, object]:
    """Where the work stands, by the last finished write and the last review that was answered."""
    write = next((step.envelope for step in reversed(history.writes) if step.envelope), {})
    review = next((each.review.envelope for each in reversed(history.rounds) if each.review), {})
    findings = findings_of(review) if review else []
    return {
        "open_findings": [finding._asdict() for finding in findings if finding.reaches(terms.threshold)],
        "other_findings": [finding._asdict() for finding in findings if not finding.reaches(terms.threshold)],
        "coverage": review.get("coverage"),
        "checks": write.get("checks", []),
        "remaining": write.get("remaining", []),
        "files_touched": history.files_touched,
        "worktree": write["worktree"] | {"job_id": write["job_id"]} if write.get("worktree") else None,
    }


def _job(step: LoopStep) -> dict[str, object]:
    job = step.job
    facts = {"job_id": job.id, "verb": job.verb, "peer": job.peer, "state": job.state.value, "status": job.status}
    return facts | {name: step.envelope.get(name, unknown) for name, unknown in _JOB_FIELDS.items()}


def _warnings(terms: Terms, history: History) -> list[str]:
    warnings = []
    if terms.implementer == terms.reviewer:
        warnings.append(f"{terms.reviewer} reviews its own work, in a separate session.")
    for name, agent in PEERS.items():
        if terms.max_cost_usd and name in (terms.implementer, terms.reviewer) and not agent.can.reports_cost:
            warnings.append(f"{agent.facts.title} reports no cost, so the cap on cost does not count its jobs.")
    for step in history.rounds[-1].steps if history.steps else ():
        warnings += step.envelope.get("warnings", [])
    return list(dict.fromkeys(warnings))
