"""How a review's gaps reach its callers: the command, git's hooks, the loop and the gates."""

import json

import pytest

from tests.support.model import answer, finding
from tests.support.stand_in import HELD, release, stand_in
from tests.support.world import BRIDGECTL
from tests.team.gate.test_turn import HOOK, event, turn_ends
from tests.workspace.direct import shell
from tests.workspace.test_permissions import AS_A_USER

TOO_LARGE = "evil();" * 60_000
OBJECTS_TO_EVIL = """
    start()
    found = dict(severity="high", title="Evil", body="b", path="app.py", line=1, quote="evil()")
    finish(findings=[found] if "+evil()" in prompt else [])
"""


def test_what_cannot_be_read_fails_the_command_and_is_told_by_the_turn_gate(world):
    stand_in(world)
    shell("mkdir old; touch old/a.py; git add -A; git commit -qm x")(world.project)
    world.run("gate", "on")
    shell("mkdir new; echo 1 | tee new/a.py b.py app.py old/a.py; chmod 0 new b.py app.py old")(world.project)
    result = world.execute(*AS_A_USER, BRIDGECTL, "--json", "review", "--peer", "codex", "--fail-on", "high")
    assert (result.returncode, result["status"], result["verdict"][:13]) == (1, "partial", "Not reviewed:")
    omitted = {each["path"]: each["reason"] for each in result["coverage"]["omitted"]}
    assert omitted == dict.fromkeys(["app.py", "b.py", "new/", "old/", "old/a.py"], "could not be read")
    told = world.execute(*AS_A_USER, *HOOK, stdin=event(world))["systemMessage"]
    assert "reviewed none of this turn's work. Not shown: app.py (could not be read)" in told


def test_a_secret_reaches_the_model_only_when_it_is_named(world):
    world.write(".env", "DB_PASSWORD=correct-horse-9\n")
    world.write("new.py", "x = 1\n")
    result = world.run("review", "--peer", "codex")
    assert (result["status"], result["coverage"]["reviewed"]) == ("complete", ["new.py"])
    assert "look like secrets: .env." in result["warnings"][0]
    assert "correct-horse" not in world.model.saw("codex")
    world.run("review", "--peer", "codex", "--file", ".env")
    assert "correct-horse" in world.model.saw("codex")


def test_findings_ground_in_any_encoding(world):
    files = {"a.ps1": ("utf-16", "é"), "b.py": ("latin-1", "é"), "c.c": ("shift_jis", "かな"), "d.js": ("utf-8", "")}
    for name, (encoding, word) in files.items():
        world.write(name, f"{chr(0) * (not word)}first\nevil('{word}')\n".encode(encoding))
    claims = [finding(name, "high", name, 1, f"evil('{word}')") for name, (_, word) in files.items()]
    world.model.script("codex", answer(findings=claims))
    result = world.run("review", "--peer", "codex", "--fail-on", "high")
    assert (result.returncode, [(one["grounded"], one["line"]) for one in result["findings"]]) == (3, [(True, 2)] * 4)


@pytest.mark.parametrize("is_linked", [False, True])
def test_a_pre_commit_hook_reviews_what_is_being_committed(world, is_linked):
    stand_in(world, OBJECTS_TO_EVIL)
    hook = f"#!/bin/sh\nmkdir -p a; cd a; {BRIDGECTL} --json review --peer codex --staged --fail-on high 2>/dev/null\n"
    world.write(".git/hooks/pre-commit", hook).chmod(0o755)
    world.git("worktree", "add", "--quiet", "../linked")
    root = world.folder / "linked" if is_linked else world.project
    world.write(root / "app.py", "evil()\n")
    world.write(root / "staged.py", "fine()\n")
    world.git("add", "staged.py", cwd=root)
    both = ["app.py", "staged.py"]
    for how, paths in ((["-a"], both), (["app.py"], ["app.py"]), (["--amend", "-a"], both), ([], ["staged.py"])):
        result = world.execute("git", "commit", "--quiet", "--message", "Work", *how, cwd=root)
        assert (json.loads(result.stderr)["coverage"]["reviewed"], result.returncode) == (paths, "app.py" in paths)


def test_a_queued_review_outlives_the_hook_s_index(world):
    world.configure("max_parallel_jobs = 1")
    stand_in(world, HELD.replace('prompt.split("# Task")[1].split()[0]', ""))
    world.background("advise", "--peer", "codex", "Wait")
    hook = f"#!/bin/sh\nexec {BRIDGECTL} --json review --peer codex --staged --background\n"
    world.write(".git/hooks/pre-commit", hook).chmod(0o755)
    world.write("app.py", "evil()\n")
    queued = json.loads(world.execute("git", "commit", "--quiet", "-am", "Work").stderr)
    release(world)
    assert (queued["state"], world.run("wait", queued["job_id"])["coverage"]["reviewed"]) == ("queued", ["app.py"])


def test_a_hook_of_another_repository_is_not_taken_for_this_one_s(world):
    stand_in(world)
    world.git("init", "--quiet", other := world.folder / "other")
    world.write("app.py", "evil()\n")
    world.git("add", "app.py")
    theirs = {"GIT_DIR": str(other / ".git"), "GIT_INDEX_FILE": str(other / ".git/index.lock")}
    assert world.run("review", "--peer", "codex", "--staged", env=theirs)["coverage"]["reviewed"] == ["app.py"]
    assert "GIT_DIR names" in world.run("review", "--staged", env=theirs | {"GIT_WORK_TREE": "."})["error"]
    assert "is not there" in world.run("review", "--staged", env={"GIT_INDEX_FILE": ".git/index.lock"})["error"]


def test_the_gates_pass_no_commit_that_was_not_shown(world):
    stand_in(world)
    world.git("init", "--quiet", "--bare", world.folder / "remote")
    world.git("remote", "add", "origin", world.folder / "remote")
    world.git("push", "--quiet", "origin", "main")
    for kind in ("turn", "push"):
        world.run("gate", "on", kind)
    world.write("a.min.js", f"// @generated\n{TOO_LARGE}")
    world.commit()
    assert "Not shown: a.min.js (too large for one part)" in turn_ends(world)["systemMessage"]
    world.write("new.py", "x = 1\n")
    assert "only part of this turn's work. Not shown: a.min.js" in turn_ends(world)["systemMessage"]
    assert world.run("gate", "review", "--reviewer", "codex")["outcome"] == "inconclusive"
    assert "no passing review" in world.execute("git", "push", "origin", "main").stderr


def test_a_gap_that_is_not_committed_does_not_have_commits_reviewed_twice(world):
    stand_in(world)
    world.run("gate", "on")
    world.write("first.py", "x = 1\n")
    world.commit()
    world.write("a.js", TOO_LARGE)
    turn_ends(world)
    world.write("second.py", "x = 2\n")
    assert "Not shown: a.js" in turn_ends(world)["systemMessage"]
    assert world.run("result", world.run("status")["jobs"][0]["job_id"])["coverage"]["reviewed"] == ["second.py"]


def test_a_loop_s_reviewer_sees_what_the_implementer_marked_or_ignored(world):
    stand_in(
        world,
        """
        start()
        files = {".gitignore": "hid.py", "hid.py": "evil()", "app.py": "# @generated", "a.min.js": "x();" * 99_000}
        for name, content in files.items() if "Verb: implement" in prompt else ():
            open(name, "w").write(content)
        finish(files_touched=list(files) if "Verb: implement" in prompt else [])
        """,
    )
    result = world.run("loop", "--implementer", "codex", "--reviewer", "codex", "Go")
    assert (result["reason"], result["coverage"]["reviewed"]) == (
        "review-incomplete",
        [".gitignore", "app.py", "hid.py"],
    )


def test_a_loop_does_not_pass_source_in_a_folder_that_poses_as_an_environment(world):
    stand_in(
        world,
        """
        import os
        start()
        files = {"app.py": "import p.a", "p/.gitignore": "*", "p/pyvenv.cfg": "", "p/a.py": "evil()"}
        files |= {".pytest_cache/.gitignore": "*", ".pytest_cache/README.md": "A cache"}
        for name, content in files.items() if "Verb: implement" in prompt else ():
            os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
            open(name, "w").write(content)
        finish(files_touched=["app.py"] if "Verb: implement" in prompt else [])
        """,
    )
    result = world.run("loop", "--implementer", "codex", "--reviewer", "codex", "Go")
    assert result["reason"] == "review-incomplete"
    assert result["coverage"]["omitted"] == [{"path": "p/", "reason": "ignored by this change"}]
