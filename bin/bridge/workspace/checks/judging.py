"""Says what a check's result means, given how the check went on other versions of the files."""

from collections.abc import Sequence
from typing import NamedTuple

from bridge.system.text import listed
from bridge.workspace.checks import output
from bridge.workspace.checks.baselines import Baseline
from bridge.workspace.checks.command import Run
from bridge.workspace.checks.result import Check, CheckState


class Trial(NamedTuple):
    """One run of one check."""

    run: Run
    remedy: str | None = None  # if its output points at the sandbox or the machine
    blames_sandbox: bool = False
    other_code: str | None = None  # why it may have run other code than the version under test

    @property
    def baseline(self) -> Baseline:
        return Baseline(self.run.state, sorted(output.failed_tests(self.run.output)))


def first_reading(command: str, trial: Trial) -> Check:
    notes = ["It ran no test."] if output.ran_no_test(trial.run.output) else []
    if trial.run.state is CheckState.PASSED and output.reports_failures(trial.run.output):
        notes.append("It exits with 0, but its output reports tests that failed. A pipe or `|| true` can hide that.")
    return Check(command, trial.run.state, trial.run.exit_code, trial.run.tail, remedy=trial.remedy, notes=notes)


def with_baselines(check: Check, trial: Trial, before: Baseline, at_first: Baseline) -> Check:
    """For a failing check. `at_first` is from before the conversation's first change.

    Output that points at the sandbox clears the change only if the change made nothing worse.
    """
    check = check._replace(before=before.state.verdict)
    broken = sorted(set(trial.baseline.failed_tests) - set(at_first.failed_tests))
    if check.before is CheckState.PASSED:
        return _blamed(check, "It passed before the change, so the change broke it.")
    if check.before is None:
        return check.noted("It could not be run on the files as they were.")
    if at_first.state is CheckState.PASSED:
        return _blamed(check, "It failed before this job too: an earlier change of this conversation broke it.")
    if broken and at_first.failed_tests:
        return _blamed(check, f"It failed before the change too, but these fail only now: {listed(broken, 5)}.")
    if check.state is before.state is CheckState.TIMED_OUT and not check.remedy:
        check = check._replace(remedy="It runs out of time without the change too. Raise check_timeout_seconds.")
    return check.noted("It failed before the change too.")


def with_only_new_tests_failing(check: Check, trial: Trial) -> Check:
    """For a failing check whose output points at the sandbox, and which passes with the tests as they were."""
    return check._replace(remedy=trial.remedy, notes=["Only tests that the change adds or alters fail."])


def with_original_tests(check: Check, trial: Trial, altered: Sequence[str]) -> Check:
    """For a passing check."""
    check = check._replace(original_tests=trial.run.state.verdict)
    subject = f"The change alters {listed(altered)}. With the earlier version of {'these' if altered[1:] else 'that'},"
    if check.original_tests is CheckState.PASSED:
        return check
    failed = f": {listed(tests, 5)}" if (tests := trial.baseline.failed_tests) else ""
    check = check.noted(f"{subject} the check {f'fails{failed}' if check.original_tests else 'could not be run'}.")
    return check.noted(trial.remedy) if trial.remedy else check


def _blamed(check: Check, note: str) -> Check:
    hint = [f"If the change is right, the cause may be this. {check.remedy}"] if check.remedy else []
    return check._replace(remedy=None).noted(note, *hint)
