"""Turns the effort that was asked for into one that the peer has."""

from collections.abc import Callable, Sequence

from bridge.agents.faults import Failure, Fault
from bridge.agents.turn import Model
from bridge.jobs.order import Order
from bridge.system.rules import rule


def canonical(effort: str) -> str:
    effort = effort.strip().lower()
    return str(rule("efforts")["aliases"].get(effort, effort))


def choose_effort(order: Order, wanted: str, model: str | None, catalogue: Callable[[], list[Model]]) -> str | Failure:
    policy, wanted = rule("efforts"), canonical(wanted)
    ladder: list[str] = policy["ladder"]
    supported: Sequence[str]
    if order.request.supported_efforts:
        supported = [canonical(name) for name in order.request.supported_efforts.split(",")]
    elif wanted in policy["everywhere"]:
        supported = policy["everywhere"]  # spares the usual call a look into the catalogue
    else:
        supported = _efforts_of(model, catalogue()) or policy["everywhere"]
    if wanted not in (*ladder, *supported):
        known = ", ".join(dict.fromkeys([*ladder, *supported]))
        return Failure(Fault.INVALID_EFFORT, f"{wanted[:40]!r} is not an effort", f"Name one of: {known}.")
    if ceiling := order.settings["max_effort"]:
        wanted = wanted if wanted in ladder[: ladder.index(ceiling)] else ceiling
    if wanted in supported:
        return wanted
    lower = [name for name in ladder[: ladder.index(wanted)] if name in supported]
    return lower[-1] if lower else next((name for name in ladder if name in supported), supported[0])


def one_lower(effort: str) -> str:
    ladder: list[str] = rule("efforts")["ladder"]
    return ladder[max(0, ladder.index(effort) - 1)] if effort in ladder else ladder[-1]


def _efforts_of(name: str | None, models: Sequence[Model]) -> Sequence[str]:
    for model in models:
        if name in (model.name, *model.aliases) or (name is None and model.is_default):
            return model.efforts
    return ()
