"""Gets a valid answer out of one native session, with the retry, wrap-up or repair turn that this takes."""

import time
from collections.abc import Callable
from functools import partial

from bridge.agents.faults import Failure, Fault
from bridge.agents.programs import version
from bridge.agents.registry import PEERS, facts
from bridge.agents.turn import Access, Turn, Usage, added
from bridge.jobs.intake.effort import retry_effort
from bridge.jobs.intake.order import Order
from bridge.jobs.results.answer import Answer, InvalidAnswer, parse_answer
from bridge.jobs.results.envelope import Outcome
from bridge.jobs.run.approvals import await_decision, refuse
from bridge.jobs.run.history import lost_history, record_history
from bridge.jobs.run.journal import Journal
from bridge.jobs.run.spending import Spending
from bridge.jobs.run.supervisor import Listener, TurnResult, supervise
from bridge.store.jobs import get_job
from bridge.system.rules import answer_form, prompt

RETRIED = "The first attempt ran out of time."


class Session:
    def __init__(
        self,
        peer: str,
        order: Order,
        turn: Turn,
        journal: Journal,
        spending: Spending,
        on_session: Callable[[str], None] | None = None,
    ) -> None:
        self._name, self._peer, self._order, self._journal = peer, PEERS[peer].peer, order, journal
        self._first, self._next, self._on_session = turn, turn, on_session
        self._effort, self._usage, self._spending = turn.effort, Usage(), spending
        self._has_started, self._deadline = False, 0.0
        self._shortfall: str | None = None

    def ask(self, text: str) -> Outcome:
        """The outcome's usage covers every turn of this session so far."""
        budget, started = self._order.budget, time.monotonic()
        self._shortfall = None
        result = self._run(text, budget.cutoff)
        if result.timed_out and self._order.request.writes:
            outcome = self._wrap_up(result)
        elif result.timed_out:
            started = time.monotonic()
            outcome = self._answer(self._retry(text, result), started).warned(RETRIED)
        else:
            outcome = self._answer(result, started)
        self._deadline = started + budget.cutoff
        outcome = outcome.lowered(self._shortfall) if self._shortfall else outcome
        return outcome._replace(usage=self._usage, effort=self._effort)

    def follow_up(self, text: str, step: str) -> Outcome:
        """One turn about the last answer, with no right to write, in the time that this answer left over."""
        left = self._deadline - time.monotonic()
        if left <= 0:
            return Outcome(failure=Failure(Fault.TIMEOUT, "The job's time was used up."), usage=self._usage)
        self._journal.note("step", step)
        result = self._run(text, left, words_only=True)
        if result.failure or result.cancelled:
            return Outcome(failure=result.failure, cancelled=result.cancelled, usage=self._usage)
        answer = self._parse(result)
        outcome = Outcome(answer) if isinstance(answer, Answer) else Outcome(failure=_as_failure(answer))
        return outcome._replace(usage=self._usage)

    def _retry(self, text: str, first: TurnResult) -> TurnResult:
        budget = self._order.budget
        self._effort = retry_effort(self._order, self._name, self._next.launch, self._effort, self._journal.warn)
        self._journal.note("step", f"out of time; trying once more at effort {self._effort}")
        reminder = prompt("retry", seconds=f"{budget.seconds:g}")
        second = self._run(reminder if self._can_resume() else text, budget.cutoff)
        return second._replace(text=second.text or first.text) if second.failure else second

    def _wrap_up(self, stopped: TurnResult) -> Outcome:
        """A write is never tried again. The peer only says what remains."""
        outcome = Outcome(failure=stopped.failure, partial_output=stopped.text)
        if not self._can_resume():
            return outcome
        self._journal.note("step", "out of time; asking what remains")
        result = self._run(prompt("wrap-up"), self._order.budget.wrap_up, words_only=True)
        answer = None if result.failure or result.cancelled else self._parse(result)
        if isinstance(answer, Answer):
            return outcome._replace(answer=answer, partial_output=answer.verdict)
        return outcome._replace(cancelled=result.cancelled)

    def _answer(self, result: TurnResult, started: float) -> Outcome:
        if result.failure or result.cancelled:
            return Outcome(failure=result.failure, cancelled=result.cancelled, partial_output=result.text)
        answer = self._parse(result)
        if isinstance(answer, InvalidAnswer) and self._has_started:
            self._journal.note("step", f"asking for the answer again: {answer.problem}")
            budget = self._order.budget
            left = max(started + budget.cutoff - time.monotonic(), budget.wrap_up)
            again = prompt("repair", problem=answer.problem, schema=answer_form(self._first.proves))
            repair = self._run(again, left, words_only=True)
            if repair.cancelled or (repair.failure and not repair.timed_out):
                return Outcome(failure=repair.failure, cancelled=repair.cancelled, partial_output=result.text)
            answer = answer if repair.timed_out else self._parse(repair)
            result = result if result.text.strip() else repair
        if isinstance(answer, InvalidAnswer):
            return Outcome(failure=_as_failure(answer), partial_output=result.text)
        for detail in answer.details:
            self._journal.note("detail", detail)
        return Outcome(answer)

    def _parse(self, result: TurnResult) -> Answer | InvalidAnswer:
        return parse_answer(result.text, self._name, self._first.root if self._first.proves else None)

    def _run(self, text: str, cutoff: float, *, words_only: bool = False) -> TurnResult:
        if self._journal.is_cancelled():
            return TurnResult(cancelled=True)
        if isinstance(left := self._spending.left(), Failure):
            return TurnResult(failure=left)
        if lost := self._lost_history():
            return TurnResult(failure=lost)
        turn = self._next._replace(prompt=text, effort=self._effort, max_budget_usd=left)
        if words_only:
            turn = turn._replace(access=Access.READ, network="none").without_approvals()
        seconds = self._order.settings.approval_seconds
        decide = refuse if turn.approves_itself else partial(await_decision, seconds=seconds)
        listener = Listener(self._journal, self._started, lambda asked: decide(asked, self._journal))
        result = supervise(self._peer, turn, cutoff, listener)
        self._usage, self._shortfall = added(self._usage, result.usage), result.shortfall or self._shortfall
        if self._on_session and self._has_started and self._next.session:
            record_history(get_job(self._journal.job_id), self._next.session)
        self._spending.add(result.usage)
        if result.failure and result.failure.fault is Fault.PEER_INCOMPATIBLE:
            found, known = version(turn.launch.program, turn.launch.env) or "of an unknown version", facts(self._name)
            reason = f"This is {known.title} {found}, and bridge is tested with {known.tested}: {result.failure.reason}"
            result = result._replace(failure=result.failure._replace(reason=reason))
        return result

    def _started(self, session: str) -> None:
        self._next, self._has_started = self._next._replace(session=session, fork=False, images=()), True
        if self._on_session:
            self._on_session(session)

    def _lost_history(self) -> Failure | None:
        session = self._next.session
        if session is None or (self._has_started and not self._peer.session_file(session)):
            return None  # the agent itself refuses a session that it did not save
        return lost_history(get_job(self._journal.job_id), session)

    def _can_resume(self) -> bool:
        """A peer that was stopped early may not have saved its session yet."""
        if self._has_started and self._peer.saved_messages(self._next.session or ""):
            return True
        self._next = self._first
        return False


def _as_failure(answer: InvalidAnswer) -> Failure:
    return Failure(Fault.INVALID_ANSWER, f"The peer's answer does not fit the schema: {answer.problem}.")
