"""The routes that start a ship and show its commit. Those for loops steer it."""

from collections.abc import Mapping

from bridge.store.records import known
from bridge.store.team.loops import Loop
from bridge.store.team.ships import get_progress
from bridge.system.errors import BridgeError
from bridge.team.chat.start_loop import start_ship_for
from bridge.team.loop.terms import OPTIONS, Terms, terms_of
from bridge.team.ship.control import find_ship
from bridge.team.ship.planning import Destination, intentions, planned_ship
from bridge.team.ship.report import describe_ship
from bridge.web.diff import diff_of_changes
from bridge.web.endpoint import SWITCH, TEXT, ApiCall, fields_for, get, post
from bridge.workspace.committed import scratch_committed

_planned: dict[str, Loop] = {}  # the last one, so that what starts is exactly what the person was shown


def _plan(call: ApiCall) -> Mapping[str, object]:
    terms = Terms(**{name: value for name, value in call.body.items() if name not in Destination._fields})
    ship = planned_ship(terms, Destination(**known(call.body, Destination._fields)), call.project)
    _planned.clear()
    _planned[ship.id] = ship
    return {"ship_id": ship.id, "intentions": intentions(ship)}


def _start(call: ApiCall) -> Mapping[str, object]:
    planned = _planned.pop(call.body["ship_id"], None)
    if planned is None:
        raise BridgeError(
            "That ship was started already, or replaced by another", "Ask for it again.", wrong_call=False
        )
    return describe_ship(start_ship_for(call.actor, planned))


def _diff(call: ApiCall) -> Mapping[str, object]:
    ship = find_ship(call.values["ship"], call.project)
    if (commit := get_progress(ship.id).commit) is None:
        raise BridgeError(f"Ship {ship.id} has no commit yet", "Wait for its rounds.", wrong_call=False)
    with scratch_committed(call.actor.workspace) as scratch:
        changes = scratch.objects.compare(str(terms_of(ship).start_point), commit)
        return {**diff_of_changes(scratch.objects, changes, call.window), "commit": commit}


ROUTES = [
    post(
        "/ships/plan", _plan, "task", task=TEXT, pr=SWITCH, remote=TEXT, base=TEXT, branch=TEXT, **fields_for(OPTIONS)
    ),
    post("/ships", _start, "ship_id", ship_id=TEXT),
    get("/ships/{ship}/diff", _diff),
]
