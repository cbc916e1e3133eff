"""Who is calling, as far as the inherited environment tells."""

import os

DEPTH = "CC_CODEX_BRIDGE_DEPTH"
SESSION_VARIABLES = {"codex": "CODEX_THREAD_ID", "claude": "CLAUDE_CODE_SESSION_ID"}


def detect_host() -> str:
    if os.environ.get("CLAUDECODE"):
        return "claude"
    return "codex" if os.environ.get(SESSION_VARIABLES["codex"]) else "terminal"


def inherited_depth() -> int:
    """A value that cannot be read counts as nested, so that garbage never opens the guard."""
    value = os.environ.get(DEPTH, "").strip() or "0"
    return int(value) if value.isdecimal() and len(value) < 6 else 1


def way_out_of_sandbox() -> str | None:
    """What to do, if the host's own sandbox holds this process and would cut a peer off from its provider."""
    if os.environ.get("CODEX_SANDBOX_NETWORK_DISABLED"):
        return "From Codex, use the $bridge skills: their MCP server runs outside the sandbox."
    if os.environ.get("SANDBOX_RUNTIME"):
        return "Run this one command outside Claude Code's Bash sandbox, or from your own terminal."
    return None
