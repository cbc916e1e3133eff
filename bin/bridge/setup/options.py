"""What a run of setup is asked to do."""

from collections.abc import Mapping
from typing import NamedTuple, TypedDict, cast

from bridge.agents.registry import PEERS
from bridge.system.errors import BridgeError
from bridge.system.words import Word


class Action(Word):
    ALL = "all"
    CHECK = "check"
    CONFIGURE = "configure"  # adds what is missing
    REPAIR = "repair"  # fixes what is broken
    AUTHENTICATE = "authenticate"
    VERIFY_LIVE = "verify-live"


class Scope(Word):
    AUTO = "auto"
    USER = "user"
    PROJECT = "project"


class LiveMode(Word):
    PROMPT = "prompt"
    SKIP = "skip"
    REQUIRED = "required"


CHOICES = {  # the first of each is the default
    "action": tuple(map(str, Action)),
    "target": ("peer", *PEERS),
    "scope": tuple(map(str, Scope)),
    "live": tuple(map(str, LiveMode)),
}


class OptionsJson(TypedDict):
    action: str
    target: str
    scope: str
    live: str
    host: str
    folder: str
    may_write_project: bool
    workspace: str | None


class SetupOptions(NamedTuple):
    action: Action
    target: str
    scope: Scope
    live: LiveMode
    host: str
    folder: str  # where setup was called
    may_write_project: bool = True  # False if the calling session's sandbox is read-only
    workspace: str | None = None  # the root of the project that contains `folder`; set by the inspection

    @property
    def step_actions(self) -> tuple[Action, ...]:
        """The kinds of step that this run may plan."""
        return tuple(kind for kind in (Action.CONFIGURE, Action.REPAIR) if self.action in (kind, Action.ALL))

    @property
    def makes_live_call(self) -> bool:
        return self.action in (Action.ALL, Action.VERIFY_LIVE) and self.live is not LiveMode.SKIP

    def to_json(self) -> OptionsJson:
        return cast(OptionsJson, self._asdict())


def options_from_json(stored: OptionsJson) -> SetupOptions:
    return SetupOptions(
        Action(stored["action"]),
        stored["target"],
        Scope(stored["scope"]),
        LiveMode(stored["live"]),
        stored["host"],
        stored["folder"],
        stored["may_write_project"],
        stored["workspace"],
    )


def options_from(
    given: Mapping[str, str | None], host: str, folder: str, may_write_project: bool = True
) -> SetupOptions:
    values = {name: choices[0] if given.get(name) is None else str(given[name]) for name, choices in CHOICES.items()}
    for name, value in values.items():
        if value not in CHOICES[name]:
            raise BridgeError(f"{name} cannot be {value[:40]!r}", f"Give one of {', '.join(CHOICES[name])}.")
    action, scope, live = Action(values["action"]), Scope(values["scope"]), LiveMode(values["live"])
    if action is Action.VERIFY_LIVE and live is LiveMode.SKIP:
        raise BridgeError("action=verify-live and live=skip exclude each other", "Give one of them.")
    return SetupOptions(action, values["target"], scope, live, host, folder, may_write_project)
