"""Decides the effort of a job: what is asked for, what its peer has instead, its time, and a second attempt's."""

from collections.abc import Callable, Sequence
from functools import partial

from bridge.agents.faults import Failure, Fault
from bridge.agents.registry import PEERS
from bridge.agents.turn import Launch
from bridge.jobs.intake.order import Order
from bridge.system.errors import BridgeError
from bridge.system.rules import rule
from bridge.system.settings import DEFAULT, Settings

Warn = Callable[[str], None]


def default_effort(verb: str, settings: Settings) -> str:
    return settings.of_verb(verb).effort


def default_seconds(verb: str, effort: str, settings: Settings) -> float:
    """The budget of a job that names none. It grows with the effort, unless a setting gives it."""
    seconds, factors = settings.of_verb(verb).timeout_seconds, rule("efforts")["time_factors"]
    if settings.sources[f"{verb}.timeout_seconds"] == DEFAULT:
        highest = max(factors.values())  # for a model's own effort above the ladder, and for no ceiling
        seconds *= min(factors.get(name, highest) for name in (_canonical(effort), settings.max_effort))
    return min(seconds, settings.max_timeout_seconds)


def asked_effort(order: Order) -> str:
    return _canonical(order.request.effort or default_effort(order.request.verb, order.settings))


def first_effort(order: Order, peer: str, launch: Launch, warn: Warn) -> str | Failure:
    return nearest_effort(order, asked_effort(order), partial(_efforts_of, order.model(peer), peer, launch, warn))


def retry_effort(order: Order, peer: str, launch: Launch, first: str, warn: Warn) -> str:
    """One step lower, for the attempt after one that ran out of time."""
    ladder: list[str] = rule("efforts")["ladder"]
    wanted = ladder[max(0, ladder.index(first) - 1)] if first in ladder else ladder[-1]
    lower = nearest_effort(order, wanted, partial(_efforts_of, order.model(peer), peer, launch, warn))
    return first if isinstance(lower, Failure) else lower


def nearest_effort(order: Order, wanted: str, efforts_of_model: Callable[[], Sequence[str]]) -> str | Failure:
    """The highest that the model has, up to `wanted` and the setting `max_effort`. Failing that, its lowest."""
    policy = rule("efforts")
    ladder: list[str] = policy["ladder"]
    supported: Sequence[str]
    if order.request.supported_efforts:
        supported = [_canonical(name) for name in order.request.supported_efforts.split(",")]
    elif wanted in policy["everywhere"]:
        supported = policy["everywhere"]  # spares the usual call a look into the catalogue
    else:
        supported = efforts_of_model() or policy["everywhere"]
    if wanted not in (*ladder, *supported):
        known = ", ".join(dict.fromkeys([*ladder, *supported]))
        return Failure(Fault.INVALID_EFFORT, f"{wanted[:40]!r} is not an effort", f"Name one of: {known}.")
    if ceiling := order.settings.max_effort:
        wanted = wanted if wanted in ladder[: ladder.index(ceiling)] else ceiling
    if wanted in supported:
        return wanted
    lower = [name for name in ladder[: ladder.index(wanted)] if name in supported]
    return lower[-1] if lower else next((name for name in ladder if name in supported), supported[0])


def _canonical(effort: str) -> str:
    effort = effort.strip().lower()
    return str(rule("efforts")["aliases"].get(effort, effort))


def _efforts_of(name: str | None, peer: str, launch: Launch, warn: Warn) -> Sequence[str]:
    try:
        models = PEERS[peer].peer.catalogue(launch)
    except BridgeError as error:
        warn(f"The model's own efforts are not known, so the usual ones were assumed: {error.cause}.")
        return ()
    for model in models:
        if name in (model.name, *model.aliases) or (name is None and model.is_default):
            return model.efforts
    return ()
