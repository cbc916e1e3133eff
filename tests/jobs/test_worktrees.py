import os
import signal
from pathlib import Path

from tests.support.model import answer
from tests.support.stand_in import stand_in
from tests.support.world import eventually

LINES = "".join(f"line {n}\n" for n in range(30))


def in_worktree(world, command, *flags, peer="codex"):
    world.model.script(peer, {"shell": command}, answer())
    result = world.run("implement", "--peer", peer, *(flags or ["--worktree"]), "Go")
    assert result["worktree"], result
    return result["job_id"], Path(result["worktree"]["path"])


def test_work_in_a_worktree_is_applied_three_ways_into_a_dirty_checkout(world, peer):
    world.write("text", LINES)
    world.write(".gitignore", "*.env\n")
    world.write(".worktreeinclude", "local.env\n")
    head = world.commit()
    for name in ("draft", "local.env", "other.env"):
        world.write(name, "mine\n")
    (world.project / "app.py").unlink()
    world.configure('worktree_setup = "touch ready.env"')
    job, path = in_worktree(world, "sed -i 's/line 3$/theirs/' text; echo more >> draft", peer=peer)
    assert {file.name for file in path.glob("[a-z]*")} == {"text", "draft", "local.env", "ready.env"}
    assert (world.read("text"), path.is_relative_to(world.project)) == (LINES, False)

    world.write("text", LINES + "since\n")
    assert world.run("apply", job)["files"] == ["draft", "text"]
    assert (world.read("text"), world.read("draft")) == (
        LINES.replace("line 3\n", "theirs\n") + "since\n",
        "mine\nmore\n",
    )
    assert (world.git("rev-parse", "HEAD"), world.git("diff", "--cached")) == (head, "")
    assert world.run("discard", job).returncode == 0
    assert (
        path.exists(),
        world.git("branch", "--list", "bridge/*"),
        len(world.git("worktree", "list").splitlines()),
    ) == (False, "", 1)


def test_a_conflict_leaves_the_checkout_unchanged_and_the_worktree_kept(world):
    job, path = in_worktree(world, "sed -i s/-/+/ app.py; touch a")
    world.write("app.py", "def add(a, b):\n    return 0\n")
    result = world.run("apply", job)
    assert (result.returncode, result["conflicts"]) == (1, ["app.py"])
    assert ((world.project / "a").exists(), (path / "a").exists()) == (False, True)


def test_later_turns_are_applied_on_top_and_an_undone_apply_can_be_made_again(world):
    job, _ = in_worktree(world, "echo one > a")
    world.run("apply", job)
    later, _ = in_worktree(world, "echo two > a", "--resume", job)
    applied = world.run("apply", later)
    world.run("undo", applied["change_id"])
    assert world.read("a") == "one\n"
    assert world.run("discard", job).returncode == 1
    world.run("apply", later)
    assert world.read("a") == "two\n"


def test_a_conversation_whose_worktree_is_gone_never_falls_back_to_the_checkout(world):
    job, _ = in_worktree(world, "true")
    world.run("discard", job)
    assert world.run("implement", "--resume", job, "Go on")["fault"] == "workspace-unusable"
    _, path = in_worktree(world, "touch a", "--resume", job, "--worktree")
    assert ((path / "a").exists(), (world.project / "a").exists()) == (True, False)


def test_a_fork_of_a_writer_holds_its_parent_s_files_and_applies_with_them(world, peer):
    parent, parent_path = in_worktree(world, "echo one > a", peer=peer)
    fork, path = in_worktree(world, "cp a b", "--fork", parent, peer=peer)
    assert ((path / "b").read_text(), (parent_path / "b").exists()) == ("one\n", False)
    assert world.run("diff", fork)["files"] == ["b"]
    assert world.run("apply", fork)["files"] == ["a", "b"]


def test_a_start_point_leaves_the_present_files_behind(world):
    start = world.git("rev-parse", "HEAD")
    world.write("later", "")
    world.commit()
    world.write("dirty", "")
    _, path = in_worktree(world, "true", "--worktree", "--start-point", start)
    assert [file.name for file in path.glob("[a-z]*")] == ["app.py"]


def test_cleanup_keeps_untracked_files_and_unapplied_commits(world):
    untracked, path = in_worktree(world, "touch only-untracked")
    committed, other = in_worktree(world, "true")
    world.git("commit", "--quiet", "--allow-empty", "--message", "Mine", cwd=other)
    empty, nothing = in_worktree(world, "true")
    pruned = world.run("prune", "--older-than-days", "0")
    assert (pruned["jobs"], {entry["job_id"] for entry in pruned["kept"]}) == ([empty], {untracked, committed})
    assert (path.exists(), other.exists(), nothing.exists()) == (True, True, False)
    assert "only-untracked" in world.run("discard", untracked)["error"]
    world.run("discard", untracked, "--yes")
    assert not path.exists()


def test_many_worktrees_run_side_by_side(world):
    all_meet = """
        start(); home = os.environ["HOME"]; open(f"{home}/here-{os.getpid()}", "w")
        while sum(name.startswith("here") for name in os.listdir(home)) < 6:
            time.sleep(0.05)
        open("a", "w"); finish()
    """
    stand_in(world, all_meet)
    jobs = [world.background("implement", "--worktree", "Go") for _ in range(6)]
    assert [world.run("wait", job)["files_touched"] for job in jobs] == [["a"]] * 6


def test_both_agents_try_the_task_and_one_is_applied(world):
    world.model.script("codex", {"shell": "sed -i s/-/+/ app.py"}, answer(files_touched=["app.py"]))
    world.model.script("claude", {"shell": "sed -i s/-/%/ app.py"}, answer(files_touched=["app.py"]))
    check = "python3 -B -c 'import app; assert app.add(2, 2) == 4'"
    result = world.run("implement", "--peer", "both", "--check", check, "--fix-rounds", "0", "Mend")
    rows = [(one["peer"], one["checks"][0]["passed"], one["lines_added"]) for one in result["attempts"]]
    assert (rows, world.git("status", "--porcelain")) == ([("codex", True, 1), ("claude", False, 1)], "")
    assert "1 file +1 -1" in world.text("result", result["job_id"]).stdout
    assert world.run("apply", result["job_id"]).returncode == 2
    world.run("apply", result["attempts"][0]["job_id"])
    assert "a + b" in world.read("app.py")


def test_what_only_checks_did_is_never_applied_and_is_no_work_at_risk(world):
    world.write("generated", "old\n")
    world.configure("allow_unsandboxed_checks = true")
    check = ("--check", "date +%N > report; date +%N > generated; test -e b && echo checked > a; mkdir -p empty")
    job, _ = in_worktree(world, "echo 1 > a", "--worktree", *check)
    later, _ = in_worktree(world, "echo 2 > b", "--resume", job, *check)
    fork, _ = in_worktree(world, "echo 3 > c", "--fork", later)
    assert world.run("apply", fork, "--dry-run")["files"] == ["a", "b", "c"]
    applied = world.run("apply", later)
    assert (applied["files"], applied["ignored"], world.read("a")) == (["a", "b"], [], "1\n")
    assert world.run("discard", later).returncode == 0


def test_a_worker_that_is_killed_in_a_check_still_knows_the_check_s_files(world):
    world.configure("allow_unsandboxed_checks = true")
    world.model.script("codex", {"shell": "touch a"}, answer())
    job = world.background("implement", "--peer", "codex", "--worktree", "--check", "touch report; sleep 600", "Go")
    eventually(lambda: list(world.state.glob("worktrees/*/project/report")))
    os.kill(world.run("status", job)["pid"], signal.SIGKILL)
    assert (world.run("wait", job)["files_touched"], world.run("apply", job)["files"]) == (["a"], ["a"])


def test_new_ignore_rules_lose_no_file_in_a_fork_or_a_moved_project(world):
    job, _ = in_worktree(world, "echo '*.log' > .gitignore; touch feature.py")
    fork, _ = in_worktree(world, "true", "--fork", job)
    old, world.project = world.project, world.project.rename(world.folder / "moved")
    assert world.run("project", "adopt", str(old)).returncode == 0
    for each in (job, fork):
        assert world.run("apply", each, "--dry-run")["files"] == [".gitignore", "feature.py"]
