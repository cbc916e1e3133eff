"""Lanes, their history, and the projects that they belong to."""

import time
from datetime import date, timedelta
from pathlib import Path

import pytest

from bridge.handoff.create import HandoffRequest, hand_off
from bridge.handoff.retention import prune_checkpoints
from bridge.store.handoff.handoffs import with_checkpoint
from bridge.workspace.root import find_workspace
from tests.support.model import HANG, answer, finding
from tests.support.natives import Natives, in_terminal, write_claude_session


def tell(world, fact, *flags, **options):
    session, _ = write_claude_session(world, [fact])
    return world.run("handoff", "grok", "--from", "claude", "--session", session, *flags, **options)


def lanes(world, *action, **options):
    result = world.run("lane", *action, **options)
    assert result.returncode == 0, result
    return {lane["name"]: lane for lane in result["lanes"]}


def found(world, *arguments, **options):
    return [hit["id"] for hit in world.run("search", *arguments, **options)["results"]]


def test_lanes_keep_their_links_and_checkpoints_apart(world):
    main = tell(world, "main's fact")
    assert lanes(world, "new", "side")["side"]["current"]
    side = tell(world, "side's fact")
    assert "main's" not in Path(side["checkpoint_path"]).read_text()
    both = lanes(world, "switch", "main")
    assert [both[name]["links"]["claude"] for name in both] == [main["session_id"], side["session_id"]]
    again = world.run("handoff", "codex", env={"CLAUDE_CODE_SESSION_ID": side["session_id"]})
    assert (again["lane"], "--lane side" in again["command"]) == ("side", True)

    lanes(world, "switch", "side")
    assert {name: lane["current"] for name, lane in lanes(world, "rm", "side").items()} == {"main": True}
    assert [Path(made["checkpoint_path"]).exists() for made in (main, side)] == [True, False]
    assert found(world, "fact") == [main["handoff_id"]]


@pytest.mark.parametrize(
    "action", [("new", "../x"), ("new", "main"), ("switch", "x"), ("rm", "main"), ("unlink", "grok")]
)
def test_a_wrong_lane_call_changes_nothing(world, action):
    assert world.run("lane", *action).returncode == 2
    assert list(lanes(world)) == ["main"]


def test_a_lanes_worktree_is_its_folder_and_is_kept_while_it_holds_work(world, natives):
    world.configure('worktree_setup = "touch $HOME/set-up"')
    folder = Path(lanes(world, "new", "side", "--worktree")["side"]["worktree"])
    assert (world.home / "set-up").exists()
    lanes(world, "switch", "main")
    natives.say("claude", "a fact", {"shell": "echo x > new.txt"}, cwd=folder)
    made = world.run("handoff", "codex", "--adopt", cwd=folder)
    assert made["lane"] == "side"
    assert "Git is on lane/side" in Path(made["checkpoint_path"]).read_text()

    assert "1 uncommitted file" in world.run("lane", "rm", "side")["error"]
    world.git("add", "new.txt", cwd=folder)
    world.git("commit", "--message", "Work", cwd=folder)
    assert "1 commit" in world.run("lane", "rm", "side")["error"]
    world.git("merge", "lane/side")
    assert list(lanes(world, "rm", "side")) == ["main"]
    assert (folder.exists(), world.git("branch", "--list", "lane/*")) == (False, "")


def test_inspect_shows_what_really_ran_with_failures_first(world, natives):
    write = {"tool": "Write", "input": {"file_path": str(world.project / "new.txt"), "content": "x"}}
    natives.say(
        "claude",
        "go",
        {"shell": "printf '\\033[2Jboom'; exit 3"},
        write,
        {"shell": "echo fine"},
        {"text": "All passed"},
    )
    assert world.run("inspect").returncode == 1
    natives.leave("claude", "codex")
    actions = [(each["kind"], each["text"], each["exit_code"]) for each in world.run("inspect")["actions"]]
    assert actions == [
        ("command", "printf '\\033[2Jboom'; exit 3", 3),
        ("command", "echo fine", None),
        ("edit", "new.txt", None),
    ]
    shown = world.text("inspect", "--limit", "1").stdout
    assert ("boom" in shown, "2 more" in shown, "\x1b" in shown) == (True, True, False)


def test_search_covers_checkpoints_and_job_results_and_filters_them(world):
    first = tell(world, "The migrations of Zürich are slow")["handoff_id"]
    lanes(world, "new", "side")
    world.git("switch", "--create", "topic")
    world.model.script("codex", answer("Fine", findings=[finding(body="A migration locks the table")]))
    job = world.run("advise", "--peer", "codex", "Look")["job_id"]
    lanes(world, "switch", "main")
    today, day = date.today(), timedelta(days=1)

    assert sorted(found(world, "migration")) == sorted([first, job])
    assert (
        found(world, "zurich", "migr*")
        == found(world, '"are slow"')
        == found(world, "migration", "--agent", "grok")
        == [first]
    )
    for narrowed in (("--lane", "side"), ("--branch", "topic"), ("--agent", "codex")):
        assert found(world, "migration", *narrowed) == [job]
    assert len(found(world, "migration", "--since", today - day, "--until", today)) == 2
    assert (
        found(world, "migration", "--since", today + 2 * day) == found(world, "slow", "--until", today - 2 * day) == []
    )
    assert found(world, 'slow OR text:"( NEAR') == []
    assert [world.run("search", *words).returncode for words in (["*"], ["x", "--since", "May"])] == [2, 2]
    assert "locks the table" in world.text("search", "locks").stdout


def test_pruning_keeps_pending_and_recent_checkpoints_and_what_was_told(inside):
    natives = Natives(inside)
    told = tell(inside, "an old fact")
    natives.deliver("grok")
    waiting = hand_off(find_workspace(), HandoffRequest("opencode")).handoff.id
    later = [hand_off(find_workspace(), HandoffRequest("codex")).handoff.id for _ in range(6)]

    assert prune_checkpoints(0, None, False) == prune_checkpoints(time.time(), "/another", False) == []
    for dry_run in (True, False):
        assert prune_checkpoints(time.time(), str(inside.project), dry_run) == [later[0], told["handoff_id"]]
    assert {handoff.id for handoff in with_checkpoint()} == {waiting, *later[1:]}
    assert not Path(told["checkpoint_path"]).exists()
    assert "old fact" not in inside.run("handoff", "grok", "--dry-run")["delta"]


def test_a_moved_project_is_adopted_with_its_lanes_jobs_and_worktrees(world):
    made = tell(world, "a fact")
    folder = lanes(world, "new", "side", "--worktree")["side"]["worktree"]
    world.model.script("codex", {"shell": "echo x > new.txt"}, answer(files_touched=["new.txt"]))
    job = world.run("implement", "--peer", "codex", "--worktree", "Add it")["job_id"]
    old = world.project
    assert "still there" in world.run("project", "adopt", old)["error"]
    world.project = old.rename(old.with_name("moved"))
    assert [each["exists"] for each in world.run("project")["projects"]] == [False]

    assert [each["path"] for each in world.run("project", "adopt", old)["projects"]] == [str(world.project)]
    assert lanes(world)["main"]["pending"][0]["handoff_id"] == made["handoff_id"]
    assert world.git("branch", "--show-current", cwd=folder) == "lane/side"
    assert "unapplied" in world.run("project", "purge")["error"]
    assert world.run("apply", job).returncode == 0
    assert world.read("new.txt") == "x\n"


def test_a_project_is_retired_restored_and_purged_only_on_confirmation(world):
    made = tell(world, "a fact")
    assert found(world, "fact")
    world.model.script("codex", HANG)
    job = world.background("advise", "--peer", "codex", "Wait")
    assert "at work" in in_terminal(world, "project", "purge", typed="y\n").stdout
    world.run("cancel", job)
    world.run("wait", job)
    assert world.run("project", "purge", "--yes").returncode == 1
    assert in_terminal(world, "project", "purge", typed="n\n").returncode == 1

    assert world.run("project", "retire")["projects"][0]["retired"]
    assert "retired" in tell(world, "another")["error"]
    world.run("project", "restore")
    assert lanes(world)["main"]["pending"]
    world.run("project", "retire")
    assert world.run("project", "purge", "--yes")["projects"] == []
    assert not Path(made["checkpoint_path"]).exists()
    assert (found(world, "fact"), world.run("status", job).returncode) == ([], 1)
