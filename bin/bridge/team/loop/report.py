"""Describes loops as JSON, for every front."""

from collections.abc import Callable

from bridge.agents.registry import PEERS
from bridge.jobs.results.envelope import findings_of, tokens_json
from bridge.store.records import CoverageJson, UnreadableRecord
from bridge.store.team.loops import Loop, recent_loops, unfinished_loops
from bridge.store.team.ships import get_progress
from bridge.system.text import one_line
from bridge.team.loop.control import LISTED, current, wait_for_loop
from bridge.team.loop.history import History, LoopStep, history_of
from bridge.team.loop.shapes import AgentJson, LoopJson, LoopStepJson, LoopSummary, RoundJson, WorkJson
from bridge.team.loop.terms import AgentChoice, Role, Terms, terms_of
from bridge.workspace.review.omissions import UNCHANGED


def list_loops(project: str, limit: int = LISTED) -> list[LoopSummary]:
    """Newest first."""
    return [listed_loop(loop) for loop in map(current, recent_loops(project, limit))]


def list_unfinished(project: str | None) -> list[LoopSummary]:
    """Those that are at work, or that a person can resume."""
    return [listed_loop(loop) for loop in map(current, unfinished_loops(project, LISTED))]


def describe_loop(loop: Loop) -> LoopJson:
    terms, history = terms_of(loop), history_of(loop)
    rounds: list[RoundJson] = [
        {"number": each.number, "stage": "plan" if each.is_plan else "work", "jobs": list(map(step_json, each.steps))}
        for each in history.rounds
    ]
    return {
        **_summary(loop, terms, history),
        "task": terms.task,
        "host": terms.host,
        "preset": terms.preset,
        "threshold": terms.threshold,
        "max_rounds": terms.max_rounds,
        "max_cost_usd": terms.max_cost_usd,
        "max_tokens": terms.max_tokens,
        "max_seconds": terms.max_seconds,
        **_work_so_far(terms, history),
        "plan": history.plan,
        "notes": [{"text": note.text, "delivered": history.has_delivered(note)} for note in terms.notes if note.text],
        "rounds": rounds,
        "warnings": _warnings(terms, history),
    }


def follow_loop(loop: Loop, seconds: float | None, tell: Callable[[str], None], gives_up: Callable[[], bool]) -> Loop:
    """Waits as `wait_for_loop` does, and tells of each step as it begins."""
    told: set[tuple[int, str | None]] = set()

    def watch(loop: Loop) -> bool:
        if (stage := (loop.steps, get_progress(loop.id).step if loop.is_ship else None)) not in told:
            told.add(stage)
            tell(_step(loop, history_of(loop)))
        return gives_up()

    return wait_for_loop(loop, seconds, watch)


def _step(loop: Loop, history: History) -> str:
    if loop.is_ship and (step := get_progress(loop.id).step):
        return step
    if not history.steps:
        return "its jobs have been pruned" if loop.steps else "starting"
    this, job = history.rounds[-1], history.steps[-1].job
    return f"{'plan ' * this.is_plan}round {this.number}: {job.verb} by {job.peer}, job {job.id}"


def listed_loop(loop: Loop) -> LoopSummary:
    try:
        return _summary(loop, terms_of(loop), history_of(loop))
    except UnreadableRecord as error:
        summary = _summary(loop, Terms(f"(unreadable) {loop.terms.get('task', '')}"), History())
        return {**summary, "detail": f"{error.cause}.", "remedy": error.remedy, "step": "unreadable"}


def _summary(loop: Loop, terms: Terms, history: History) -> LoopSummary:
    ending = loop.ending or {}
    return {
        "loop_id": loop.id,
        "kind": loop.noun,
        "state": loop.state.value,
        "reason": ending.get("reason"),
        "detail": ending.get("detail"),
        "fault": ending.get("fault"),
        "remedy": ending.get("remedy"),
        "title": one_line(terms.task, 80),
        "project": loop.project,
        "implementer": _agent(terms.agent_for(Role.IMPLEMENTER)),
        "reviewer": _agent(terms.agent_for(Role.REVIEWER)),
        "round": history.rounds[-1].number if history.steps else 0,
        "step": _step(loop, history),
        "tokens": tokens_json(history.tokens),
        "cost_usd": history.cost_usd,
        "duration_seconds": round(history.seconds, 2),
        "pid": loop.pid,
        "created_at": loop.created_at,
        "ended_at": loop.active_at if loop.has_ended else None,
    }


def _agent(agent: AgentChoice) -> AgentJson:
    return {"peer": agent.peer, "model": agent.model, "effort": agent.effort}


def _work_so_far(terms: Terms, history: History) -> WorkJson:
    write = next((step.result for step in reversed(history.writes) if step.result), None)
    housed = next((step.result for step in reversed(history.writes) if step.result and step.result["worktree"]), None)
    review = next((each.review.envelope for each in reversed(history.rounds) if each.review), None)
    findings = findings_of(review) if review else []
    return {
        "open_findings": [finding.to_json() for finding in findings if finding.reaches(terms.threshold)],
        "other_findings": [finding.to_json() for finding in findings if not finding.reaches(terms.threshold)],
        "coverage": _in_all_rounds(review["coverage"]) if review and review["coverage"] else None,
        "checks": write["checks"] if write else [],
        "remaining": write["remaining"] if write else [],
        "files_touched": history.files_touched,
        "worktree": {**housed["worktree"], "job_id": housed["job_id"]} if housed and housed["worktree"] else None,
    }


def step_json(step: LoopStep) -> LoopStepJson:
    job, result = step
    return {
        "job_id": job.id,
        "verb": job.verb,
        "peer": job.peer,
        "state": job.state.value,
        "status": job.status,
        "fault": result["fault"] if result else None,
        "verdict": result["verdict"] if result else None,
        "files_touched": result["files_touched"] if result else [],
        "checks": result["checks"] if result else [],
        "findings": result["findings"] if result else [],
    }


def _warnings(terms: Terms, history: History) -> list[str]:
    warnings = []
    if terms.implementer == terms.reviewer:
        warnings.append(f"{terms.reviewer} reviews its own work, in a separate session.")
    elif any(
        step.job.peer == terms.reviewer and step.result and step.result["files_touched"] for step in history.writes
    ):
        warnings.append(f"{terms.reviewer} wrote part of the work that it reviews.")
    for name, agent in PEERS.items():
        if terms.max_cost_usd and name in (terms.implementer, terms.reviewer) and not agent.can.reports_cost:
            warnings.append(f"{agent.facts.title} reports no cost, so the cap on cost does not count its jobs.")
    for step in history.rounds[-1].steps if history.steps else ():
        is_replaced = not step.is_answered and step is not history.steps[-1]
        if step.result and not (is_replaced and not step.result["files_touched"]):
            warnings += step.result["warnings"]
    return list(dict.fromkeys(warnings))


def _in_all_rounds(coverage: CoverageJson) -> CoverageJson:
    """What the last review passed over as unchanged, an earlier round has reviewed."""
    earlier = [each["path"] for each in coverage["omitted"] if each["reason"] == UNCHANGED]
    omitted = [each for each in coverage["omitted"] if each["reason"] != UNCHANGED]
    return {"reviewed": sorted([*coverage["reviewed"], *earlier]), "omitted": omitted}
