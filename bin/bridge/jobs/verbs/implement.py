"""The verb implement: the peer writes, bridge runs the checks, and failures go back for a fix."""

import time

from bridge.agents.faults import Failure, Fault
from bridge.agents.turn import Access
from bridge.jobs.changes.observation import begin_observing, job_snapshots, observe
from bridge.jobs.changes.record import versions_before
from bridge.jobs.findings.fixes.job import record_fixed
from bridge.jobs.intake.continuation import jobs_so_far
from bridge.jobs.intake.queue import checkout_lock
from bridge.jobs.proofs.old_code import with_new_tests
from bridge.jobs.results.envelope import Outcome
from bridge.jobs.run.assignment import Assignment
from bridge.jobs.run.briefing import claim_warnings
from bridge.jobs.run.prompt import build_prompt
from bridge.jobs.verbs.advise import grounded_on_disk
from bridge.jobs.verbs.checking import CheckRound, Versions, stage_for
from bridge.system.rules import prompt
from bridge.system.text import fenced, listed, one_line
from bridge.system.words import Status
from bridge.workspace.checks.ignored import is_dependency
from bridge.workspace.checks.lending import copies, links
from bridge.workspace.checks.preflight import ready_sandbox
from bridge.workspace.checks.result import not_run
from bridge.workspace.checks.sandbox import NoChecks, Sandbox
from bridge.workspace.disk.byproducts import checks_running
from bridge.workspace.disk.snapshots import Snapshots


def implement(assignment: Assignment) -> Outcome:
    job, order = assignment.job, assignment.order
    sandbox = ready_sandbox(order.checks, order.settings, order.project.root, order.access) if order.checks else None
    unrun = not_run(order.checks, f"{sandbox.reason}.", sandbox.remedy) if isinstance(sandbox, NoChecks) else []
    if isinstance(sandbox, NoChecks) and (order.request.check or order.request.prove):
        reason = f"The checks cannot run, so the peer was not started: {sandbox.reason}."
        return Outcome(failure=Failure(Fault.CHECKS_UNAVAILABLE, reason, sandbox.remedy), checks=unrun)
    snapshots = job_snapshots(job, assignment.workspace)
    with checkout_lock(str(assignment.workspace.root)):  # lets an undo or apply that is under way finish
        before = begin_observing(job, snapshots)
    for warning in claim_warnings(job.project, job.host, job.peer, order.request.task, ()):
        assignment.journal.warn(warning)
    writer = _Writer(assignment, snapshots, before)
    if isinstance(sandbox, Sandbox):
        outcome = writer.write_and_check(sandbox)
    else:
        outcome = writer.ask(build_prompt(order, assignment.briefing))._replace(checks=unrun)
    outcome = observe(job, order, snapshots, _weigh_checks(outcome))
    if order.request.scripts:
        record_fixed(assignment, outcome)
    return grounded_on_disk(assignment, outcome)


def _weigh_checks(outcome: Outcome) -> Outcome:
    if failed := [check.command for check in outcome.checks if not check.passed]:
        outcome = outcome.lowered(f"Checks that failed or were not run: {listed(failed)}.")
    for check in outcome.checks:
        if said := " ".join(check.notes) if check.passed else check.remedy:
            outcome = outcome.warned(f"The check `{one_line(check.command, 100)}`: {said}")
    return outcome


class _Writer:
    def __init__(self, assignment: Assignment, snapshots: Snapshots, before: str) -> None:
        self._assignment, self._snapshots, self._before = assignment, snapshots, before
        self._session, self._asked_at = assignment.session(), 0.0

    def ask(self, text: str) -> Outcome:
        """In a worktree the peer is lent the checkout's dependencies, unless it may be able to install its own."""
        self._asked_at, turn = time.time(), self._assignment.turn
        if turn.root == turn.checkout or turn.access is Access.FULL or turn.approvals:
            return self._session.ask(text)
        stage = stage_for(self._assignment, self._snapshots.objects, self._before)
        stage = stage._replace(copied={name: path for name, path in stage.copied.items() if is_dependency(name, path)})
        with copies(stage), links(stage, stage.files, stage.borrowed):
            return self._session.ask(text)

    def write_and_check(self, sandbox: Sandbox) -> Outcome:
        assignment, order, snapshots = self._assignment, self._assignment.order, self._snapshots
        place = "the project's root" if order.check_folder == "." else order.check_folder
        announced = prompt("checks", place=place, commands=fenced("", "\n".join(order.checks)))
        proof = prompt("proof-of-change") if order.request.prove else ""
        outcome = self.ask(build_prompt(order, assignment.briefing, announced, proof))
        if not outcome.is_answered:
            return outcome._replace(checks=not_run(order.checks, "the peer did not finish."))
        at_first, rounds_left = self._tree_at_first(), order.fix_rounds
        while outcome.is_answered:
            versions = Versions(snapshots.objects, at_first, self._before, snapshots.take())
            this = CheckRound(assignment, sandbox, versions, self._asked_at)
            with checks_running(snapshots):
                this.run()
            is_last = not rounds_left or outcome.status == Status.BLOCKED or assignment.journal.is_cancelled()
            if is_last or not any(check.is_fixable for check in this.checks):
                this.run_original_tests()
                outcome = outcome._replace(checks=this.checks).warned(*this.warnings)
                if order.request.prove:
                    outcome = with_new_tests(assignment, outcome, this.copier, versions)
                return outcome._replace(cancelled=assignment.journal.is_cancelled())
            rounds_left -= 1
            outcome = _after(outcome._replace(checks=this.checks), self.ask(self._fix_prompt(this)))
        return outcome.warned("The checks were not run again after the fix round, which did not finish.")

    def _tree_at_first(self) -> str:
        """The files with what earlier jobs on this work did to them taken out."""
        job, objects = self._assignment.job, self._snapshots.objects
        earlier = [other.id for other in jobs_so_far(job.conversation_id) if other.is_over]
        versions = versions_before(self._assignment.order.request.takes_over or earlier, objects)
        return objects.tree(versions, onto=self._before) if versions else self._before

    def _fix_prompt(self, this: CheckRound) -> str:
        failures, root = (
            [fenced("", check.account()) for check in this.checks if check.is_fixable],
            self._assignment.workspace.root,
        )
        if this.root_in_output != root:
            failures.append(f"In that output, {this.root_in_output} stands for {root}, where you work.")
        return prompt("fix", failures="\n\n".join(failures), seconds=f"{self._assignment.order.budget.seconds:g}")


def _after(earlier: Outcome, fix: Outcome) -> Outcome:
    """The files that the peer named, and the last checks, outlast a round that ends badly."""
    answer = fix.answer or earlier.answer
    named = [path for outcome in (earlier, fix) if outcome.answer for path in outcome.answer.files_touched]
    return fix._replace(answer=answer and answer._replace(files_touched=named), checks=earlier.checks)
