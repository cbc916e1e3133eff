"""Diagnoses recent activity: jobs, earlier runs of setup, saved sessions, the push gate and notifications."""

import time
from collections.abc import Iterator

from bridge.agents.registry import BUILT_IN
from bridge.jobs.results.usage import total_of, usage_rows
from bridge.jobs.run.notify import last_failure
from bridge.setup.approval import PlanOutcome, target_lock
from bridge.setup.checklist import Diagnostic, ok, warning
from bridge.store.setup import used_plans
from bridge.system.locks import is_held
from bridge.system.settings import user_file
from bridge.system.text import plural
from bridge.team.gate.health import push_gate_warnings
from bridge.workspace.root import Workspace

DAYS = 7


def recent_activity(agent: str) -> Iterator[Diagnostic]:
    yield from _jobs(agent)
    yield from _last_change(agent)


def _jobs(agent: str) -> Iterator[Diagnostic]:
    rows = [row for row in usage_rows(None, _since()) if row.peer == agent]
    total = total_of(rows)
    parts = [
        f"{plural(total.jobs, 'job')} in {DAYS} days",
        *([f"${total.cost_usd:.2f} reported"] if total.cost_usd is not None else []),
        *(f"{count} with fault {name}" for name, count in total.faults.items()),
    ]
    if rows and rows[-1].fault:
        remedy = f"The latest failed: `bridgectl result {rows[-1].job_id}` names its remedy."
        yield warning("recent", ", ".join(parts), remedy)
    else:
        yield ok("recent", ", ".join(parts))


def _last_change(agent: str) -> Iterator[Diagnostic]:
    ran = (None, PlanOutcome.APPLIED.value, PlanOutcome.ROLLED_BACK.value, PlanOutcome.ROLLBACK_FAILED.value)
    last = next((row for row in used_plans(agent, _since()) if row.outcome in ran), None)
    if last is None or last.outcome == PlanOutcome.APPLIED.value or is_held(target_lock(agent)):
        return
    detail = f"It ended as {last.outcome}: {last.detail}" if last.outcome else "It was stopped while a plan ran"
    yield warning("last-setup", detail, f"Run `bridgectl setup target={agent}`, which plans from what is there now.")


def saved_sessions(workspace: Workspace) -> Iterator[Diagnostic]:
    from bridge.handoff.formats import unreadable_formats  # needs the packages, which may be missing

    unreadable = unreadable_formats(workspace)
    for agent, reason in unreadable.items():
        if agent in BUILT_IN:  # an outside adapter has a diagnostic of its own
            yield warning("sessions", f"A handoff from {agent} would lack its context: {reason}", "Upgrade bridge.")
    if not unreadable:
        yield ok("sessions", "No saved session here has a format that a handoff cannot read")


def push_gate(workspace: Workspace) -> Iterator[Diagnostic]:
    for problem in push_gate_warnings(workspace):
        yield warning("push-gate", problem, "Until that is mended, every push goes out unchecked.")


def last_notification() -> Iterator[Diagnostic]:
    if failure := last_failure():
        yield warning(
            "notify", f"Your notify command failed when it last ran: {failure}", f"Correct it in {user_file()}."
        )


def _since() -> float:
    return time.time() - DAYS * 86400
