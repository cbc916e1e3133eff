"""Each state of a proof needs its evidence."""

import hashlib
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
from bridge.workspace.proofs.edits import Refusal
from bridge.workspace.proofs.judging import judged
from bridge.workspace.proofs.result import Edit, Proof, ProofState

pytestmark = pytest.mark.quick
RELEASED_SCHEMA = "7cb932258b0186e1972343655e24b43b0f24726807cbca39c740662e64114820"


def ran(code, output="", **facts):
    return Trial(Run(CheckState.FAILED if code else CheckState.PASSED, code, output), **facts)


FAIL, PASS, HANG = ran(1, "AssertionError"), ran(0), Trial(Run(CheckState.TIMED_OUT, None, ""))
OFFLINE = ran(1, remedy="The sandbox has no network.", blames_sandbox=True)
CLAIM = Proof("script", [Edit("a", "b", "c")])


def changes(*paths):
    """A path that starts with + is added."""
    version = Version(FILE, "blob")
    return [FileChange(path.lstrip("+"), None if path[0] == "+" else version, version) for path in paths]


class Scripted(NamedTuple):
    runs: dict  # by version; the last of each repeats
    fixed: object = "fixed"
    objections: dict = {}  # noqa: RUF012
    paths: tuple = ("app.py",)
    tree: str = "reviewed"
    checks: tuple = ()

    def with_fix(self, _):
        return self.fixed

    def changes_of(self, _):
        return changes(*self.paths)

    def with_only(self, changes):
        return " ".join(change.path for change in changes) or self.tree

    def with_syntax_errors(self, tree, paths):
        return "broken" if paths else None

    def run_script(self, tree, _):
        runs = self.runs[tree]
        return runs.pop(0) if runs[1:] else runs[0]

    def objection_of_checks(self, tree):
        return self.objections.get(tree)


def runs(reviewed=(FAIL,), fixed=(PASS,), broken=(FAIL,)):
    return {"reviewed": list(reviewed), "fixed": list(fixed), "broken": list(broken)}


@pytest.mark.parametrize(
    ("given", "state", "inconclusive", "words"),
    [
        (runs(), "proven", False, "No checks are set"),
        (runs([ran(1, "No module named 'typo'")]), "proven", False, "passes with it"),
        (runs(broken=[ran(0, "SyntaxError: unmatched ')'")]), "proven", False, "passes with it"),
        (runs([PASS]), "not-reproduced", False, "passes on the code as it is"),
        (runs(fixed=[FAIL]), "unconfirmed", False, "with the fix too"),
        (runs(fixed=[ran(0, "1 skipped in 0.1s")]), "unconfirmed", False, "ran no test"),
        (runs([FAIL, FAIL, FAIL, FAIL, PASS]), "unconfirmed", True, "flaky"),
        (runs(fixed=[PASS, PASS, PASS, PASS, FAIL]), "unconfirmed", True, "flaky"),
        (runs([FAIL, HANG]), "unconfirmed", True, "out of time"),
        (runs(fixed=[HANG]), "unconfirmed", True, "out of time"),
        (runs(broken=[HANG]), "unconfirmed", True, "out of time"),
        (runs(broken=[PASS]), "unconfirmed", True, "syntax error in app.py"),
        (runs(fixed=[ran(0, "SyntaxError")], broken=[ran(0, "SyntaxError")]), "unconfirmed", True, "syntax error"),
        (runs(fixed=[OFFLINE]), "unconfirmed", True, "no network"),
        (runs(fixed=[ran(1, other_code="it may be stale")]), "unconfirmed", True, "stale"),
        (runs([HANG]), "none", True, "out of time"),
        (runs([not_tried("the job was cancelled.")]), "none", True, "cancelled"),
        (runs([OFFLINE]), "none", True, "no network"),
        (runs([ran(127)], [ran(127)]), "none", True, "could not start"),
        (runs([ran(1, "No module named 'pytest'")], [FAIL]), "none", True, "could not start"),
        (runs([ran(0, "Ran 0 tests in 0s")]), "none", True, "ran no test"),
        (runs([ran(0, "1 failed, 2 passed")]), "none", True, "reports tests that failed"),
        (runs([ran(0, other_code="it may be stale")]), "none", True, "stale"),
        (runs([ran(0, "bash: line 1: pytest: command not found")]), "none", True, "pytest: command not found"),
        (runs([ran(0, "Traceback (most recent call last):\nAssertionError\ndone")]), "none", True, "Traceback"),
        (runs([ran(0, "Error: Cannot find module 'x'")]), "none", True, "Cannot find module"),
        (runs([PASS], broken=[PASS]), "none", True, "syntax error in app.py"),
        (runs([PASS, PASS, PASS, PASS, FAIL]), "none", True, "flaky"),
    ],
)
def test_the_runs_decide_the_state(given, state, inconclusive, words):
    proof = judged(CLAIM, Scripted(given), "app.py")
    assert (proof.state, proof.inconclusive) == (state, inconclusive)
    assert words in proof.reason


def test_a_failing_script_needs_a_fix_that_applies_and_that_the_checks_accept():
    worse = Objection("the fix breaks the check", inconclusive=False)
    results = [
        judged(Proof("exit 1"), Scripted(runs())),
        judged(CLAIM, Scripted(runs(), fixed=Refusal("it is in .git"))),
        judged(CLAIM, Scripted(runs(), objections={"fixed": worse})),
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
    ("script", "state"),
    [
        ("python3 -c 'import app'", "proven"),
        ('out=$(node app.js)\n[ "$out" = 5 ]', "proven"),
        ('test "$(./app.py | head -1)" = 5', "proven"),
        ("# it's simple\nset -e\n./app.py 2>&1 | grep -q 5", "proven"),
        ("grep -q 'a + b' app.py", "unconfirmed"),
        ("if grep -q 'a * b' app.py 2>&1; then\n echo bad; exit 1\nfi", "unconfirmed"),
        ("test -e marker", "unconfirmed"),
    ],
)
def test_a_script_that_only_looks_at_files_proves_nothing(script, state):
    proof = judged(CLAIM._replace(script=script), Scripted(runs()), "app.py")
    assert (proof.state, proof.inconclusive) == (state, False)


@pytest.mark.parametrize(
    ("script", "paths", "part", "state", "inconclusive", "words"),
    [
        ("pytest", ["tests/test_app.py"], {}, "unconfirmed", False, "changes tests"),
        ("pytest", ["app.py", "conftest.py"], {"conftest.py": [PASS]}, "unconfirmed", False, "changes tests"),
        ("./app.py in.csv", ["app.py", "in.csv"], {"in.csv": [PASS]}, "unconfirmed", True, "input: in.csv"),
        ("python3 example.py", ["example.py"], {}, "unconfirmed", True, "input: example.py"),
        ("python3 -m repro", ["+repro.py"], {}, "unconfirmed", True, "input: repro.py"),
        ("pytest", ["app.py", "conftest.py"], {"conftest.py": [FAIL]}, "proven", False, "also changes tests"),
        ("pytest", ["other.py"], {}, "proven", False, "does not touch the file"),
        ("./app.py", ["+helper.py"], {}, "proven", False, "only adds files"),
    ],
)
def test_the_code_must_make_the_difference(script, paths, part, state, inconclusive, words):
    proof = judged(CLAIM._replace(script=script), Scripted(runs() | part, paths=paths), "app.py")
    assert (proof.state, proof.inconclusive) == (state, inconclusive)
    assert words in " ".join([proof.reason, *proof.doubts])


def test_a_fix_that_brings_its_own_test_shows_that_tests_failure():
    given = runs([ran(4, "file not found: test_new.py")]) | {"test_new.py": [FAIL]}
    proof = judged(CLAIM, Scripted(given, paths=("app.py", "+test_new.py")), "app.py")
    assert (proof.state, proof.output_tail, proof.exit_code, proof.doubts) == ("proven", "AssertionError", 1, [])


def test_a_fault_in_a_test_can_be_proven():
    assert judged(CLAIM, Scripted(runs(), paths=("test_app.py",)), "test_app.py").state == "proven"


def test_a_fix_cannot_hide_what_it_breaks_by_editing_the_tests():
    worse = {"app.py": Objection("the fix breaks the check", inconclusive=False)}
    trials = Scripted(runs() | {"test_app.py": [FAIL]}, objections=worse, paths=("app.py", "test_app.py"))
    proof = judged(CLAIM, trials, "app.py")
    assert (proof.state, proof.inconclusive) == ("unconfirmed", True)
    assert proof.reason.endswith("with the tests as they were, the fix breaks the check.")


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
    assert hashlib.sha256(answer_form(False).encode()).hexdigest() == RELEASED_SCHEMA
    plain, proving = (json.loads(answer_form(proves)) for proves in (False, True))
    assert {"$schema": schema("answer")["$schema"], **plain} == schema("answer")
    finding = proving["properties"]["findings"]["items"]
    assert finding["required"] == list(finding["properties"])
    assert finding["required"] == [*plain["properties"]["findings"]["items"]["required"], "repro", "fix"]
