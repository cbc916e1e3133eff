"""One run of setup: inspect, plan, have a person approve, apply, inspect again, and the live call likewise."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

from bridge.setup import approval
from bridge.setup.approval import Outcome, Plan
from bridge.setup.checklist import Step
from bridge.setup.inspection import Inspection, inspect
from bridge.setup.live import live_step
from bridge.setup.options import Options
from bridge.setup.plans import CHANGE, LIVE_CALL, carry_out, content_of
from bridge.store.database import transaction
from bridge.store.setup import end_plan
from bridge.system.errors import BridgeError

Approver = Callable[[Plan], bool | None]  # None when there is nobody to ask
_NO_PLAN_WITH = ("state", "caller")  # faults under which a plan could not be kept, or must not be made


class Decided(NamedTuple):
    digest: str
    kind: str
    outcome: Outcome
    detail: str = ""


@dataclass
class Run:
    seen: Inspection
    decided: list[Decided] = field(default_factory=list)
    pending: Plan | None = None
    changed_agents: list[str] = field(default_factory=list)
    envelope: dict[str, Any] | None = None  # the live call's


def run_setup(options: Options, approver: Approver) -> Run:
    if options.changes or options.probes:
        # Made first, so that keeping a plan does not change what it observed. A failure shows in the checklist.
        with contextlib.suppress(BridgeError, OSError), transaction():
            pass
    run = Run(inspect(options))
    if run.seen.steps and not any(check.name in _NO_PLAN_WITH for check in run.seen.faults):
        _decide(run, _propose(CHANGE, run.seen), approver)
    return _go_live(run, approver)


def resume_setup(plan: Plan, approved: bool, approver: Approver) -> Run:
    """Goes on from a plan that an earlier run left waiting."""
    options = Options(**plan.content["options"])
    run = Run(Inspection(options, []) if approved else inspect(options))
    _decide(run, plan, lambda _: approved)
    return _go_live(run, approver) if plan.content["kind"] == CHANGE else run


def _go_live(run: Run, approver: Approver) -> Run:
    went_well = run.pending is None and all(decided.outcome is Outcome.APPLIED for decided in run.decided)
    if run.seen.options.probes and went_well and not run.seen.faults:
        _decide(run, _propose(LIVE_CALL, run.seen), approver)
    return run


def _steps(kind: str, seen: Inspection) -> list[Step]:
    return seen.steps if kind == CHANGE else [live_step(seen)]


def _propose(kind: str, seen: Inspection) -> Plan:
    return approval.issue(content_of(kind, seen, _steps(kind, seen)))


def _decide(run: Run, plan: Plan, approver: Approver) -> None:
    approved, kind = approver(plan), plan.content["kind"]
    if approved is None:
        run.pending = plan
    elif not approved:
        approval.deny(plan)
        run.decided.append(Decided(plan.digest, kind, Outcome.DENIED))
    else:
        with approval.using(plan):
            # What runs is planned afresh and compared. Nothing that was stored is ever executed.
            run.seen = inspect(run.seen.options)
            approval.require_unchanged(plan, content_of(kind, run.seen, _steps(kind, run.seen)))
            outcome, detail = _change(run) if kind == CHANGE else _call(run)
            end_plan(plan.digest, outcome.value, detail)
        run.decided.append(Decided(plan.digest, kind, outcome, detail))


def _change(run: Run) -> tuple[Outcome, str]:
    before = run.seen
    outcome, detail, run.seen = carry_out(before, lambda: inspect(before.options))
    if outcome is Outcome.APPLIED:
        run.changed_agents = sorted({step.read_by for step in before.steps if step.read_by})
    return outcome, detail


def _call(run: Run) -> tuple[Outcome, str]:
    run.envelope = cast(dict[str, Any], live_step(run.seen).operations.do[0].perform())
    return Outcome.APPLIED, f"Job {run.envelope['job_id']} ended as {run.envelope['status']}"
