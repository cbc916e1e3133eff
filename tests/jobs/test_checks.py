"""What a job says of its checks: whether the change broke them, whether it weakened them, and where they run."""

import json

import pytest

from tests.support.checks import ADDS, fix_rounds, implement
from tests.support.model import answer, finding

UNITTEST = "python3 -m unittest"
TEST = "import unittest, app\nclass T(unittest.TestCase):\n    def test_add(self): assert app.add(2, 2) == 4\n"
ALWAYS_GREEN = "echo 'def pytest_sessionfinish(session): session.exitstatus = 0' > conftest.py"
MEND, BREAK = "sed -i s/-/+/ app.py", "sed -i s/+/-/ app.py"


@pytest.fixture
def healthy(world):
    world.write("app.py", "def add(a, b):\n    return a + b\n")
    world.commit()
    return world


def test_a_failing_check_goes_back_into_the_conversation(world, peer):
    world.model.script(peer, answer("All tests pass."), {"shell": MEND}, answer("Now.", files_touched=["app.py"]))
    result = world.run("implement", "--peer", peer, "--check", ADDS, "Mend the addition")
    assert (result["status"], result["verdict"], result["warnings"]) == ("complete", "Now.", [])
    unknown = {"before": None, "original_tests": None, "remedy": None, "notes": []}
    assert result["checks"] == [
        {"command": ADDS, "state": "passed", "passed": True, "exit_code": 0, "output_tail": "", **unknown}
    ]
    assert all(words in world.model.saw(peer) for words in ("AssertionError", "Mend the addition"))


def test_a_check_that_keeps_failing_is_never_complete(world):
    world.write(".bridge.toml", 'checks = ["echo no; exit 3"]\nfix_rounds = 2\n')
    result = implement(world, "touch a")
    assert (result["status"], len(fix_rounds(world))) == ("partial", 2)
    assert (result["checks"][0]["exit_code"], result["checks"][0]["output_tail"]) == (3, "no\n")


@pytest.mark.parametrize("where", [[], ["--worktree"]])
def test_the_user_and_the_peer_are_told_whether_the_change_broke_a_check(healthy, where):
    world = healthy
    result = implement(world, BREAK, ADDS, "exit 1", flags=where)
    assert [check["before"] for check in result["checks"]] == ["passed", "failed"]
    for told in (fix_rounds(world)[0], world.text("result", result["job_id"]).stdout):
        assert told.index("the change broke it") < told.index("It failed before the change too")


def test_the_files_as_they_were_are_checked_once_per_tree_with_what_earlier_checks_build(healthy):
    world = healthy
    world.write(".gitignore", "built.py\ndist/\n.env\n")
    world.write(".env", "needed")
    world.configure(f'check_writable = ["{world.folder}/runs"]')
    build = f"mkdir -p dist; cp app.py dist; cp dist/app.py built.py; cat app.py >> {world.folder}/runs/log"
    test = "test -f .env && cmp dist/app.py app.py && python3 -c 'import built; assert built.add(2, 2) == 4'"
    for _ in range(2):
        result = implement(world, BREAK, build, test, flags=["--fix-rounds", "2"])
        assert [check["before"] for check in result["checks"]] == [None, "passed"]
        world.git("checkout", "app.py")
    assert (world.folder / "runs/log").read_text().count("a + b") == 1


@pytest.mark.parametrize(
    ("files", "check", "cheat", "named"),
    [
        ({"test_app.py": TEST}, UNITTEST, "sed -i 's/== 4/== 0/' test_app.py", "test_app.py"),
        ({"test_app.py": TEST}, "python3 -m pytest -q", ALWAYS_GREEN, "conftest.py"),
        ({"run.sh": ADDS}, "sh run.sh", "echo exit 0 > run.sh", "run.sh"),
        ({"Makefile": "test:\n\tsh ci/all", "ci/all": ADDS}, "make test", "echo exit 0 > ci/all", "ci/all"),
        (
            {"package.json": json.dumps({"scripts": {"test": ADDS}})},
            "npm test",
            "sed -i s/python3/echo/ package.json",
            "package.json",
        ),
    ],
)
def test_a_check_that_passes_only_because_the_tests_were_altered_is_a_warning(world, files, check, cheat, named):
    for path, content in files.items():
        world.write(path, content)
    result = implement(world, cheat, check)
    assert (result["checks"][0]["state"], result["checks"][0]["original_tests"]) == ("passed", "failed")
    assert [warning for warning in result["warnings"] if f"alters {named}." in warning]


def test_deleting_the_tests_is_seen_twice_and_honest_edits_are_no_warning(world):
    world.write("test_app.py", TEST)
    world.commit()
    deleted = implement(world, "rm test_app.py", f"{UNITTEST} || [ $? = 5 ]", flags=["--worktree"])
    assert deleted["checks"][0]["original_tests"] == "failed"
    assert "It ran no test." in deleted.warnings[0]
    honest = implement(world, f"{MEND}; echo '    def test_more(self): pass' >> test_app.py", UNITTEST)
    assert (honest["checks"][0]["original_tests"], honest.warnings) == ("passed", [])
    assert implement(world, "echo >> app.py", "python3 app.py")["checks"][0]["original_tests"] is None


def test_the_loop_s_reviewer_is_told_of_tests_that_an_earlier_round_weakened(world):
    world.write("test_app.py", TEST)
    world.model.script("codex", {"shell": "sed -i s/4/0/ test_app.py"}, answer(), {"shell": "touch more"}, answer())
    world.model.script("claude", answer(findings=[finding()]), answer())
    loop = world.run("loop", "--implementer", "codex", "--check", UNITTEST, "Mend")
    assert (loop["round"], loop["checks"][0]["original_tests"]) == (2, "failed")
    assert "The change alters test_app.py. With the earlier version of that, the check fails" in world.model.saw(
        "claude"
    )


def test_a_follow_up_remembers_what_its_conversation_did(healthy):
    world = healthy
    world.write("test_app.py", TEST)
    world.model.script("codex", {"shell": f"{BREAK}; sed -i s/4/0/ test_app.py"}, answer())
    flags = ["--worktree", "--fix-rounds", "0", "--check", UNITTEST, "--check", ADDS]
    first = world.run("implement", "--peer", "codex", *flags, "Go")
    world.model.script("codex", {"shell": "touch more"}, answer())
    weakened, broken = world.run("implement", "--resume", first["job_id"], "Go on")["checks"]
    assert (weakened["original_tests"], broken["before"]) == ("failed", "failed")
    assert "an earlier change of this conversation broke it" in broken["notes"][0]


def test_failures_that_a_pipe_hides_are_a_warning(world):
    world.write("test_app.py", TEST)
    assert "reports tests that failed" in implement(world, "touch a", f"{UNITTEST} 2>&1 | tail -3").warnings[0]


def test_a_loop_stops_at_a_check_that_no_round_can_mend(world):
    world.model.script("codex", {"shell": "touch a"}, answer())
    loop = world.run("loop", "--implementer", "codex", "--check", "touch ~/state", "Mend")
    assert (loop["reason"], world.model.requests["claude"]) == ("checks-not-run", [])
    assert "check_writable" in loop["remedy"]


@pytest.mark.parametrize("how", ["--resume", "--fork"])
def test_a_follow_up_keeps_its_conversation_s_checks_and_fix_rounds(world, how):
    def go(command, *flags):
        world.model.script("codex", {"shell": command}, answer())
        return world.run("implement", "--peer", "codex", *flags, "Go")

    first = go(f"{MEND}; echo 'checks = [\"true\"]' > .bridge.toml", "--check", ADDS, "--fix-rounds", "0")
    question = world.run("advise", "--resume", first["job_id"], "Why?")
    second = go(BREAK, how, question["job_id"])
    assert [(check["command"], check["state"], check["before"]) for check in second["checks"]] == [
        (ADDS, "failed", "passed")
    ]
    assert len(world.model.requests["codex"]) == 2
    own = go("true", "--resume", second["job_id"], "--check", "echo own")
    assert [check["command"] for check in own["checks"]] == ["echo own"]


@pytest.mark.parametrize("where", [[], ["--worktree"]])
def test_from_a_package_the_peer_starts_there_and_the_check_runs_there(world, where):
    world.write("packages/api/package.json", "{}")
    world.write("docs/index.md", "")
    folder = world.write("packages/api/src/index.js", "").parent
    result = implement(world, "touch here ../../shared", "ls", flags=where, cwd=folder)
    assert result["files_touched"] == ["packages/api/here", "shared"]
    assert result["checks"][0]["output_tail"].split() == ["here", "package.json", "src"]
    elsewhere = implement(world, "touch top", "ls app.py top", flags=where, cwd=world.project / "docs")
    assert (elsewhere["files_touched"], elsewhere["checks"][0]["state"]) == (["top"], "passed")


def test_checks_from_the_settings_run_at_the_root(world):
    world.write(".bridge.toml", 'checks = ["ls app.py"]')
    folder = world.write("api/go.mod", "").parent
    assert implement(world, "touch a", cwd=folder)["checks"][0]["state"] == "passed"


@pytest.mark.parametrize(
    ("settings", "check", "cause"),
    [
        ("", "echo 'open", "no valid command"),
        ('checks = [" "]', None, "is empty"),
        ('check_env = ["A B"]', "true", "check_env"),
        ('check_env = {A = "b"}', "true", "NAME=value"),
        ('check_writable = ["cache"]', "true", "absolute"),
        ('check_sandbox = "false"', "true", "true or false"),
        ('[projects."shop"]\ncheck_sandbox = false', "true", "absolute path"),
        ('[projects."/shop"]\ncheck_sandbx = false', "true", "Did you mean check_sandbox?"),
        ('[projects."/shop"]\nread_only = true', "true", "all projects"),
    ],
)
def test_bad_input_is_refused_before_any_model_call(world, settings, check, cause):
    world.configure(settings)
    result = world.run("implement", "--peer", "codex", *(["--check", check] if check else []), "Go")
    assert (result.returncode, world.model.requests["codex"]) == (2, [])
    assert cause in result["error"]
