"""Decides a proof's state, from runs of its script without and with its fix."""

import time
from collections.abc import Collection, Iterator, Sequence
from typing import Protocol

from bridge.system.text import listed, redact
from bridge.workspace.checks import output
from bridge.workspace.checks.command import TAIL_CHARACTERS
from bridge.workspace.checks.judging import Trial
from bridge.workspace.checks.result import CheckState
from bridge.workspace.checks.suite import is_test_or_runner
from bridge.workspace.objects import FileChange
from bridge.workspace.proofs.comparison import Objection, hollow_pass, is_clean_pass, why_unended
from bridge.workspace.proofs.controls import inputs_among, noticed_syntax_error, only_reads_text
from bridge.workspace.proofs.doubts import altered_tests, doubts_about
from bridge.workspace.proofs.edits import Refusal
from bridge.workspace.proofs.result import Edit, Proof, ProofState

MOST_REPEATS, REPEAT_SECONDS = 4, 5
_CANNOT_EXECUTE = (126, 127)  # a shell's exit codes
_HOLDS = "The script fails without the fix and passes with it"


class Trials(Protocol):
    """Runs commands on fresh copies of versions of the project."""

    @property
    def tree(self) -> str:
        """The version that was reviewed."""

    @property
    def checks(self) -> Sequence[str]: ...

    def with_fix(self, fix: Sequence[Edit]) -> str | Refusal: ...

    def changes_of(self, tree: str) -> list[FileChange]: ...

    def with_only(self, changes: Sequence[FileChange]) -> str: ...

    def with_syntax_errors(self, tree: str, paths: Collection[str]) -> str | None: ...

    def run_script(self, tree: str, script: str) -> Trial: ...

    def objection_of_checks(self, fixed: str) -> Objection | None: ...


def judged(proof: Proof, trials: Trials, cited: str | None = None) -> Proof:
    """`cited` is the file that the finding points to."""
    if not (script := proof.script):
        return _decided(proof, ProofState.NONE, "The reviewer gave no script.")
    first = trials.run_script(trials.tree, script)
    proof = _showing(proof, first)
    if first.run.exit_code is None:
        return undecided(proof, f"The script gave no result: {why_unended(first)}.")
    if first.blames_sandbox:
        return undecided(proof, f"The script fails, but the cause may be the sandbox. {first.remedy}")
    runs = _Runs(script, cited, trials)
    if first.run.state is CheckState.PASSED:
        if objection := runs.objection_to_pass(first):
            return undecided(proof, f"The script exits with 0, but {objection.reason}.")
        return _decided(proof, ProofState.NOT_REPRODUCED, "The script passes on the code as it is.")
    fixed = trials.with_fix(proof.fix) if proof.fix else None
    if not isinstance(fixed, str):
        why = f"the fix was refused: {fixed.reason}" if fixed else "the reviewer gave no fix"
        return _unmended(proof, first, Objection(why, inconclusive=False))
    passing = trials.run_script(fixed, script)
    if objection := _objection_to_fixed_run(passing):
        return _unmended(proof, first, objection)
    failing = runs.failure_of_code(first, fixed)
    if isinstance(failing, Objection):
        return _unconfirmed(proof, f"{_HOLDS}, but", failing)
    if objection := runs.objection_to_fix(passing, fixed):
        return _unconfirmed(proof, f"{_HOLDS}, but", objection)
    checks = ", and the checks pass no worse." if trials.checks else ". No checks are set, so none ran with the fix."
    doubts = [f"Without the fix, {failing.remedy}"] if failing.remedy else []
    doubts += doubts_about(trials.changes_of(fixed), cited)
    return _decided(_showing(proof, failing)._replace(doubts=doubts), ProofState.PROVEN, _HOLDS + checks)


class _Runs:
    """The further runs that tell a result which the code causes from one which it does not."""

    def __init__(self, script: str, cited: str | None, trials: Trials) -> None:
        self._script, self._cited, self._trials = script, cited, trials

    def objection_to_pass(self, first: Trial) -> Objection | None:
        """To a pass on the reviewed version."""
        if doubt := hollow_pass(first) or first.other_code or _sign_of_error(first):
            return Objection(doubt, inconclusive=True)
        if only_reads_text(self._script):
            return None
        tree, cited = self._trials.tree, [self._cited] if self._cited else []
        return self._not_running(tree, cited, first) or self._flaky(passes_on=tree)

    def failure_of_code(self, first: Trial, fixed: str) -> Trial | Objection:
        """A failing run that differs from the passing one only in the project's code."""
        if only_reads_text(self._script):
            return Objection("it only looks at files, and runs none of the project's code", inconclusive=False)
        changes = self._trials.changes_of(fixed)
        if not (inputs := inputs_among(changes, self._script, self._cited)):
            return first
        if inputs != changes:
            trial = self._run(self._trials.with_only(inputs))
            if trial.run.exit_code is None:
                return _unended(trial)
            if trial.run.exit_code:
                return trial
        paths = [change.path for change in inputs]
        are_tests = all(map(is_test_or_runner, paths))  # any other file may well be where the fault is
        kind = "tests or their settings" if are_tests else "what may be the script's input"
        return Objection(f"it passes because the fix changes {kind}: {listed(paths, 3)}", inconclusive=not are_tests)

    def objection_to_fix(self, passing: Trial, fixed: str) -> Objection | None:
        changes = self._trials.changes_of(fixed)
        inputs = inputs_among(changes, self._script, self._cited)
        return (
            self._not_running(fixed, [change.path for change in changes if change not in inputs], passing)
            or self._flaky(passes_on=fixed, fails_on=self._trials.with_only(inputs))
            or self._trials.objection_of_checks(fixed)
            or self._hidden_from_checks(changes)
        )

    def _not_running(self, tree: str, paths: Sequence[str], passing: Trial) -> Objection | None:
        if not (broken := self._trials.with_syntax_errors(tree, paths)):
            return None
        trial = self._run(broken)
        if trial.run.exit_code is None:
            return _unended(trial)
        if noticed_syntax_error(passing, trial):
            return None
        reason = f"it also passes with a syntax error in {listed(paths, 3)}, so it may not run that code"
        return Objection(reason, inconclusive=True)

    def _flaky(self, passes_on: str, fails_on: str | None = None) -> Objection | None:
        for _ in _repeats():
            for tree in filter(None, (fails_on, passes_on)):
                again = self._run(tree)
                if again.run.exit_code is None:
                    return _unended(again)
                if not (is_clean_pass(again) if tree == passes_on else again.run.exit_code):
                    return Objection("another run went the other way, so it is flaky", inconclusive=True)
        return None

    def _hidden_from_checks(self, changes: Sequence[FileChange]) -> Objection | None:
        """The tests may be wrong, or the fix may be."""
        if not (altered := altered_tests(changes, self._cited)):
            return None
        objection = self._trials.objection_of_checks(self._trials.with_only([c for c in changes if c not in altered]))
        return objection and Objection(f"with the tests as they were, {objection.reason}", inconclusive=True)

    def _run(self, tree: str) -> Trial:
        return self._trials.run_script(tree, self._script)


def undecided(proof: Proof, reason: str) -> Proof:
    return proof._replace(state=ProofState.NONE, reason=reason, inconclusive=True)


def _decided(proof: Proof, state: ProofState, reason: str) -> Proof:
    return proof._replace(state=state, reason=reason, inconclusive=False)


def _unconfirmed(proof: Proof, start: str, objection: Objection) -> Proof:
    reason = f"{start} {objection.reason.rstrip('.')}."
    return proof._replace(state=ProofState.UNCONFIRMED, reason=reason, inconclusive=objection.inconclusive)


def _unmended(proof: Proof, first: Trial, objection: Objection) -> Proof:
    """With no passing run, nothing shows that the script got as far as the project's code."""
    said = first.run.output
    if first.remedy or first.run.exit_code in _CANNOT_EXECUTE or output.lacks_module(said) or output.ran_no_test(said):
        return undecided(proof, f"The script could not start. {first.remedy or 'Its output says what is missing.'}")
    return _unconfirmed(proof, "The script fails, but", objection)


def _objection_to_fixed_run(trial: Trial) -> Objection | None:
    if trial.run.exit_code is None:
        return Objection(f"with the fix it gave no result: {why_unended(trial)}", inconclusive=True)
    if trial.run.state is CheckState.PASSED:
        doubt = hollow_pass(trial)
        return Objection(f"with the fix it exits with 0 although {doubt}", inconclusive=False) if doubt else None
    if trial.remedy:
        return Objection(f"it could not be judged with the fix. {trial.remedy}", inconclusive=True)
    if trial.other_code:
        return Objection(f"it fails with the fix too, and {trial.other_code}", inconclusive=True)
    return Objection("it fails with the fix too", inconclusive=False)


def _showing(proof: Proof, trial: Trial) -> Proof:
    tail = redact(trial.run.output[-2 * TAIL_CHARACTERS :])[-TAIL_CHARACTERS:]  # so the cut halves no secret
    return proof._replace(output_tail=tail, exit_code=trial.run.exit_code)


def _sign_of_error(trial: Trial) -> str | None:
    line = output.unhandled_error(trial.run.output)
    return line and f"its output shows an error ({redact(line)})"


def _unended(trial: Trial) -> Objection:
    return Objection(f"a further run gave no result: {why_unended(trial)}", inconclusive=True)


def _repeats() -> Iterator[None]:
    """At least one, and more while they are quick."""
    deadline = time.monotonic() + REPEAT_SECONDS
    for _ in range(MOST_REPEATS):
        yield
        if time.monotonic() > deadline:
            return
