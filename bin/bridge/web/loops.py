"""The routes for loops. They reach only the project's own."""

from collections.abc import Mapping

from bridge.store.team.loops import Loop
from bridge.team.chat.start_loop import start_loop_for
from bridge.team.loop.control import LISTED, cancel_loop, find_loop, pause_loop, resume_loop
from bridge.team.loop.report import describe_loop, list_loops
from bridge.web.endpoint import SWITCH, TEXT, ApiCall, get, post
from bridge.web.markdown import to_html, with_body_html


def _loop(call: ApiCall) -> Loop:
    return find_loop(call.values["loop"], call.project)


def _list(call: ApiCall) -> Mapping[str, object]:
    limit = call.number("limit", LISTED)
    loops = list_loops(call.project, limit + 1)
    return {"loops": loops[:limit], "more": len(loops) > limit}


def _one(call: ApiCall) -> Mapping[str, object]:
    loop = describe_loop(_loop(call))
    return {
        **loop,
        "open_findings": with_body_html(loop["open_findings"]),
        "plan_html": loop["plan"] and to_html(loop["plan"]),
    }


def _start(call: ApiCall) -> Mapping[str, object]:
    return describe_loop(start_loop_for(call.actor, call.body["task"], worktree=call.body.get("worktree", False)))


ROUTES = [
    get("/loops", _list),
    post("/loops", _start, "task", task=TEXT, worktree=SWITCH),
    get("/loops/{loop}", _one),
    post("/loops/{loop}/pause", lambda call: describe_loop(pause_loop(_loop(call)))),
    post(
        "/loops/{loop}/resume",
        lambda call: describe_loop(resume_loop(_loop(call), call.body)),
        note=TEXT,
        max_rounds={"type": "integer"},
    ),
    post("/loops/{loop}/cancel", lambda call: describe_loop(cancel_loop(_loop(call)))),
]
