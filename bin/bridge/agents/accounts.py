"""What an agent reports of its account."""

from typing import NamedTuple


class Login(NamedTuple):
    """Nothing here says that the provider accepts it."""

    payer: str | None
    overrides: str | None = None  # the subscription that an API key takes the place of
    missing_variable: str | None = None
    has_own_endpoint: bool = False  # which may want no login at all


class Window(NamedTuple):
    name: str
    used_percent: float
    resets_at: float | None
