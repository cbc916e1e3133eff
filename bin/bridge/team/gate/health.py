"""Notices a push gate that is on, but that git would not ask."""

from bridge.store.team.gates import PUSH, gated_projects, get_gate
from bridge.workspace.root import Workspace


def push_gate_warnings(workspace: Workspace) -> list[str]:
    if not workspace.git_folder or not gated_projects(PUSH):
        return []
    from bridge.team.gate.commits import repository_of  # late, for the start-up time of `status`
    from bridge.team.gate.hooks import push_hook_problem

    problem = get_gate(repository_of(workspace), PUSH) and push_hook_problem(workspace)
    return [f"The push gate is on, but does not hold. {problem}"] if problem else []
