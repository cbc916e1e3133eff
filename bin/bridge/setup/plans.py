"""What a plan says, and the carrying out of its steps."""

from collections.abc import Callable, Sequence
from typing import Any

from bridge.agents.installation import Operation
from bridge.setup.approval import PlanOutcome, SetupPlan
from bridge.setup.checklist import SetupStep
from bridge.setup.inspection import Inspection
from bridge.system.errors import BridgeError, explain

CHANGE, LIVE_CALL = "change", "live-call"


def content_of(kind: str, inspection: Inspection, steps: Sequence[SetupStep]) -> dict[str, Any]:
    """All that a digest signs."""
    return {
        "kind": kind,
        "options": inspection.options._asdict(),
        "observed": {"checks": inspection.observations, "files": inspection.fingerprints()},
        "steps": [
            {
                "summary": step.summary,
                "run": _operations_json(step.operations.do),
                "rollback": _operations_json(step.operations.undo),
            }
            for step in steps
        ],
    }


def _operations_json(operations: Sequence[Operation]) -> list[dict[str, Any]]:
    return [{"shown": operation.shown, **operation.arguments} for operation in operations]


def plan_text(kind: str, steps: Sequence[dict[str, Any]]) -> list[str]:
    """What the person decides on, the same at every front."""
    lines = ["bridge would make these changes:" if kind == CHANGE else "bridge would make one paid call:"]
    for number, step in enumerate(steps, 1):
        final = " (cannot be taken back)" if kind == CHANGE and not step["rollback"] else ""
        lines.append(f"{number}. {step['summary']}{final}")
        lines += [f"     {line}" for operation in step["run"] for line in operation["shown"].split("\n")]
    return lines


def question(plan: SetupPlan) -> list[str]:
    return [*plan_text(plan.content["kind"], plan.content["steps"]), "Go ahead?"]


def apply_steps(before: Inspection, inspect: Callable[[], Inspection]) -> tuple[PlanOutcome, str, Inspection]:
    """All of the steps or none. Whether the rollback worked is judged by looking, not by its commands' word."""
    begun: list[SetupStep] = []
    try:
        for step in before.steps:
            begun.append(step)
            for operation in step.operations.do:
                operation.perform()
    except (BridgeError, OSError, KeyboardInterrupt) as failure:
        cause = "Interrupted" if isinstance(failure, KeyboardInterrupt) else explain(failure).cause
        problems = _roll_back(begun)
        after, detail = inspect(), f"{begun[-1].summary}: {cause}"
        if after.observations == before.observations:
            return PlanOutcome.ROLLED_BACK, detail, after
        return PlanOutcome.ROLLBACK_FAILED, "; ".join([detail, *problems]), after
    return PlanOutcome.APPLIED, "; ".join(step.summary for step in begun), inspect()


def _roll_back(steps: Sequence[SetupStep]) -> list[str]:
    """The failed step's own rollback runs too, since part of it may have been done."""
    problems = []
    for operation in (operation for step in reversed(steps) for operation in step.operations.undo):
        try:
            operation.perform()
        except (BridgeError, OSError) as failure:
            problems.append(explain(failure).cause)
    return problems
