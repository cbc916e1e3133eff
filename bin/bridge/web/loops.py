"""The routes for loops. They reach only the project's own."""

from collections.abc import Mapping

from bridge.store.team.loops import Loop
from bridge.team.chat.start_loop import start_loop_for
from bridge.team.loop.amending import plan_to_approve, waits_for
from bridge.team.loop.control import LISTED, approve_plan, cancel_loop, find_loop, pause_loop, resume_loop
from bridge.team.loop.decision import Reason
from bridge.team.loop.report import describe_loop, list_loops
from bridge.team.ship import control as ships
from bridge.team.ship.report import describe_ship
from bridge.web.endpoint import SWITCH, TEXT, ApiCall, get, post
from bridge.web.markdown import to_html, with_body_html


def _loop(call: ApiCall) -> Loop:
    return find_loop(call.values["loop"], call.project)


def _list(call: ApiCall) -> Mapping[str, object]:
    limit = call.number("limit", LISTED)
    loops = list_loops(call.project, limit + 1)
    return {"loops": loops[:limit], "more": len(loops) > limit}


def _one(call: ApiCall) -> Mapping[str, object]:
    found = _loop(call)
    loop = describe_ship(found) if found.is_ship else describe_loop(found)
    return {
        **loop,
        "open_findings": with_body_html(loop["open_findings"]),
        "plan_html": loop["plan"] and to_html(loop["plan"]),
    }


def _start(call: ApiCall) -> Mapping[str, object]:
    return describe_loop(start_loop_for(call.actor, call.body["task"], worktree=call.body.get("worktree", False)))


def _resume(call: ApiCall) -> Mapping[str, object]:
    loop = _loop(call)
    return describe_loop((ships.resume_ship if loop.is_ship else resume_loop)(loop, call.body))


def _approve(call: ApiCall) -> Mapping[str, object]:
    """The body names what the person saw: the job of a plan, or a ship's commit."""
    loop, shown = _loop(call), call.body["shown"]
    if not waits_for(loop, Reason.GO_AHEAD):
        plan_to_approve(loop)
        return describe_loop((ships.approve_ship_plan if loop.is_ship else approve_plan)(loop, shown))
    return describe_loop(ships.give_go_ahead(loop, shown))


ROUTES = [
    get("/loops", _list),
    post("/loops", _start, "task", task=TEXT, worktree=SWITCH),
    get("/loops/{loop}", _one),
    post("/loops/{loop}/pause", lambda call: describe_loop(pause_loop(_loop(call)))),
    post("/loops/{loop}/resume", _resume, note=TEXT, max_rounds={"type": "integer"}),
    post("/loops/{loop}/approve", _approve, "shown", shown=TEXT),
    post("/loops/{loop}/cancel", lambda call: describe_loop(cancel_loop(_loop(call)))),
]
