"""The routes for loops. They reach only the project's own."""

from bridge.store.loops import Loop
from bridge.team.chat.handover import start_loop_for
from bridge.team.loop.control import LISTED, cancel_loop, find_loop, pause_loop, resume_loop
from bridge.team.loop.report import describe_loop, list_loops
from bridge.web.endpoint import SWITCH, TEXT, Json, Visit, get, post
from bridge.web.markdown import to_html, with_body_html


def _loop(visit: Visit) -> Loop:
    return find_loop(visit.values["loop"], visit.project)


def _list(visit: Visit) -> Json:
    limit = visit.number("limit", LISTED)
    loops = list_loops(visit.project, limit + 1)
    return {"loops": loops[:limit], "more": len(loops) > limit}


def _one(visit: Visit) -> Json:
    loop = describe_loop(_loop(visit))
    return loop | {
        "open_findings": with_body_html(loop["open_findings"]),
        "plan_html": loop["plan"] and to_html(loop["plan"]),
    }


def _start(visit: Visit) -> Json:
    return describe_loop(start_loop_for(visit.seat, visit.body["task"], worktree=visit.body.get("worktree", False)))


ROUTES = [
    get("/loops", _list),
    post("/loops", _start, "task", task=TEXT, worktree=SWITCH),
    get("/loops/{loop}", _one),
    post("/loops/{loop}/pause", lambda visit: describe_loop(pause_loop(_loop(visit)))),
    post(
        "/loops/{loop}/resume",
        lambda visit: describe_loop(resume_loop(_loop(visit), visit.body)),
        note=TEXT,
        max_rounds={"type": "integer"},
    ),
    post("/loops/{loop}/cancel", lambda visit: describe_loop(cancel_loop(_loop(visit)))),
]
