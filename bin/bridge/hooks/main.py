"""Hands a hook's event to its handler. An idle hook installs nothing, and an agent's never fails its host.

A handler is `handle(event, host)` in its module, and returns the JSON to print, or None. Hooks run at every session's
start and every turn's end, so nothing more is imported until the store has shown that there may be work.
"""

import importlib
import sys

from bridge.store.waiting import may_have_news, may_have_turn_gate
from bridge.system.errors import BridgeError
from bridge.system.host import inherited_depth
from bridge.system.installation.hook_files import has_outdated_hooks

HANDLERS = {
    "session-start": (may_have_news, "bridge.hooks.session_start"),
    "turn-end": (may_have_turn_gate, "bridge.hooks.turn_end"),
    "permission": (None, "bridge.hooks.permission"),  # these three run only around a call of bridgectl
    "activity": (None, "bridge.hooks.activity"),
    "interrupted": (None, "bridge.hooks.interrupted"),
}


def main(name: str, host: str) -> None:
    if name == "pre-push":  # it calls no model, so it holds at any depth
        refusal = importlib.import_module("bridge.hooks.pre_push").refusal(is_installed=host == "installed")
        sys.stderr.writelines(f"{notice}\n" for notice in _upgraded())
        sys.exit(refusal)
    if inherited_depth() or name not in HANDLERS:
        return
    event, (may_have_work, handler) = sys.stdin.buffer.read(), HANDLERS[name]
    has_work = may_have_work is None or may_have_work(host)
    if not has_work and not has_outdated_hooks():
        return
    import json

    from bridge.system.packages import never_installing

    try:
        with never_installing():
            output = (has_work and importlib.import_module(handler).handle(json.loads(event), host)) or {}
    except (BridgeError, OSError, ValueError) as error:
        output = {"systemMessage": f"bridge's {name} hook did nothing: {error}"}
    if said := [*(_upgraded() if may_have_work else ()), *filter(None, [output.get("systemMessage")])]:
        from bridge.system.installation.on_path import typeable

        output["systemMessage"] = typeable(" ".join(said), in_host=True)
    if output:
        print(json.dumps(output))


def _upgraded() -> list[str]:
    is_due = has_outdated_hooks() and not inherited_depth()
    return importlib.import_module("bridge.hooks.upgrade").upgraded() if is_due else []
