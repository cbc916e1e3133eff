"""Delivers a pending handoff to a session as it starts."""

import sys

from bridge.handoff.delivery import start_message
from bridge.system.packages import available


def handle(event: dict[str, str], host: str) -> dict[str, object] | None:
    if event.get("source") not in ("startup", "resume"):
        return None
    if sys.version_info < (3, 11) and not available("core"):  # reading the settings would install a TOML parser
        return {"systemMessage": "A handoff may be waiting. `bridgectl open` delivers it."}
    greeting = start_message(host, event["session_id"], event["cwd"], is_new=event["source"] == "startup")
    if greeting is None:
        return None
    output: dict[str, object] = {"systemMessage": greeting.notice}
    if greeting.delta:
        output["hookSpecificOutput"] = {"hookEventName": "SessionStart", "additionalContext": greeting.delta}
    return output
