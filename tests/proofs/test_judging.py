"""Each state of a proof needs its evidence."""

import json
from typing import NamedTuple

import pytest

from bridge.jobs.results.findings import Finding, merged
from bridge.system.rules import answer_form, schema
from bridge.system.words import Severity
from bridge.workspace.checks.command import Run
from bridge.workspace.checks.judging import Trial
from bridge.workspace.checks.result import CheckState
from bridge.workspace.checks.runner import not_tried
from bridge.workspace.objects import FILE, FileChange, Version
from bridge.workspace.proofs.comparison import Objection, compared
from bridge.workspace.proofs.doubts import doubts_about
from bridge.workspace.proofs.edits import Refusal
from bridge.workspace.proofs.judging import judged
from bridge.workspace.proofs.result import Edit, Proof, ProofState

pytestmark = pytest.mark.quick


def ran(code, output="", **facts):
    return Trial(Run(CheckState.FAILED if code else CheckState.PASSED, code, output), **facts)


FAIL, PASS, HANG = ran(1, "AssertionError"), ran(0), Trial(Run(CheckState.TIMED_OUT, None, ""))
OFFLINE = ran(1, remedy="The sandbox has no network.", blames_sandbox=True)
CLAIM = Proof("script", [Edit("a", "b", "c")])


class Scripted(NamedTuple):
    runs: list  # without the fix, with it, and both again
    fixed: object = "fixed"
    objection: Objection | None = None
    tree: str = "reviewed"
    checks: tuple = ()

    def with_fix(self, _):
        return self.fixed

    def run_script(self, tree, _):
        return self.runs.pop(0)

    def objection_of_checks(self, _):
        return self.objection


@pytest.mark.parametrize(
    ("runs", "state", "inconclusive", "words"),
    [
        ([FAIL, PASS, FAIL, PASS], "proven", False, "No checks are set"),
        ([PASS], "not-reproduced", False, "passes on the code as it is"),
        ([FAIL, FAIL], "unconfirmed", False, "with the fix too"),
        ([FAIL, ran(0, "1 skipped in 0.1s")], "unconfirmed", False, "ran no test"),
        ([FAIL, PASS, PASS], "unconfirmed", True, "flaky"),
        ([FAIL, PASS, FAIL, FAIL], "unconfirmed", True, "flaky"),
        ([FAIL, PASS, HANG], "unconfirmed", True, "out of time"),
        ([FAIL, HANG], "unconfirmed", True, "out of time"),
        ([FAIL, OFFLINE], "unconfirmed", True, "no network"),
        ([FAIL, ran(1, other_code="it may be stale")], "unconfirmed", True, "stale"),
        ([HANG], "none", True, "out of time"),
        ([not_tried("the job was cancelled.")], "none", True, "cancelled"),
        ([OFFLINE], "none", True, "no network"),
        ([ran(127), ran(127)], "none", True, "could not start"),
        ([ran(1, "No module named 'pytest'"), FAIL], "none", True, "could not start"),
        ([ran(0, "Ran 0 tests in 0s")], "none", True, "ran no test"),
        ([ran(0, "1 failed, 2 passed")], "none", True, "reports tests that failed"),
        ([ran(0, other_code="it may be stale")], "none", True, "stale"),
        ([ran(1, "No module named 'typo'"), PASS, FAIL, PASS], "proven", False, "passes with it"),
    ],
)
def test_the_runs_decide_the_state(runs, state, inconclusive, words):
    trials = Scripted(list(runs))
    proof = judged(CLAIM, trials)
    assert (proof.state, proof.inconclusive, trials.runs) == (state, inconclusive, [])
    assert words in proof.reason


def test_a_failing_script_needs_a_fix_that_applies_and_that_the_checks_accept():
    worse = Objection("the fix breaks the check", inconclusive=False)
    results = [
        judged(Proof("exit 1"), Scripted([FAIL])),
        judged(CLAIM, Scripted([FAIL], fixed=Refusal("it is in .git"))),
        judged(CLAIM, Scripted([FAIL, PASS, FAIL, PASS], objection=worse)),
    ]
    assert [(proof.state, proof.reason.partition(", but ")[2]) for proof in results] == [
        ("unconfirmed", "the reviewer gave no fix."),
        ("unconfirmed", "the fix was refused: it is in .git."),
        ("unconfirmed", "the fix breaks the check."),
    ]


ONE, TWO = ran(1, "FAILED t.py::one"), ran(1, "FAILED t.py::one\nFAILED t.py::two")
STOPPED = ran(1, "FAILED t.py::one\n!!!! stopping after 1 failures !!!!")


@pytest.mark.parametrize(
    ("without", "fixed", "verdict"),
    [
        (PASS, FAIL, "worse"),
        (ONE, TWO, "worse"),
        (ran(0, "3 passed"), ran(0, "3 skipped in 1s"), "worse"),
        (TWO, ONE, "no worse"),
        (ran(1, "a.py:3: E501"), ran(1, "a.py:4: E501"), "no worse"),
        (ran(0, "Ran 0 tests"), ran(0, "Ran 0 tests"), "no worse"),
        (ran(1, "a.py:3: E501"), ran(1, "SyntaxError"), "unknown"),
        (ONE, ran(1, "SyntaxError"), "unknown"),
        (STOPPED, STOPPED, "unknown"),
        (OFFLINE, OFFLINE, "unknown"),
        (PASS, HANG, "unknown"),
        (HANG, FAIL, "unknown"),
    ],
)
def test_checks_are_compared_by_the_tests_that_fail(without, fixed, verdict):
    objection = compared("check", without, fixed)
    assert verdict == ("no worse" if objection is None else "unknown" if objection.inconclusive else "worse")


@pytest.mark.parametrize(
    ("script", "paths", "words"),
    [
        ("python3 -c 'import app'", ["app.py"], []),
        ('out=$(node app.js)\n[ "$out" = 5 ]', ["app.py"], []),
        ('test "$(./app.py | head -1)" = 5', ["app.py"], []),
        ("# it's simple\nset -e\n./app.py 2>&1 | grep -q 5", ["app.py"], []),
        ("grep -q 'a + b' app.py", ["app.py"], ["only looks at files"]),
        ("if grep -q 'a * b' app.py 2>&1; then\n echo bad; exit 1\nfi", ["app.py"], ["only looks at files"]),
        ("test -e marker", ["+marker"], ["only looks at files", "only adds files"]),
        ("pytest", ["tests/test_app.py"], ["changes only tests"]),
        ("pytest", ["app.py", "conftest.py"], ["also changes tests"]),
        ("pytest", ["app.py", "+tests/test_new.py"], []),
        ("pytest", ["other.py"], ["does not touch the file"]),
    ],
)
def test_a_cheap_proof_is_doubted(script, paths, words):
    version = Version(FILE, "blob")
    changes = [FileChange(path.lstrip("+"), None if path[0] == "+" else version, version) for path in paths]
    doubts = list(doubts_about(script, changes, "app.py"))
    assert [part in doubt for part, doubt in zip(words, doubts, strict=True)] == [True] * len(words)


def test_the_proven_come_first_and_of_two_agents_proofs_the_stronger_is_kept():
    def found(severity, line, by, state, grounded=True):
        proof = Proof(state=state, counts=state is ProofState.PROVEN)
        return Finding(severity, f"{by} {line}", "", "a", line, "q", grounded, found_by=[by], proof=proof)

    findings = merged(
        [
            found(Severity.CRITICAL, 1, "codex", ProofState.UNCONFIRMED),
            found(Severity.HIGH, 2, "codex", ProofState.NOT_REPRODUCED),
            found(Severity.LOW, 2, "claude", ProofState.PROVEN),
            found(Severity.LOW, 3, "claude", ProofState.PROVEN, grounded=False),
        ]
    )
    assert [(one.line, one.reaches("low")) for one in findings] == [(2, True), (3, True), (1, False)]


def test_only_proofs_change_the_answers_schema():
    plain, proving = (json.loads(answer_form(proves)) for proves in (False, True))
    assert {"$schema": schema("answer")["$schema"], **plain} == schema("answer")
    finding = proving["properties"]["findings"]["items"]
    assert finding["required"] == list(finding["properties"])
    assert finding["required"] == [*plain["properties"]["findings"]["items"]["required"], "repro", "fix"]
