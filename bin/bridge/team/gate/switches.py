"""Turns the gates on and off, and says how they stand."""

from pathlib import Path
from typing import Any

from bridge.agents.codex import hooks as codex_hooks
from bridge.agents.peers import launch_of
from bridge.store import gates as store
from bridge.store.board import PERSON
from bridge.store.database import transaction
from bridge.store.gates import PUSH, TURN, Gate, Mark
from bridge.system.errors import BridgeError
from bridge.system.programs import shell_line
from bridge.system.settings import load_settings
from bridge.team.gate import hooks
from bridge.team.gate.commits import empty_tree, repository_of
from bridge.team.gate.push import push_gate_of
from bridge.team.gate.signatures import key_of
from bridge.team.gate.turn import HOOK_SECONDS
from bridge.workspace.root import Workspace

THRESHOLD = "high"
RETURNS = 2
MOST_RETURNS = 5  # Claude Code ends a turn with no answer when hooks keep sending it back


def turn_gate_on(workspace: Workspace, threshold: str | None, max_returns: int | None) -> None:
    git, project = workspace.require_git("A gate"), str(workspace.root)
    if (max_returns or 0) > MOST_RETURNS:
        raise BridgeError(f"--max-returns is limited to {MOST_RETURNS}", "For more rounds, use `bridgectl loop`.")
    with transaction():
        earlier = store.get_gate(project, TURN)
        if earlier is None:
            store.save_mark(Mark(project, git.commit("HEAD") or empty_tree(git)))
        gate = earlier or Gate(project, TURN, THRESHOLD, RETURNS)
        max_returns = gate.max_returns if max_returns is None else max_returns
        store.save_gate(Gate(project, TURN, threshold or gate.threshold, max_returns))


def turn_gate_off(workspace: Workspace) -> None:
    store.delete_gate(str(workspace.root), TURN)


def push_gate_on(workspace: Workspace, threshold: str | None) -> None:
    gate = push_gate_of(workspace) or Gate(repository_of(workspace), PUSH, THRESHOLD)
    key_of(PERSON)  # without a working ssh-keygen, nothing could ever be pushed
    if not hooks.moved_hooks_folder(workspace):
        hooks.install_push_hook(workspace)
    store.save_gate(gate._replace(threshold=threshold or gate.threshold))


def push_gate_off(workspace: Workspace) -> None:
    hooks.remove_push_hook(workspace)
    store.delete_gate(repository_of(workspace), PUSH)


def install_codex_hook() -> None:
    codex_hooks.set_turn_end_hook(hooks.LAUNCHER, shell_line(hooks.hook_command("turn-end", "codex")), HOOK_SECONDS)


def remove_codex_hook() -> None:
    codex_hooks.remove_turn_end_hook(hooks.LAUNCHER)


def describe_codex_hook() -> dict[str, Any]:
    state = codex_hooks.turn_end_hook_state(hooks.LAUNCHER, launch_of("codex", load_settings(), Path.home()))
    warning = "Codex skips bridge's hook until you trust it: start Codex, and answer its review of hooks."
    return {"codex_hook": state, "warnings": [warning] if state == codex_hooks.UNTRUSTED else []}


def describe_gates(workspace: Workspace) -> dict[str, Any]:
    turn = store.get_gate(str(workspace.root), TURN)
    push = push_gate_of(workspace) if workspace.git_folder else None
    codex = describe_codex_hook()
    if turn and codex["codex_hook"] == codex_hooks.ABSENT:
        codex["warnings"].append("Codex's turns are not gated until you run `bridgectl gate codex install`.")
    if push and (problem := hooks.push_hook_problem(workspace)):
        codex["warnings"].append(problem)
    return {
        TURN: turn and {"threshold": turn.threshold, "max_returns": turn.max_returns},
        PUSH: push and {"threshold": push.threshold},
        **codex,
    }
