"""How deeply this call is nested in delegated work."""

import os

from bridge.system.errors import BridgeError

DEPTH = "CC_CODEX_BRIDGE_DEPTH"


def inherited_depth() -> int:
    """A value that cannot be read counts as nested, so that garbage never opens the guard."""
    value = os.environ.get(DEPTH, "").strip() or "0"
    return int(value) if value.isdecimal() and len(value) < 6 else 1


def refuse_if_delegated(what: str, remedy: str = "Say what you think in your answer.") -> None:
    if inherited_depth():
        raise BridgeError(f"Delegated work cannot {what}", remedy, wrong_call=False)
