"""The routes for loops, which also steer ships."""

from collections.abc import Mapping

from bridge.jobs.changes.whereabouts import whereabouts
from bridge.store.jobs import get_job
from bridge.store.team.loops import Loop, LoopState
from bridge.system.rules import rule
from bridge.team.chat.start_loop import start_loop_for
from bridge.team.loop.amending import plan_to_approve, waits_for
from bridge.team.loop.control import LISTED, approve_plan, cancel_loop, find_loop, pause_loop, resume_loop
from bridge.team.loop.decision import Reason
from bridge.team.loop.report import describe_loop, list_loops
from bridge.team.loop.shapes import LoopJson, LoopStepJson
from bridge.team.loop.terms import OPTIONS, Terms
from bridge.team.ship import control as ships
from bridge.team.ship.report import describe_ship
from bridge.web.endpoint import TEXT, ApiCall, fields_for, get, post
from bridge.web.markdown import to_html
from bridge.web.routes.findings import as_they_stand
from bridge.web.wording import remedy_for_page, with_labels


def _loop(call: ApiCall) -> Loop:
    return find_loop(call.values["loop"], call.project)


def _list(call: ApiCall) -> Mapping[str, object]:
    limit = call.number("limit", LISTED)
    loops = list_loops(call.project, limit + 1)
    return {"loops": loops[:limit], "more": len(loops) > limit}


def _one(call: ApiCall) -> Mapping[str, object]:
    found = _loop(call)
    ship = describe_ship(found) if found.is_ship else None
    loop = ship or describe_loop(found)
    steps = [step for each in loop["rounds"] for step in each["jobs"]]
    reviews = [step for step in (*steps, *(ship["gate_reviews"] if ship else ())) if step["findings"]]
    review = get_job(reviews[-1]["job_id"]) if reviews else None
    return {
        **loop,
        **({name: list(map(_with_html, ship[name])) for name in ("judge_jobs", "gate_reviews")} if ship else {}),
        "rounds": [{**each, "jobs": list(map(_with_html, each["jobs"]))} for each in loop["rounds"]],
        "open_findings": as_they_stand(review, loop["open_findings"]),
        "plan_html": loop["plan"] and to_html(loop["plan"]),
        "work": loop["worktree"] and whereabouts(get_job(loop["worktree"]["job_id"])),
        "work_in_files": [
            {**work, "round": each["number"]}
            for each in loop["rounds"]
            for step in each["jobs"]
            if not loop["worktree"] and (work := whereabouts(get_job(step["job_id"])))
        ],
        "next_step": _next_step(found, loop),
        "page_warnings": list(map(with_labels, loop["warnings"])),
    }


def _with_html(step: LoopStepJson) -> Mapping[str, object]:
    return {**step, "verdict_html": to_html(step["verdict"] or "")}


def _next_step(loop: Loop, described: LoopJson) -> str:
    if loop.is_driven or loop.state in (LoopState.DONE, LoopState.CANCELLED):
        return ""
    usual: str = rule("page")["endings"].get(described["reason"], "Resume it when you are ready.")
    return usual if waits_for(loop, Reason.GO_AHEAD) else remedy_for_page(described["remedy"]) or usual


def _start(call: ApiCall) -> Mapping[str, object]:
    return describe_loop(start_loop_for(call.actor, Terms(**call.body)))


def _resume(call: ApiCall) -> Mapping[str, object]:
    loop = _loop(call)
    return describe_loop((ships.resume_ship if loop.is_ship else resume_loop)(loop, call.body))


def _cancel(call: ApiCall) -> Mapping[str, object]:
    loop = _loop(call)
    return describe_loop((ships.cancel_ship if loop.is_ship else cancel_loop)(loop))


def _approve(call: ApiCall) -> Mapping[str, object]:
    """The body names what the person saw: the job of a plan, or a ship's commit."""
    loop, shown = _loop(call), call.body["shown"]
    if not waits_for(loop, Reason.GO_AHEAD):
        plan_to_approve(loop)
        return describe_loop((ships.approve_ship_plan if loop.is_ship else approve_plan)(loop, shown))
    return describe_loop(ships.give_go_ahead(loop, shown))


_AMENDABLE = fields_for({name: option for name, option in OPTIONS.items() if option.amendable})
ROUTES = [
    get("/loops", _list),
    post("/loops", _start, "task", task=TEXT, **fields_for(OPTIONS)),
    get("/loops/{loop}", _one),
    post("/loops/{loop}/pause", lambda call: describe_loop(pause_loop(_loop(call)))),
    post("/loops/{loop}/resume", _resume, **_AMENDABLE),
    post("/loops/{loop}/approve", _approve, "shown", shown=TEXT),
    post("/loops/{loop}/cancel", _cancel),
]
