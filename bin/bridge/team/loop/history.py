"""What has happened in a loop, read from its jobs."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from bridge.agents.turn import Tokens, Usage, added
from bridge.jobs.results.envelope import findings_of, tokens_of
from bridge.jobs.results.findings import Finding
from bridge.jobs.tracking import current, envelope_of
from bridge.jobs.verbs.table import writes
from bridge.store.jobs import Job, get_job
from bridge.store.records import Envelope
from bridge.store.team.loops import Loop, step_job_ids
from bridge.system.errors import BridgeError
from bridge.system.words import Status, Verb
from bridge.team.loop.terms import Note
from bridge.workspace.checks.result import Check


class LoopStep(NamedTuple):
    job: Job
    result: Envelope | None  # None until the job is over

    @property
    def envelope(self) -> Envelope:
        """The result of a step that is known to be over."""
        assert self.result is not None, f"job {self.job.id} is not over"
        return self.result

    @property
    def is_review(self) -> bool:
        return self.job.verb == Verb.REVIEW

    @property
    def is_plan(self) -> bool:
        return self.job.verb == Verb.ADVISE

    @property
    def is_answered(self) -> bool:
        return self.job.status in (Status.COMPLETE, Status.PARTIAL)

    @property
    def failed_checks(self) -> list[Check]:
        return [Check.from_json(check) for check in self.envelope["checks"] if not check["passed"]]

    @property
    def seconds(self) -> float:
        return (self.job.ended_at or time.time()) - self.job.started_at if self.job.started_at else 0

    def findings_from(self, threshold: str) -> list[Finding]:
        """Those at or above the threshold."""
        return [finding for finding in findings_of(self.envelope) if finding.reaches(threshold)]


class Round(NamedTuple):
    """The implementer's plan or work, and its review. Either has several steps if it was tried again."""

    number: int
    is_plan: bool
    steps: list[LoopStep]

    @property
    def attempts(self) -> list[LoopStep]:
        return [step for step in self.steps if not step.is_review]

    @property
    def work(self) -> LoopStep:
        return (self.attempts or self.steps)[-1]  # with none, the work has been pruned

    @property
    def review(self) -> LoopStep | None:
        last = self.steps[-1]
        return last if last.is_review and last.is_answered else None


class History(NamedTuple):
    steps: Sequence[LoopStep] = ()

    @property
    def rounds(self) -> list[Round]:
        """Rounds of planning are counted apart from rounds of work."""
        rounds: list[Round] = []
        for step in self.steps:
            if not rounds or (not step.is_review and rounds[-1].review):
                is_plan = step.is_plan
                rounds.append(Round(1 + sum(each.is_plan == is_plan for each in rounds), is_plan, []))
            rounds[-1].steps.append(step)
        return rounds

    @property
    def writes(self) -> list[LoopStep]:
        return [step for step in self.steps if writes(step.job.verb)]

    @property
    def files_touched(self) -> list[str]:
        return sorted({path for step in self.writes if step.result for path in step.result["files_touched"]})

    @property
    def last_plan(self) -> LoopStep | None:
        return next((step for step in reversed(self.steps) if step.is_plan and step.is_answered), None)

    @property
    def plan(self) -> str | None:
        return self.last_plan.envelope["verdict"] if self.last_plan else None

    def has_delivered(self, note: Note) -> bool:
        """Whether the implementer has finished a turn whose prompt held it."""
        return any(step.is_answered and not step.is_review for step in self.steps[note.after_steps :])

    @property
    def tokens(self) -> Tokens | None:
        return added(*(Usage(tokens_of(step.result)) for step in self.steps if step.result)).tokens

    @property
    def cost_usd(self) -> float | None:
        known = [cost for step in self.steps if step.result and (cost := step.result["cost_usd"]) is not None]
        return round(sum(known), 6) if known else None

    @property
    def seconds(self) -> float:
        """The time that its jobs have run. Pauses and queues are free."""
        return sum(step.seconds for step in self.steps)


def step_of(job: Job) -> LoopStep:
    return LoopStep(job, envelope_of(job) if job.is_over else None)


def history_of(loop: Loop) -> History:
    jobs = [current(get_job(job_id)) for job_id in step_job_ids(loop)]
    return History([step_of(job) for job in jobs])


def complete_history_of(loop: Loop) -> History:
    """Refuses a loop with a pruned step, since continuing it would repeat that step."""
    history = history_of(loop)
    if len(history.steps) < loop.steps:
        raise BridgeError(f"Jobs of loop {loop.id} have been pruned", "Start a new loop.", wrong_call=False)
    return history
