"""What a run of setup is asked to do."""

from collections.abc import Mapping
from typing import NamedTuple

from bridge.agents.registry import PEERS
from bridge.system.errors import BridgeError

CHOICES = {  # the first of each is the default
    "action": ("all", "check", "configure", "repair", "authenticate", "verify-live"),
    "target": ("peer", *PEERS),
    "scope": ("auto", "user", "project"),
    "live": ("prompt", "skip", "required"),
}


class SetupOptions(NamedTuple):
    action: str
    target: str
    scope: str
    live: str
    host: str
    folder: str  # where it was called
    may_write_project: bool = True  # False in a session whose own sandbox may not
    workspace: str | None = None  # the folder's, once an inspection has found one

    @property
    def changes(self) -> tuple[str, ...]:
        """The kinds of step that this run may plan."""
        return tuple(kind for kind in ("configure", "repair") if self.action in (kind, "all"))

    @property
    def makes_live_call(self) -> bool:
        return self.action in ("all", "verify-live") and self.live != "skip"


def options_from(
    given: Mapping[str, str | None], host: str, folder: str, may_write_project: bool = True
) -> SetupOptions:
    values = {name: choices[0] if given.get(name) is None else str(given[name]) for name, choices in CHOICES.items()}
    for name, value in values.items():
        if value not in CHOICES[name]:
            raise BridgeError(f"{name} cannot be {value[:40]!r}", f"Give one of {', '.join(CHOICES[name])}.")
    if (values["action"], values["live"]) == ("verify-live", "skip"):
        raise BridgeError("action=verify-live and live=skip exclude each other", "Give one of them.")
    return SetupOptions(
        values["action"], values["target"], values["scope"], values["live"], host, folder, may_write_project
    )
