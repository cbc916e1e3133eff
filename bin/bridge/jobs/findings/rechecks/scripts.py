"""Runs a remembered finding's script on the version under review, as its proof was run."""

from collections.abc import Callable

from bridge.jobs.changes.observation import job_snapshots
from bridge.jobs.findings.ledger import Remembered
from bridge.jobs.findings.rechecks.verdicts import Script
from bridge.jobs.proofs.bench import Bench
from bridge.jobs.proofs.terms import sandbox_for
from bridge.jobs.run.assignment import Assignment
from bridge.system.errors import BridgeError, explain
from bridge.workspace.checks.judging import Trial
from bridge.workspace.checks.result import CheckState
from bridge.workspace.checks.sandbox import NoChecks
from bridge.workspace.committed import Committed
from bridge.workspace.proofs.comparison import is_clean_pass
from bridge.workspace.review.material import Material


def reading_of(trial: Trial) -> Script:
    if trial.other_code or trial.remedy or trial.run.exit_code is None:
        return Script.UNDECIDED
    if trial.run.state is CheckState.FAILED:
        return Script.FAILS
    return Script.PASSES if is_clean_pass(trial) else Script.UNDECIDED


def script_runner(assignment: Assignment, material: Material) -> Callable[[Remembered], Script]:
    bench = _bench(assignment, material)

    def run(entry: Remembered) -> Script:
        result = Script.UNDECIDED if isinstance(bench, str) else reading_of(bench.run_script(bench.tree, entry.script))
        if result is Script.UNDECIDED:
            why = f": {bench}" if isinstance(bench, str) else ""
            assignment.journal.warn(f"The script of finding {entry.id} gave no result{why}.")
        return result

    return run


def _bench(assignment: Assignment, material: Material) -> Bench | str:
    """Or why there is none."""
    sandbox = sandbox_for(assignment.order)
    if isinstance(sandbox, NoChecks):
        return sandbox.reason
    try:
        return Bench(assignment, sandbox, Committed(*job_snapshots(assignment.job, assignment.workspace)), material)
    except (BridgeError, OSError) as problem:
        return explain(problem).cause
