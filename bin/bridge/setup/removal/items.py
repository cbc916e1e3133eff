"""What a search for bridge's traces finds."""

from collections.abc import Callable
from typing import NamedTuple

from bridge.agents.installation import Operation


class LeftInPlace(NamedTuple):
    """It is left on purpose."""

    what: str
    reason: str


class Failed(NamedTuple):
    """It could not be looked at, or not be removed."""

    what: str
    error: str


Trace = Operation | LeftInPlace | Failed


def removing(shown: str, perform: Callable[[], object]) -> Operation:
    return Operation(shown, {}, perform)
