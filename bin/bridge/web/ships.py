"""The routes that start a ship. From then on, those for loops serve it."""

from collections.abc import Mapping

from bridge.store.team.loops import Loop
from bridge.system.errors import BridgeError
from bridge.team.chat.start_loop import start_ship_for
from bridge.team.loop.terms import Terms
from bridge.team.ship.planning import Destination, intentions, planned_ship
from bridge.team.ship.report import describe_ship
from bridge.web.endpoint import SWITCH, TEXT, ApiCall, post

_planned: dict[str, Loop] = {}  # the last one, so that what starts is exactly what the person was shown


def _plan(call: ApiCall) -> Mapping[str, object]:
    ship = planned_ship(Terms(call.body["task"]), Destination(pr=call.body.get("pr", False)), call.project)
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


ROUTES = [post("/ships/plan", _plan, "task", task=TEXT, pr=SWITCH), post("/ships", _start, "ship_id", ship_id=TEXT)]
