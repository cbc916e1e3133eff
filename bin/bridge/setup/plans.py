"""Builds a plan's content and text, and applies its steps."""

from collections.abc import Callable, Sequence

from bridge.agents.installation import Operation
from bridge.setup.approval import PlanContent, PlanKind, PlanOutcome, SetupPlan, SetupStepJson
from bridge.setup.checklist import SetupStep
from bridge.setup.inspection import Inspection
from bridge.system.errors import BridgeError, explain


def content_of(kind: PlanKind, inspection: Inspection, steps: Sequence[SetupStep]) -> PlanContent:
    return {
        "kind": kind,
        "options": inspection.options.to_json(),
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


def _operations_json(operations: Sequence[Operation]) -> list[dict[str, object]]:
    return [{"shown": operation.shown, **operation.arguments} for operation in operations]


def plan_text(kind: PlanKind, steps: Sequence[SetupStepJson]) -> list[str]:
    """The plan as it is shown for approval, both in a terminal and in an MCP form."""
    lines = ["bridge would make these changes:" if kind is PlanKind.CHANGE else "bridge would make one paid call:"]
    for number, step in enumerate(steps, 1):
        final = " (cannot be taken back)" if kind is PlanKind.CHANGE and not step["rollback"] else ""
        lines.append(f"{number}. {step['summary']}{final}")
        lines += [f"     {line}" for operation in step["run"] for line in str(operation["shown"]).split("\n")]
    return lines


def question(plan: SetupPlan) -> list[str]:
    return [*plan_text(plan.kind, plan.content["steps"]), "Go ahead?"]


def apply_steps(before: Inspection, inspect: Callable[[], Inspection]) -> tuple[PlanOutcome, str, Inspection]:
    """Applies every step, or rolls back after a failure. Returns the outcome, its detail and a new inspection.

    A rollback counts as successful if the new inspection equals the first, whatever its commands returned.
    """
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
    """Undoes the steps, last first, and returns the errors. The failed step is undone too: it may be partly done."""
    problems = []
    for operation in (operation for step in reversed(steps) for operation in step.operations.undo):
        try:
            operation.perform()
        except (BridgeError, OSError) as failure:
            problems.append(explain(failure).cause)
    return problems
