"""Hands a hook's event to its handler. A hook never installs anything, and an agent's never fails its host.

A handler is `handle(event, host)` in its module, and returns the JSON to print, or None. It runs on every session
start or turn end, so it finds out that there is nothing to do before it imports more than the store.
"""

import importlib
import json
import sys

from bridge.system.errors import BridgeError
from bridge.system.host import inherited_depth

HANDLERS = {"session-start": "bridge.hooks.session_start", "turn-end": "bridge.hooks.turn_end"}


def main(name: str, host: str) -> None:
    if name == "pre-push":  # it calls no model, so it holds at any depth
        sys.exit(importlib.import_module("bridge.hooks.pre_push").refusal(is_installed=host == "installed"))
    if inherited_depth() or name not in HANDLERS:
        return
    try:
        output = importlib.import_module(HANDLERS[name]).handle(json.load(sys.stdin.buffer), host)
    except (BridgeError, OSError, ValueError) as error:
        output = {"systemMessage": f"bridge's {name} hook did nothing: {error}"}
    if output:
        print(json.dumps(output))
