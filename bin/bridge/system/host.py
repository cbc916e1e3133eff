"""How deeply this call is nested in delegated work."""

import os

DEPTH = "CC_CODEX_BRIDGE_DEPTH"


def inherited_depth() -> int:
    """A value that cannot be read counts as nested, so that garbage never opens the guard."""
    value = os.environ.get(DEPTH, "").strip() or "0"
    return int(value) if value.isdecimal() and len(value) < 6 else 1
