"""`implement --prove` tells a test that fails on the old code from one that passes either way."""

import shlex

import pytest

from bridge.workspace.checks.command import Run
from bridge.workspace.checks.judging import Trial
from bridge.workspace.checks.result import CheckState
from bridge.workspace.objects import FILE, Objects, Version
from bridge.workspace.proofs.edits import stored
from bridge.workspace.proofs.new_tests import FileOfTests, changed_tests
from bridge.workspace.proofs.old_code import tried_on_old_code
from tests.support.checks import implement

MENDED = "def add(a, b):\n    return a + b\n\n\ndef double(a):\n    return 2 * a\n"
TESTS = """\
import unittest, app
class Add(unittest.TestCase):
    def test_add(self): self.assertEqual(app.add(2, 3), 5)
    def test_add_zero(self): self.assertEqual(app.add(2, 0), 2)
"""
NEW_NAME = "import unittest\nfrom app import double\nclass D(unittest.TestCase):\n    def test_two(self): double(1)\n"


def writing(**files):
    return "; ".join(f"printf %s {shlex.quote(text)} > {name}.py" for name, text in files.items())


def results(result):
    return {test["name"] or test["path"]: test["on_old_code"] for test in result["new_tests"]}


@pytest.mark.parametrize("check", ["python3 -m unittest", "python3 -m pytest -q -p no:cacheprovider"])
def test_each_new_test_is_judged_though_another_file_cannot_load(world, check):
    result = implement(world, writing(app=MENDED, test_add=TESTS, test_double=NEW_NAME), check, flags=["--prove"])
    assert results(result) == {"test_add": "failed", "test_add_zero": "passed", "test_two": "failed"}
    assert result["status"] == "complete"
    assert [warning.rpartition(": ")[2] for warning in result.warnings] == ["test_add.py::test_add_zero."]
    assert "  passed   test_add.py::test_add_zero" in world.text("result", result["job_id"]).stdout


def test_a_plain_script_counts_as_one_test_and_a_change_with_none_is_a_warning(world):
    script = writing(app=MENDED, check_add="import app\nassert app.add(2, 3) == 5\n")
    result = implement(world, script, "python3 check_add.py", flags=["--prove", "--worktree"])
    assert (results(result), result.warnings) == ({"check_add.py": "failed"}, [])
    result = implement(world, writing(app=MENDED), "python3 app.py", flags=["--prove"])
    assert "adds no test" in result.warnings[0]


@pytest.mark.quick
@pytest.mark.parametrize(
    ("names", "output", "expected"),
    [
        (["adds", "adds zero"], "not ok 1 - adds\nok 2 - adds zero", "failed passed"),
        (["adds", "adds zero"], "✔ adds (1ms)\n✖ adds zero (2ms)", "passed failed"),
        (["add() works", "b"], "  ● sums › add() works", "failed unknown"),
        (["adds ${n}", "b"], "  1) adds 3\n  ✓ b", "failed passed"),
        (["TestA", "TestAB"], "--- FAIL: TestAB (0.00s)", "passed failed"),
        (["a", "b"], "test tests::a ... FAILED\ntest tests::b ... ok", "failed passed"),
        (["test_a", "test_b"], "FAILED t/other.py::test_a\nFAILED t/own.py::test_b[1] - x", "passed failed"),
        (["test_a", "test_b"], "FAILED own.py::test_a\n!!!! stopping after 1 failures !!!!", "failed unknown"),
        (["test_a", "test_a"], "FAILED own.py::A::test_a", "unknown unknown"),
        (["test_a", "test_a"], "FAILED own.py::A::test_a\nFAILED own.py::B::test_a", "failed failed"),
        (["test_a"], "Segmentation fault", "unknown"),
    ],
)
def test_a_test_fails_only_if_the_output_says_so(names, output, expected):
    file = FileOfTests("t/own.py", names, names, Version(FILE, "blob"))
    tests = tried_on_old_code([file], lambda _: [Trial(Run(CheckState.FAILED, 1, output))])
    assert [test.on_old_code for test in tests] == expected.split()


@pytest.mark.quick
def test_new_tests_are_found_by_name_and_moved_ones_are_not_new(tmp_path):
    (objects := Objects(tmp_path)).create("sha1")
    rust = "fn f() {{ {} }}\n#[cfg(test)]\nmod tests {{\n#[test]\nfn old() {{}}\n{}}}\n"

    def tree(files):
        return objects.tree({path: Version(FILE, stored(objects, text.encode())) for path, text in files.items()})

    before = {"lib.rs": rust.format(1, ""), "test_a.py": "def test_moved(): 1\n", "test_c.py": "def test_c():\n  1\n"}
    after = {
        "lib.rs": rust.format(2, "#[test]\nfn new() {}\n"),
        "test_b.py": "def test_moved(): 1\n",
        "test_c.py": "def test_c():\n  1\n  assert 2\n",
        "a.test.js": "it('doesn\\'t (yet)', () => {})\r\n",
        "a_test.go": "func TestA(t *testing.T) {}\n",
        "tests/data.json": "{}",
    }
    changed = changed_tests(objects, tree(before), tree(after), ["make test"])
    assert {file.path: file.added for file in changed.files} == {
        "a.test.js": ["doesn't (yet)"],
        "a_test.go": ["TestA"],
        "lib.rs": ["new"],
        "test_c.py": [],
    }
    old_code = changed.on(objects, tree(before), ["lib.rs"])
    assert objects.git.text("cat-file", "blob", f"{old_code}:lib.rs") + "\n" == rust.format(1, "#[test]\nfn new() {}\n")
    assert objects.git.text("cat-file", "blob", f"{old_code}:tests/data.json") == "{}"
