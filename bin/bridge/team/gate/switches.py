"""Turns the gates on and off, and says how they stand."""

from pathlib import Path
from typing import NamedTuple

from bridge.agents.installation import HookState, TurnHook
from bridge.agents.peers import launch_of
from bridge.agents.registry import HOSTS, title
from bridge.store.database import transaction
from bridge.store.team import gates as store
from bridge.store.team.board import PERSON
from bridge.store.team.gates import PUSH, TURN, Gate, Mark
from bridge.system.errors import BridgeError
from bridge.system.installation.hook_files import STEM
from bridge.system.installation.launchers import agent_hook_command, renew_hook_launchers, write_hook_launchers
from bridge.team.gate import hooks
from bridge.team.gate.commits import empty_tree, repository_of
from bridge.team.gate.health import push_gate_warnings
from bridge.team.gate.push import push_gate_of
from bridge.team.gate.signatures import key_of
from bridge.team.gate.turn import HOOK_SECONDS
from bridge.workspace.root import Workspace
from bridge.workspace.settings import load_settings

THRESHOLD = "high"
NO_PROOFS = "no-prove"
RETURNS = 2
MOST_RETURNS = 5  # Claude Code ends a turn with no answer when hooks keep sending it back


def turn_gate_on(workspace: Workspace, threshold: str | None, max_returns: int | None, proofs: str | None) -> None:
    git, project = workspace.require_git("A gate"), str(workspace.root)
    if (max_returns or 0) > MOST_RETURNS:
        raise BridgeError(f"--max-returns is limited to {MOST_RETURNS}", "For more rounds, use `bridgectl loop`.")
    with transaction():
        earlier = store.get_gate(project, TURN)
        if earlier is None:
            store.save_mark(Mark(project, git.commit("HEAD") or empty_tree(git)))
        gate = earlier or Gate(project, TURN, THRESHOLD, RETURNS)
        max_returns = gate.max_returns if max_returns is None else max_returns
        store.save_gate(_changed(gate, threshold, proofs)._replace(max_returns=max_returns))


def turn_gate_off(workspace: Workspace) -> None:
    store.delete_gate(str(workspace.root), TURN)


def push_gate_on(workspace: Workspace, threshold: str | None, proofs: str | None) -> None:
    gate = push_gate_of(workspace) or Gate(repository_of(workspace), PUSH, THRESHOLD)
    key_of(PERSON)  # without a working ssh-keygen, nothing could ever be pushed
    write_hook_launchers()
    hooks.install_push_hook(workspace)
    store.save_gate(_changed(gate, threshold, proofs))


def _changed(gate: Gate, threshold: str | None, proofs: str | None) -> Gate:
    proofs = None if proofs == NO_PROOFS else proofs or gate.proofs
    return gate._replace(threshold=threshold or gate.threshold, proofs=proofs)


def push_gate_off(workspace: Workspace) -> None:
    hooks.remove_push_hook(hooks.push_hook(workspace))
    store.delete_gate(repository_of(workspace), PUSH)


def turn_hooks() -> dict[str, TurnHook]:
    """By host: those whose plugin cannot bring the turn gate's hook."""
    return {name: hook for name, agent in HOSTS.items() if (hook := agent.host.turn_hook)}


def install_turn_hook(host: str) -> None:
    write_hook_launchers()
    turn_hooks()[host].set_turn_end_hook(STEM, agent_hook_command("turn-end", host), HOOK_SECONDS)


def remove_turn_hook(host: str) -> None:
    turn_hooks()[host].remove_turn_end_hook(STEM)


class Gates(NamedTuple):
    hooks: dict[str, HookState]  # by host
    warnings: list[str]
    turn: Gate | None = None
    push: Gate | None = None

    def hooks_json(self) -> dict[str, object]:
        return {**{f"{host}_hook": state.value for host, state in self.hooks.items()}, "warnings": self.warnings}

    def to_json(self) -> dict[str, object]:
        turn = self.turn and {"threshold": self.turn.threshold, "max_returns": self.turn.max_returns}
        gates = {TURN: turn, PUSH: self.push and {"threshold": self.push.threshold}}
        proofs = {gate.kind: gate.proofs for gate in (self.turn, self.push) if gate and gate.proofs}
        return {**gates, "proofs": proofs, **self.hooks_json()}


def describe_turn_hooks() -> Gates:
    states = {
        host: hook.turn_end_hook_state(STEM, launch_of(host, load_settings(), Path.home()))
        for host, hook in turn_hooks().items()
    }
    untrusted = (title(host) for host, state in states.items() if state is HookState.UNTRUSTED)
    warning = "{0} skips bridge's hook until you trust it: start {0}, and answer its review of hooks."
    return Gates(states, [warning.format(name) for name in untrusted])


def describe_gates(workspace: Workspace) -> Gates:
    """First makes the installed hooks start this bridge, since the one that they started may be gone."""
    renew_hook_launchers()
    turn = store.get_gate(str(workspace.root), TURN)
    push = push_gate_of(workspace) if workspace.git_folder else None
    gates = describe_turn_hooks()._replace(turn=turn, push=push)
    for host, state in gates.hooks.items():
        if turn and state is HookState.ABSENT:
            gates.warnings.append(f"{title(host)}'s turns are not gated until you run `bridgectl gate {host} install`.")
    gates.warnings.extend(push_gate_warnings(workspace))
    return gates
