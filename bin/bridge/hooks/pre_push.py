"""Answers git's pre-push hook. Unlike an agent's hook, it refuses when it cannot tell."""

import sys
from collections.abc import Iterator

from bridge.system.errors import BridgeError, explain
from bridge.system.folders import own_command
from bridge.system.installation.on_path import typed_command
from bridge.system.programs import shell_line
from bridge.system.text import plural, visible
from bridge.team.gate.hooks import is_asked_first
from bridge.team.gate.push import Push, push_gate_of, refused_pushes
from bridge.workspace.root import find_workspace

SHOWN = 10


def refusal(is_installed: bool) -> str | None:
    """`is_installed` is false for the line that an earlier release printed, which also runs where the gate is off."""
    # Each line is "local ref, new object, remote ref, old object", and the first may hold spaces.
    updates = [(words[-3].decode(), words[-1].decode()) for words in map(bytes.split, sys.stdin.buffer) if words[3:]]
    try:
        workspace = find_workspace()
        gate = push_gate_of(workspace)
        if gate is None and is_installed:
            remedy = "Run `bridgectl gate on push` or `bridgectl gate off push`."
            raise BridgeError("Its hook is here but its records are not, as after the project has been moved", remedy)
        if gate and not updates and not is_asked_first(workspace):
            cause = "Either nothing is being pushed, or an earlier command of the hook has read git's list of it"
            raise BridgeError(cause, "Make bridge's line the first command in your pre-push hook.")
        pushes = refused_pushes(gate, workspace, updates) if gate else []
    except (BridgeError, OSError) as error:
        return visible(f"bridge's push gate could not check this push. {explain(error)}")
    return visible("\n".join(line for push in pushes for line in _lines(push))) or None


def _lines(push: Push) -> Iterator[str]:
    count = len(push.unreviewed)
    yield f"bridge's push gate: {plural(count, 'commit')} with no passing review by an agent other than the author."
    yield from (f"  {commit.label}" for commit in push.unreviewed[:SHOWN])
    if count > SHOWN:
        yield f"  and {count - SHOWN} more"
    which = [push.tip[:12], *(["--base", push.base[:12]] if push.base else [])]
    yield f"To have it reviewed: {shell_line([*own_command(), 'gate', 'review', *which])}"
    overriding = f"{typed_command()} gate override {' '.join(which)} --reason TEXT"
    yield f"A person can instead run, in a terminal: {overriding}"
