"""What an agent reports of its account."""

from typing import NamedTuple

from bridge.system.errors import BridgeError


class Login(NamedTuple):
    """Who is billed for an agent's calls, from its local settings. The provider may still reject the login."""

    payer: str | None
    overrides: str | None = None  # the subscription that goes unused because an API key is set
    missing_variable: str | None = None
    has_own_endpoint: bool = False  # the user set a custom API address, which may need no login


class Window(NamedTuple):
    """How much of a quota is used in one period, such as five hours or a week."""

    name: str
    used_percent: float
    resets_at: float | None


def unknown_format(what: str, error: Exception) -> BridgeError:
    """The error for an agent's answer that could not be parsed."""
    cause = f"{what} has a format that bridge does not know: {error!r}"
    return BridgeError(cause, "Upgrade bridge, or install the agent's tested version.", wrong_call=False)
