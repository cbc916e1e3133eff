"""As a session starts, delivers a pending handoff, and warns of a push gate that does not hold."""

import sys
from contextlib import suppress

from bridge.store.handoff.handoffs import has_pending_handoff
from bridge.system.errors import BridgeError
from bridge.system.packages import available
from bridge.system.text import visible
from bridge.team.gate.health import push_gate_warnings
from bridge.workspace.root import find_workspace


def handle(event: dict[str, str], host: str) -> dict[str, object] | None:
    if event.get("source") not in ("startup", "resume"):
        return None
    notices, context = _handoff(event, host) if has_pending_handoff(host) else ([], None)
    with suppress(BridgeError):  # the session is in no project
        notices += map(visible, push_gate_warnings(find_workspace(event["cwd"])))
    output: dict[str, object] = {"systemMessage": " ".join(notices)} if notices else {}
    if context:
        output["hookSpecificOutput"] = {"hookEventName": "SessionStart", "additionalContext": context}
    return output


def _handoff(event: dict[str, str], host: str) -> tuple[list[str], str | None]:
    """What to tell the user, and what to give the model."""
    if sys.version_info < (3, 11) and not available("core"):  # reading the settings would install a TOML parser
        return ["A handoff may be waiting. `bridgectl open` delivers it."], None
    from bridge.handoff.delivery import start_message  # late, since a push gate alone brings every session here

    greeting = start_message(host, event["session_id"], event["cwd"], is_new=event["source"] == "startup")
    return ([greeting.notice], greeting.delta) if greeting else ([], None)
