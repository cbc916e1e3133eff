"""`implement --prove`: runs the tests that a change adds on the code as it was."""

from collections.abc import Collection, Sequence

from bridge.jobs.results.envelope import Outcome
from bridge.jobs.run.assignment import Assignment
from bridge.jobs.verbs.checking import Versions
from bridge.system.text import listed
from bridge.workspace.checks.judging import Trial
from bridge.workspace.checks.runner import Copier
from bridge.workspace.proofs.new_tests import changed_tests
from bridge.workspace.proofs.old_code import tried_on_old_code
from bridge.workspace.proofs.result import OnOldCode


def with_new_tests(assignment: Assignment, outcome: Outcome, copier: Copier, versions: Versions) -> Outcome:
    """The old code is that from before the conversation's first change."""
    order, journal, objects, old_code = assignment.order, assignment.journal, versions.objects, versions.at_first
    if not all(check.passed for check in outcome.checks):
        return outcome.warned("New tests were not run on the old code, since the checks do not pass on the new.")
    changed = changed_tests(objects, old_code, versions.written, order.checks)
    if not changed.files:
        return outcome.warned("The change adds no test that bridge knows as one, so nothing shows that it was needed.")
    paths = [change.path for change in objects.compare(old_code, versions.written)]

    def run(files: Collection[str]) -> Sequence[Trial]:
        journal.note("check", "the new tests on the old code" if files else "the old code without the new tests")
        tree = changed.on(objects, old_code, files)
        trials = copier.run_all(tree, order.checks, order.settings.check_timeout_seconds, paths)
        for trial in trials:
            journal.note("output", trial.run.tail)
        return trials

    tests = tried_on_old_code(changed.files, run)
    if passed := [test.title for test in tests if test.on_old_code is OnOldCode.PASSED]:
        words = "New tests that pass either way, on the old code as on the new, and so do not test the change"
        outcome = outcome.warned(f"{words}: {listed(passed, 5)}.")
    if unknown := [test.title for test in tests if test.on_old_code is OnOldCode.UNKNOWN]:
        outcome = outcome.warned(f"bridge could not tell whether these fail on the old code: {listed(unknown, 5)}.")
    return outcome._replace(new_tests=tests)
