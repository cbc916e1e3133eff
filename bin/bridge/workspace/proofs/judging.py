"""Decides a proof's state, from runs of its script without and with its fix."""

from collections.abc import Sequence
from typing import Protocol

from bridge.system.text import redact
from bridge.workspace.checks import output
from bridge.workspace.checks.command import TAIL_CHARACTERS
from bridge.workspace.checks.judging import Trial
from bridge.workspace.checks.result import CheckState
from bridge.workspace.proofs.comparison import Objection, hollow_pass, is_clean_pass, why_unended
from bridge.workspace.proofs.edits import Refusal
from bridge.workspace.proofs.result import Edit, Proof, ProofState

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

    def run_script(self, tree: str, script: str) -> Trial: ...

    def objection_of_checks(self, fixed: str) -> Objection | None: ...


def judged(proof: Proof, trials: Trials) -> Proof:
    if not (script := proof.script):
        return _decided(proof, ProofState.NONE, "The reviewer gave no script.")
    first = trials.run_script(trials.tree, script)
    tail = redact(first.run.output[-2 * TAIL_CHARACTERS :])[-TAIL_CHARACTERS:]  # so the cut halves no secret
    proof = proof._replace(output_tail=tail, exit_code=first.run.exit_code)
    if first.run.exit_code is None:
        return undecided(proof, f"The script gave no result: {why_unended(first)}.")
    if first.blames_sandbox:
        return undecided(proof, f"The script fails, but the cause may be the sandbox. {first.remedy}")
    if first.run.state is CheckState.PASSED:
        if doubt := hollow_pass(first) or first.other_code:
            return undecided(proof, f"The script exits with 0, but {doubt}.")
        return _decided(proof, ProofState.NOT_REPRODUCED, "The script passes on the code as it is.")
    fixed = trials.with_fix(proof.fix) if proof.fix else None
    if not isinstance(fixed, str):
        why = f"the fix was refused: {fixed.reason}" if fixed else "the reviewer gave no fix"
        return _unmended(proof, first, Objection(why, inconclusive=False))
    if objection := _objection_to_fixed_run(trials.run_script(fixed, script)):
        return _unmended(proof, first, objection)
    if objection := _objection_on_repeat(script, fixed, trials) or trials.objection_of_checks(fixed):
        return _unconfirmed(proof, f"{_HOLDS}, but", objection)
    checks = ", and the checks pass no worse." if trials.checks else ". No checks are set, so none ran with the fix."
    doubts = [f"Without the fix, {first.remedy}"] if first.remedy else []
    return _decided(proof._replace(doubts=doubts), ProofState.PROVEN, _HOLDS + checks)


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


def _objection_on_repeat(script: str, fixed: str, trials: Trials) -> Objection | None:
    for tree in (trials.tree, fixed):
        again = trials.run_script(tree, script)
        if again.run.exit_code is None:
            return Objection(f"a second run gave no result: {why_unended(again)}", inconclusive=True)
        if not (is_clean_pass(again) if tree == fixed else again.run.exit_code):
            return Objection("a second run went the other way, so it is flaky", inconclusive=True)
    return None
