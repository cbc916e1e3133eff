"""What a person may change in a loop that waits for them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from bridge.jobs.intake.request import flag
from bridge.store.team.loops import Loop, LoopState, step_job_ids
from bridge.system.errors import BridgeError
from bridge.team.loop.decision import Reason
from bridge.team.loop.history import LoopStep, history_of
from bridge.team.loop.terms import OPTIONS, Note, Role, Terms, check_terms, terms_of
from bridge.workspace.settings import load_settings


def amended(loop: Loop, changes: Mapping[str, Any]) -> Terms:
    """A plan that waits is not approved by resuming."""
    if waits_for(loop, Reason.CONFIRM_PLAN) and not changes:
        remedy = f"The user approves it with `bridgectl approve {loop.id}`, or resumes with --note to change it."
        raise BridgeError(f"The plan of {loop.noun} {loop.id} waits for approval", remedy, wrong_call=False)
    if fixed := sorted(name for name in changes if name not in OPTIONS or not OPTIONS[name].amendable):
        raise BridgeError(f"{flag(fixed[0])} cannot change once a loop has begun", "Leave it out, or start a new loop.")
    before = terms_of(loop)
    terms = before._replace(**{**changes, "note": before.note})
    if changes.get("note", "").strip():
        terms = terms._replace(later_notes=[*terms.later_notes, Note(len(step_job_ids(loop)), changes["note"])])
    check_terms(terms)
    for role in Role:
        agent = terms.agent_for(role)
        if agent.peer != before.agent_for(role).peer and f"{role.value}_model" not in changes:
            model = load_settings(Path(loop.project)).of_agent(str(agent.peer)).model
            terms = terms.with_agent(role, agent._replace(model=model))
    return terms


def waits_for(loop: Loop, reason: Reason) -> bool:
    return loop.state in (LoopState.PAUSED, LoopState.STOPPED) and (loop.ending or {}).get("reason") == reason


def plan_to_approve(loop: Loop) -> LoopStep:
    plan = history_of(loop).last_plan if waits_for(loop, Reason.CONFIRM_PLAN) else None
    if plan is None:
        remedy = f"See `bridgectl {loop.noun} status {loop.id}`."
        raise BridgeError(
            f"{loop.noun.capitalize()} {loop.id} has no plan that waits for approval", remedy, wrong_call=False
        )
    return plan
