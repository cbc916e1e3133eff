"""The tool `bridge_loop`. It reaches only the project's own loops."""

from collections.abc import Mapping
from pathlib import Path

from bridge.mcp.call import Call
from bridge.mcp.cancelling import report_cancelled
from bridge.mcp.place import Place, place_of
from bridge.mcp.waiting import wait_seconds
from bridge.store.records import known
from bridge.store.team.loops import Loop
from bridge.system.errors import BridgeError
from bridge.system.text import visible
from bridge.team.loop import control
from bridge.team.loop.amending import plan_to_approve
from bridge.team.loop.history import history_of
from bridge.team.loop.report import describe_loop, follow_loop, list_loops
from bridge.team.loop.terms import OPTIONS, Terms, terms_of

_JOB_FIELDS = ("job_id", "verb", "peer", "state", "status")


def loop(call: Call) -> Mapping[str, object]:
    place, action = place_of(call), call.arguments.get("action", "start")
    given = {name: value for name, value in call.arguments.items() if name in ("task", *OPTIONS)}
    if action == "list":
        return {"loops": list_loops(place.project)}
    if action == "start":
        call.required("task")
        return _start(call, place, Terms(**given, host=call.client.host))
    found = control.find_loop(call.required("loop_id"), place.project)
    if action in ("resume", "approve"):
        place.require_writable(Path(found.project, terms_of(found).subfolder))
        found = control.resume_loop(found, given) if action == "resume" else _approve(call, found)
    if action in ("resume", "approve", "wait"):
        return _result(_await(call, found))
    return _result(control.pause_loop(found) if action == "pause" else control.cancel_loop(found))


def _start(call: Call, place: Place, terms: Terms) -> Mapping[str, object]:
    place.require_marker()
    place.require_writable(place.folder)
    started = _await(call, control.start_loop(terms, str(place.folder), joins_twin=True))
    if call.cancelled.is_set():
        started = control.cancel_loop(started) if started.is_driven else started
        report_cancelled(call, [step.job for step in reversed(history_of(started).steps)])
    return _result(started)


def _approve(call: Call, loop: Loop) -> Loop:
    """The plan is put to the user in a form. The calling model cannot approve it."""
    plan = plan_to_approve(loop)
    if not call.confirms(visible(f"Have loop {loop.id} carry out this plan?\n{plan.envelope['verdict']}")):
        remedy = f"The user can do it in a terminal, with `bridgectl approve {loop.id}`."
        raise BridgeError("The user did not confirm, so the plan still waits", remedy, wrong_call=False)
    return control.approve_plan(loop, plan.job.id)


def _await(call: Call, loop: Loop) -> Loop:
    """Codex is sent a message when a loop ends that it has stopped waiting for, so that it need not poll."""
    control.set_listener(loop, None)
    name = f"loop {loop.id}"
    loop = follow_loop(loop, wait_seconds(call), lambda step: call.progress(f"{name}, {step}"), call.cancelled.is_set)
    return loop if call.cancelled.is_set() else control.set_listener(loop, call.host_session)


def _result(loop: Loop) -> Mapping[str, object]:
    """Without what the caller has already, or can read with `bridge_job`: Codex cuts a long result short."""
    described = describe_loop(loop)
    rounds = [{**each, "jobs": [known(job, _JOB_FIELDS) for job in each["jobs"]]} for each in described["rounds"]]
    return {name: value for name, value in described.items() if name != "task"} | {"rounds": rounds}
