"""Runs a remembered finding's script on the version under review, as its proof was run."""

from bridge.jobs.changes.observation import job_snapshots
from bridge.jobs.findings.ledger import Remembered
from bridge.jobs.findings.rechecks.verdicts import Script
from bridge.jobs.proofs.bench import Bench
from bridge.jobs.proofs.terms import sandbox_for
from bridge.jobs.results.findings import Finding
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


class ReviewedScripts:
    def __init__(self, assignment: Assignment, material: Material) -> None:
        self._bench, self._journal = _bench(assignment, material), assignment.journal
        self._results: dict[str, Script] = {}

    def run(self, entry: Remembered) -> Script:
        if entry.id not in self._results:
            if isinstance(self._bench, str):
                result, why = Script.UNDECIDED, f": {self._bench}"
            else:
                result, why = reading_of(self._bench.run_script(self._bench.tree, entry.script)), ""
            if result is Script.UNDECIDED:
                self._journal.warn(f"The script of finding {entry.id} gave no result{why}.")
            self._results[entry.id] = result
        return self._results[entry.id]

    def mends(self, finding: Finding, entry: Remembered) -> bool:
        """Whether the finding's fix makes the entry's failing script pass."""
        if isinstance(self._bench, str) or not finding.proof or self.run(entry) is not Script.FAILS:
            return False
        fixed = self._bench.with_fix(finding.proof.fix)
        return isinstance(fixed, str) and reading_of(self._bench.run_script(fixed, entry.script)) is Script.PASSES


def _bench(assignment: Assignment, material: Material) -> Bench | str:
    """Or why there is none."""
    sandbox = sandbox_for(assignment.order)
    if isinstance(sandbox, NoChecks):
        return sandbox.reason
    try:
        return Bench(assignment, sandbox, Committed(*job_snapshots(assignment.job, assignment.workspace)), material)
    except (BridgeError, OSError) as problem:
        return explain(problem).cause
