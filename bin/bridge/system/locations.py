"""Where the user's folders are, as plain text: `pathlib` takes longer to import than an idle hook takes to run.

Linux and macOS share the XDG layout, as both agents' own homes do.
"""

import os
import sys


def user_location(variable: str, default: str, on_windows: str) -> str:
    named = os.environ.get(variable, "")
    if os.path.isabs(named):
        return os.path.join(named, "bridge")
    parts = ("AppData", "Local", "bridge", on_windows) if sys.platform == "win32" else (default, "bridge")
    return os.path.join(os.path.expanduser("~"), *parts)


def state_location() -> str:
    if moved := os.environ.get("BRIDGE_HOME"):
        # A relative path counts from the home, so that every front finds the same folder wherever it starts.
        return os.path.join(os.path.expanduser("~"), os.path.expanduser(moved))
    return user_location("XDG_STATE_HOME", ".local/state", "state")


def config_location() -> str:
    return user_location("XDG_CONFIG_HOME", ".config", "config")


def database_location() -> str:
    return os.path.join(state_location(), "bridge.db")
