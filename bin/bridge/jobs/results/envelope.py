"""What bridge returns: the answer, checked, and what bridge observed."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from bridge.agents.faults import Failure, Fault
from bridge.agents.turn import Tokens, Usage
from bridge.jobs.intake.effort import asked_effort
from bridge.jobs.intake.order import Order
from bridge.jobs.results.answer import Answer
from bridge.jobs.results.findings import Finding, merged
from bridge.jobs.results.remedies import remedy_of
from bridge.jobs.results.unlisted import IgnoredChange, Unseen
from bridge.store.changes import get_worktree
from bridge.store.jobs import Job
from bridge.store.records import AgainJson, AttemptJson, CoverageJson, Envelope, TargetJson, TokensJson
from bridge.system.text import clip, redact, redacted_clip
from bridge.system.words import Status
from bridge.workspace.checks.result import Check
from bridge.workspace.proofs.result import NewTest

PARTIAL_OUTPUT = DETAILS_CHARACTERS = 16 * 2**10
MOST_DETAILS = 50
_FAULT_STATUS = {Fault.TIMEOUT: Status.TIMEOUT, Fault.RECURSION_DEPTH: Status.REFUSED}


class Outcome(NamedTuple):
    """What is known of a job so far. Each step of the work adds its own observations."""

    answer: Answer | None = None
    failure: Failure | None = None
    cancelled: bool = False
    partial_output: str | None = None
    usage: Usage = Usage()
    effort: str | None = None
    files_touched: Sequence[str] = ()
    checks: Sequence[Check] = ()
    new_tests: Sequence[NewTest] = ()
    coverage: CoverageJson | None = None
    target: TargetJson | None = None
    again: AgainJson | None = None
    attempts: Sequence[AttemptJson] = ()
    warnings: Sequence[str] = ()
    falls_short: bool = False
    ignored_touched: Sequence[IgnoredChange] = ()
    unobserved: Sequence[Unseen] = ()

    @property
    def is_answered(self) -> bool:
        return self.answer is not None and self.failure is None and not self.cancelled

    @property
    def findings(self) -> Sequence[Finding]:
        return self.answer.findings if self.answer else ()

    @property
    def status(self) -> Status:
        if self.cancelled:
            return Status.CANCELLED
        if self.failure or not self.answer:
            return _FAULT_STATUS.get(self.failure.fault, Status.BLOCKED) if self.failure else Status.BLOCKED
        return Status.PARTIAL if self.falls_short and self.answer.status == Status.COMPLETE else self.answer.status

    def warned(self, *warnings: str) -> "Outcome":
        return self._replace(warnings=[*self.warnings, *warnings])

    def lowered(self, reason: str) -> "Outcome":
        """Evidence that the work is not complete, whatever the answer says."""
        return self.warned(reason)._replace(falls_short=True)

    def with_findings(self, findings: Sequence[Finding]) -> "Outcome":
        return self._replace(answer=self.answer and self.answer._replace(findings=findings))


def build_envelope(job: Job, order: Order, outcome: Outcome) -> Envelope:
    answer, failure, usage = outcome.answer, outcome.failure, outcome.usage
    reason = redact(failure.reason) if failure else "The job was cancelled." if outcome.cancelled else None
    asked = asked_effort(order)
    effort = outcome.effort or asked
    worktree = get_worktree(job.worktree_id) if job.worktree_id else None
    return {
        "status": outcome.status,
        "verdict": reason or (answer.verdict if answer else ""),
        "findings": [finding.to_json() for finding in merged(outcome.findings)],
        "remaining": list(answer.remaining) if answer else [],
        "blockers": [*([reason] if failure and reason is not None else ()), *(answer.blockers if answer else ())],
        "details": _bounded(answer.details) if answer else [],
        "files_touched": sorted(outcome.files_touched),
        "ignored_touched": [
            {"path": each.path, "change": each.change, "restorable": each.restorable}
            for each in outcome.ignored_touched
        ],
        "unobserved": [{"path": unseen.path, "reason": unseen.reason} for unseen in outcome.unobserved],
        "checks": [check.to_json() for check in outcome.checks],
        "new_tests": [test.to_json() for test in outcome.new_tests],
        "coverage": outcome.coverage,
        "target": outcome.target,
        "again": outcome.again,
        "fault": failure.fault.value if failure else None,
        "remedy": remedy_of(failure, job, order.request.started_by) if failure else None,
        "resets": failure.resets if failure else None,
        "warnings": list(dict.fromkeys([*order.warnings, *outcome.warnings])),
        "incident": None,
        "transcript_path": None,
        "partial_output": clip(outcome.partial_output, PARTIAL_OUTPUT) if outcome.partial_output else None,
        "verb": job.verb,
        "host": job.host,
        "peer": job.peer,
        "model": order.model(job.peer) or "host-default",
        "model_used": usage.model,
        "effort": effort,
        "effort_substituted": asked if effort != asked else None,
        "tokens": tokens_json(usage.tokens),
        "cost_usd": usage.cost_usd,
        "duration_seconds": round(max(0, time.time() - job.started_at), 2) if job.started_at else 0,
        "job_id": job.id,
        "run_id": job.run_id,
        "session_id": job.session_id,
        "depth": order.request.depth,
        "worktree": {"path": worktree.path, "branch": worktree.branch} if worktree and worktree.base else None,
        "attempts": list(outcome.attempts),
    }


def _bounded(details: Sequence[str]) -> list[str]:
    """The log has them at greater length."""
    kept = details[:MOST_DETAILS]
    fits = sum(map(len, kept)) <= DETAILS_CHARACTERS
    more = [f"[… {len(details) - len(kept)} more left out …]"] if len(details) > len(kept) else []
    return [*(kept if fits else (redacted_clip(each, DETAILS_CHARACTERS // len(kept)) for each in kept)), *more]


def tokens_json(tokens: Tokens | None) -> TokensJson | None:
    return {"input": tokens.input, "cached_input": tokens.cached_input, "output": tokens.output} if tokens else None


def tokens_of(envelope: Envelope) -> Tokens | None:
    stored = envelope["tokens"]
    return Tokens(stored["input"], stored["cached_input"], stored["output"]) if stored else None


def findings_of(envelope: Envelope) -> list[Finding]:
    return [Finding.from_json(finding) for finding in envelope["findings"]]
