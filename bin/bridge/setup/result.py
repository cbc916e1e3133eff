"""The result of a run. It states the highest level that was shown, never more."""

from typing import Any

from bridge.agents.registry import facts
from bridge.setup.approval import PlanOutcome, SetupPlan
from bridge.setup.checklist import Diagnostic, Grade, fault, ok, warning
from bridge.setup.plans import CHANGE
from bridge.setup.run import SetupRun
from bridge.system import packages
from bridge.system.validation import problem_with

_NEEDED_TOOLS = {"bridge_advise", "bridge_review", "bridge_implement"}


def result_of(run: SetupRun, session: dict[str, Any] | None = None) -> dict[str, Any]:
    """`session` is what `bridge_status` said in the host that asked, if one did."""
    options, live = run.inspection.options, _live(run)
    ready = not run.inspection.faults and live.grade is not Grade.FAULT
    levels = _levels(run, session, live)
    result = {
        "status": _status(run, ready),
        "ready": ready,
        "level": levels[-1] if levels else None,
        "levels": levels,
        "inference": "verified" if live.grade is Grade.OK else "failed" if run.envelope else "unverified",
        **{name: getattr(options, name) for name in ("action", "target", "scope", "live", "host", "workspace")},
        "checks": [_shown(check, check.agent) for check in (*run.inspection.checks, *run.inspection.recent)]
        + [_shown(live, options.target)],
        "plan": run.pending and _waiting(run.pending),
        "decided": [decided._asdict() | {"outcome": decided.outcome.value} for decided in run.decided],
        "fresh_session": run.changed_agents,
        "job_id": run.envelope and run.envelope["job_id"],
        "next": _next(run, live),
    }
    if packages.available("core") and "files" not in (check.name for check in run.inspection.faults):
        problem = problem_with(result, "setup")
        assert problem is None, f"the result breaks its schema: {problem}"
    return result


def _status(run: SetupRun, ready: bool) -> str:
    outcomes = {decided.outcome for decided in run.decided}
    # Declining the optional live call of a whole setup leaves the rest as good as it is.
    denied = [d for d in run.decided if d.outcome is PlanOutcome.DENIED and (d.kind == CHANGE or not ready)]
    if run.pending:
        return "awaiting-approval"
    if outcomes & {PlanOutcome.ROLLED_BACK, PlanOutcome.ROLLBACK_FAILED}:
        return "failed"
    return "denied" if denied else "ready" if ready else "not-ready"


def _live(run: SetupRun) -> Diagnostic:
    options, envelope = run.inspection.options, run.envelope
    if envelope is None:
        needed = options.live == "required" or options.action == "verify-live"
        remedy = f"Run `bridgectl setup action=verify-live target={options.target}`: one paid call."
        return (fault if needed else warning)("live", "Inference is unverified", remedy)
    if envelope["fault"] or envelope["status"] == "cancelled":
        detail = f"The call failed ({envelope['fault'] or 'cancelled'}): {envelope['verdict']}"
        return fault("live", detail, envelope["remedy"] or "Run setup again.")
    return ok("live", f"{envelope['model_used'] or 'The model'} answered in {envelope['duration_seconds']:.1f} s")


def _levels(run: SetupRun, session: dict[str, Any] | None, live: Diagnostic) -> list[str]:
    login = run.inspection.login
    if login is None or any(check is not login for check in run.inspection.faults):
        return []
    is_live = live.grade is Grade.OK
    if not (is_live or login.grade is Grade.OK or login.name == "billing"):
        return ["static"]
    levels = ["static", "host-authenticated"]
    if session and _NEEDED_TOOLS.issubset(session["tools"]) and session["host"] not in run.changed_agents:
        levels.append("session-ready")
        if session["binding"]["workspace"]:
            levels.append("workspace-ready")
    return [*levels, *(["live-verified"] if is_live else [])]


def _next(run: SetupRun, live: Diagnostic) -> list[str]:
    options, login = run.inspection.options, run.inspection.login
    blocking = [*run.inspection.faults, *([live] if live.grade is Grade.FAULT and not run.inspection.faults else [])]
    steps = [] if run.pending else [check.remedy for check in blocking if check.remedy]
    if options.action == "authenticate" and login and login.grade is not Grade.FAULT:
        steps.append(f"To log in or change accounts, run `{facts(options.target).login}` in your own terminal.")
    if run.changed_agents:
        titles = " and of ".join(facts(agent).title for agent in run.changed_agents)
        steps.append(f"Start a fresh session of {titles}, so that the change is loaded.")
    return list(dict.fromkeys(steps))


def _shown(check: Diagnostic, agent: str | None) -> dict[str, Any]:
    return {
        "agent": agent,
        "name": check.name,
        "grade": check.grade.value,
        "detail": check.detail,
        "remedy": check.remedy,
    }


def _waiting(plan: SetupPlan) -> dict[str, Any]:
    content = plan.content
    return {"digest": plan.digest, "expires_at": plan.expires_at, "kind": content["kind"], "steps": content["steps"]}
