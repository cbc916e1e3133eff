"""The verb implement: the peer writes, bridge runs the checks, and failures go back for a fix."""

from collections.abc import Sequence

from bridge.jobs.advise import grounded_on_disk
from bridge.jobs.assignment import Assignment
from bridge.jobs.briefing import claim_warnings
from bridge.jobs.envelope import Outcome
from bridge.jobs.observation import begin_observing, job_snapshots, observe
from bridge.jobs.prompt import build_prompt
from bridge.jobs.queue import checkout_lock
from bridge.system.rules import prompt
from bridge.system.text import fenced, listed
from bridge.workspace.byproducts import checks_running
from bridge.workspace.checks import Check, find_sandbox, not_run, run_command
from bridge.workspace.snapshots import Snapshots


def implement(assignment: Assignment) -> Outcome:
    job, order = assignment.job, assignment.order
    snapshots = job_snapshots(job, assignment.workspace)
    with checkout_lock(str(assignment.workspace.root)):  # lets an undo or apply that is under way finish
        begin_observing(job, snapshots)
    for warning in claim_warnings(job.project, job.host, job.peer, order.request.task, ()):
        assignment.journal.note("warning", warning)
    outcome = _write_and_check(assignment, snapshots)
    if failed := [check.command for check in outcome.checks if not check.passed]:
        outcome = outcome.lowered(f"Checks that failed or were not run: {listed(failed)}.")
    return grounded_on_disk(assignment, observe(job, order, snapshots, outcome))


def _write_and_check(assignment: Assignment, snapshots: Snapshots) -> Outcome:
    order, session = assignment.order, assignment.session()
    announced = f"Afterwards these checks are run, and must pass:\n{fenced('', chr(10).join(order.checks))}"
    outcome = session.ask(build_prompt(order, assignment.briefing, announced if order.checks else ""))
    rounds_left = order.fix_rounds
    while order.checks and outcome.is_answered:
        with checks_running(snapshots):
            outcome = outcome._replace(checks=_run_checks(assignment), cancelled=assignment.journal.is_cancelled())
        failed = [check for check in outcome.checks if not check.passed and check.was_run]
        if not failed or not rounds_left or outcome.status in ("blocked", "cancelled"):
            return outcome
        rounds_left -= 1
        outcome = _after(outcome, session.ask(_fix_prompt(failed, order.budget.seconds)))
    return outcome._replace(checks=outcome.checks or not_run(order.checks, "the peer did not finish"))


def _run_checks(assignment: Assignment) -> list[Check]:
    order, journal, folder = assignment.order, assignment.journal, assignment.turn.launch.folder
    sandbox = find_sandbox(folder, order.settings)
    if isinstance(sandbox, str):
        if not order.settings["allow_unsandboxed_checks"]:
            return not_run(order.checks, f"{sandbox}. Your own settings can set allow_unsandboxed_checks.")
        journal.note("warning", f"The checks ran with no sandbox, as your settings allow: {sandbox}.")
    checks, seconds = [], order.settings["check_timeout_seconds"]
    for command in order.checks:
        journal.note("check", command)
        launch = None if isinstance(sandbox, str) else sandbox
        checks.append(run_command(command, folder, launch, seconds, journal.job_id, journal.is_cancelled))
        journal.note("output", checks[-1].output_tail)
    return checks


def _fix_prompt(failed: Sequence[Check], seconds: float) -> str:
    failures = [
        fenced("", f"$ {check.command}\n{check.output_tail}\n[exit code {check.exit_code}]") for check in failed
    ]
    return prompt("fix", failures="\n\n".join(failures), seconds=f"{seconds:g}")


def _after(earlier: Outcome, fix: Outcome) -> Outcome:
    """The files that the peer named, and the last checks, outlast a round that ends badly."""
    answer = fix.answer or earlier.answer
    named = [path for outcome in (earlier, fix) if outcome.answer for path in outcome.answer.files_touched]
    return fix._replace(answer=answer and answer._replace(files_touched=named), checks=earlier.checks)
