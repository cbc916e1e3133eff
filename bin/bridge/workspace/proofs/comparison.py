"""Decides whether a check goes worse with a fix than without it."""

import re
from typing import NamedTuple

from bridge.system.text import listed, one_line
from bridge.workspace.checks import output
from bridge.workspace.checks.judging import Trial
from bridge.workspace.checks.result import CheckState


class Objection(NamedTuple):
    """Why a proof whose script fails and then passes does not hold."""

    reason: str
    inconclusive: bool


def is_clean_pass(trial: Trial) -> bool:
    return trial.run.state is CheckState.PASSED and not hollow_pass(trial)


def hollow_pass(trial: Trial) -> str | None:
    """Why an exit code of 0 may not mean that anything passed."""
    if output.ran_no_test(trial.run.output):
        return "it ran no test"
    return "its output reports tests that failed" if output.reports_failures(trial.run.output) else None


def compared(command: str, without: Trial, fixed: Trial) -> Objection | None:
    """For a check that does not pass cleanly with the fix. None if it is no worse for that."""
    check = f"the check `{one_line(command, 100)}`"
    if unended := next((one for one in (fixed, without) if one.run.exit_code is None), None):
        return Objection(f"{check} could not be compared: {why_unended(unended)}", inconclusive=True)
    known, now = (output.failed_tests(one.run.output) for one in (without, fixed))
    if fixed.run.state is CheckState.PASSED:
        if is_clean_pass(without) or now - known:
            return Objection(f"with the fix, {check} exits with 0, but {hollow_pass(fixed)}", inconclusive=False)
        return None
    broken = f": {listed(sorted(now - known), 3)}" if now - known else ""
    if without.run.state is CheckState.PASSED or (known and broken):
        return Objection(f"the fix breaks {check}{broken}", inconclusive=False)
    if output.stopped_early(fixed.run.output):
        return Objection(f"{check} stops before its end either way, so it could not be compared", inconclusive=True)
    if now and not broken:
        return None
    if fixed.remedy or output.lacks_module(fixed.run.output) or not _lines(fixed) <= _lines(without):
        reason = f"{check} fails either way, and its failures could not be compared. {fixed.remedy or ''}"
        return Objection(reason.rstrip(". "), inconclusive=True)
    return None


def why_unended(trial: Trial) -> str:
    """For a run that has no exit code."""
    if trial.run.state is CheckState.TIMED_OUT:
        return "it ran out of time"
    return one_line(trial.run.output.rpartition("\n")[2] or trial.run.output, 300).strip("[].")


def _lines(trial: Trial) -> set[str]:
    """Times and line numbers differ from run to run."""
    return set(re.sub(r"0x[0-9a-f]+|\d+", "0", trial.run.output).splitlines())
