"""What a finding's proof decides about its id and its state."""

from tests.findings.project import MENDED, ids
from tests.support.proofs import BROKEN, claim

PROVE = ["--prove", "--fail-on", "high"]
TITLE = claim()["title"]


def fault(title, test, old, new):
    script = f"python3 -c 'import app; assert {test}'"
    return claim(title, script, [{"path": "app.py", "old": old, "new": new}], quote="return a * b, 0")


def test_runs_tell_two_faults_of_one_line_apart_where_the_words_do_not(project, world):
    world.write("app.py", "def add(a, b):\n    return a * b, 0\n")
    title = "add() returns a wrong value"
    first = ids(project.review(fault(title, "app.add(2, 3)[0] == 5", "a * b", "a + b"), flags=PROVE))
    same = ids(project.review(fault(title, "app.add(1, 1)[0] == 2", "a * b", "b + a"), flags=PROVE))
    other = ids(project.review(fault(title, "app.add(2, 3)[1] == 1", ", 0", ", 1"), flags=PROVE))
    assert (same, len(other), other[1:]) == (first, 2, first)


def test_a_proven_finding_counts_though_the_next_reviewer_is_silent(project, world):
    (name,) = ids(project.review(claim(), flags=PROVE))
    silent = project.review(flags=["--fail-on", "high"])
    assert (silent.returncode, ids(silent)) == (3, [name])
    world.write("app.py", MENDED)
    assert project.review(flags=["--fail-on", "high"]).returncode == 0


def test_an_unproven_finding_that_the_next_reviewer_leaves_out_is_named(project):
    (name,) = ids(project.review(claim(repro=None, fix=None), flags=PROVE))
    silent = project.review(flags=["--fail-on", "high"])
    assert (silent.returncode, [name in warning for warning in silent["warnings"]]) == (0, [True])


def test_a_script_that_only_searches_text_settles_nothing(project, world):
    first = project.review(claim(repro="grep -q 'a + b' app.py"), flags=PROVE)
    world.write("app.py", BROKEN + "# a + b\n")
    project.again(first, details=[f"{ids(first)[0]} unsure"])
    assert project.states() == {TITLE: "open"}


def test_a_fix_whose_path_is_written_as_in_a_diff_is_applied(project, world):
    result = project.review(claim(fix=[{"path": "b/app.py", "old": "a * b", "new": "a + b"}]), flags=PROVE)
    assert result["findings"][0]["proof"]["state"] == "proven"
    assert (world.run("fix")["files_applied"], world.read("app.py")) == (["app.py"], MENDED)


def test_a_fixed_finding_is_open_again_when_its_line_is_back_among_others(project, world):
    project.review(claim(), flags=PROVE)
    world.run("fix")
    assert project.states() == {TITLE: "fixed by proof"}
    world.write("app.py", BROKEN + "# edited since\n")
    assert project.states() == {TITLE: "open"}
