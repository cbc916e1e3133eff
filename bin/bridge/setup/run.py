"""One run of setup: inspect, plan, ask for approval, apply, inspect again, then offer the live call."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from bridge.setup import approval
from bridge.setup.approval import PlanKind, PlanOutcome, SetupPlan
from bridge.setup.checklist import SetupStep
from bridge.setup.inspection import Inspection, inspect
from bridge.setup.live import live_step
from bridge.setup.options import SetupOptions, options_from_json
from bridge.setup.plans import apply_steps, content_of
from bridge.store.database import transaction
from bridge.store.records import Envelope
from bridge.store.setup import end_plan
from bridge.system.errors import BridgeError

Approver = Callable[[SetupPlan], bool | None]  # None when there is nobody to ask
_NO_PLAN_WITH = ("state", "caller")  # with these faults a plan cannot be stored, or must not be made


class PlanDecision(NamedTuple):
    digest: str
    kind: PlanKind
    outcome: PlanOutcome
    detail: str = ""


@dataclass
class SetupRun:
    inspection: Inspection
    decided: list[PlanDecision] = field(default_factory=list)
    pending: SetupPlan | None = None
    changed_agents: list[str] = field(default_factory=list)
    envelope: Envelope | None = None  # the live call's


def run_setup(options: SetupOptions, approver: Approver) -> SetupRun:
    if options.step_actions or options.makes_live_call:
        # Create the database now, or storing the plan would change what was inspected. The checklist reports a failure.
        with contextlib.suppress(BridgeError, OSError), transaction():
            pass
    run = SetupRun(inspect(options))
    if run.inspection.steps and not any(check.name in _NO_PLAN_WITH for check in run.inspection.faults):
        _decide(run, _propose(PlanKind.CHANGE, run.inspection), approver)
    return _offer_live_call(run, approver)


def resume_setup(plan: SetupPlan, approved: bool, approver: Approver) -> SetupRun:
    """Applies or denies a plan that an earlier run left waiting for approval."""
    options = options_from_json(plan.content["options"])
    run = SetupRun(Inspection(options, []) if approved else inspect(options))
    _decide(run, plan, lambda _: approved)
    return _offer_live_call(run, approver) if plan.kind is PlanKind.CHANGE else run


def _offer_live_call(run: SetupRun, approver: Approver) -> SetupRun:
    went_well = run.pending is None and all(decided.outcome is PlanOutcome.APPLIED for decided in run.decided)
    if run.inspection.options.makes_live_call and went_well and not run.inspection.faults:
        _decide(run, _propose(PlanKind.LIVE_CALL, run.inspection), approver)
    return run


def _steps(kind: PlanKind, inspection: Inspection) -> list[SetupStep]:
    return inspection.steps if kind is PlanKind.CHANGE else [live_step(inspection)]


def _propose(kind: PlanKind, inspection: Inspection) -> SetupPlan:
    return approval.issue(content_of(kind, inspection, _steps(kind, inspection)))


def _decide(run: SetupRun, plan: SetupPlan, approver: Approver) -> None:
    approved, kind = approver(plan), plan.kind
    if approved is None:
        run.pending = plan
    elif not approved:
        approval.deny(plan)
        run.decided.append(PlanDecision(plan.digest, kind, PlanOutcome.DENIED))
    else:
        with approval.using(plan):
            # The steps are planned again and compared with the approved ones, so stored text is never executed.
            run.inspection = inspect(run.inspection.options)
            approval.require_unchanged(plan, content_of(kind, run.inspection, _steps(kind, run.inspection)))
            outcome, detail = _change(run) if kind is PlanKind.CHANGE else _call(run)
            end_plan(plan.digest, outcome.value, detail)
        run.decided.append(PlanDecision(plan.digest, kind, outcome, detail))


def _change(run: SetupRun) -> tuple[PlanOutcome, str]:
    before = run.inspection
    outcome, detail, run.inspection = apply_steps(before, lambda: inspect(before.options))
    if outcome is PlanOutcome.APPLIED:
        run.changed_agents = sorted({step.restart_agent for step in before.steps if step.restart_agent})
    return outcome, detail


def _call(run: SetupRun) -> tuple[PlanOutcome, str]:
    run.envelope = cast(Envelope, live_step(run.inspection).operations.do[0].perform())
    return PlanOutcome.APPLIED, f"Job {run.envelope['job_id']} ended as {run.envelope['status']}"
