import threading

from tests.support.model import HANG, answer
from tests.support.world import eventually


def test_a_named_conversation_remembers_queues_its_turns_and_can_be_reset(world, peer):
    gate = threading.Event()
    world.model.script(peer, {"until": gate, **answer("Noted: heron.")}, answer())
    first = world.background("advise", "--peer", peer, "--conversation", "design", "Remember the heron")
    second = world.background("implement", "--conversation", "design", "--effort", "high", "Build it")
    assert world.run("status", second)["state"] == "queued"
    gate.set()
    result = world.run("wait", second)
    assert "Remember the heron" in world.model.saw(peer)
    (listed,) = world.run("conversations")["conversations"]
    assert (listed["name"], listed["job_ids"]) == ("design", [first, second])
    assert listed["open_command"].startswith(peer)
    assert listed["open_command"].endswith(result["session_id"])

    world.run("conversations", "--reset", "design")
    world.run("advise", "--peer", peer, "--conversation", "design", "Anew")
    assert "heron" not in world.model.saw(peer)


def test_a_fork_leaves_its_parent_as_it_was(world, peer):
    parent = world.run("advise", "--peer", peer, "Trunk")
    fork = world.run("advise", "--fork", parent["job_id"], "Twig")
    world.run("advise", "--resume", parent["job_id"], "Again")
    assert "Trunk" in world.model.saw(peer)
    assert "Twig" not in world.model.saw(peer)
    assert (fork["worktree"], fork["run_id"]) == (None, parent["run_id"])
    assert parent["job_id"] in [one["forked_from"] for one in world.run("conversations")["conversations"]]


def test_a_deleted_session_is_never_a_silent_fresh_one(world, peer):
    parent = world.run("advise", "--peer", peer, "Hi")
    next(world.home.rglob(f"*{parent['session_id']}.jsonl")).unlink()
    world.model.script(peer)
    faults = [world.run("advise", how, parent["job_id"], "Hi")["fault"] for how in ("--resume", "--fork")]
    assert (faults, world.model.requests[peer]) == (["session-missing"] * 2, [])
    assert world.run("status", parent["job_id"])["session_intact"] is False


def test_a_native_session_can_be_continued_and_its_earlier_usage_is_not_counted(world, peer):
    world.model.script(peer, {"text": "ok"}, answer())
    world.execute(*{"codex": ["codex", "exec", "-"], "claude": ["claude", "-p"]}[peer], stdin="Remember the heron")
    (file,) = world.home.glob({"codex": ".codex/sessions/**/*.jsonl", "claude": ".claude/projects/*/*.jsonl"}[peer])
    result = world.run("advise", "--session-id", file.stem[-36:], "Which bird?")
    assert (result["peer"], result["tokens"]["input"]) == (peer, 1200)
    assert "heron" in world.model.saw(peer)


def test_a_session_that_is_open_elsewhere_is_busy(world):
    first = world.run("advise", "--peer", "codex", "Hi")
    world.model.script("codex", HANG)
    with world.spawn("codex", "exec", "resume", first["session_id"], "mine") as own:
        own.stdin.close()
        eventually(lambda: world.model.requests["codex"])
        assert world.run("advise", "--resume", first["job_id"], "Hi")["fault"] == "session-busy"
        own.terminate()


def test_a_setting_gives_advice_a_standing_conversation(world):
    world.run("advise", "--peer", "codex", "Forget the heron")
    world.write(".bridge.toml", "[advise]\nstanding_conversation = true\n")
    world.run("advise", "--peer", "codex", "Remember the otter")
    world.run("advise", "--peer", "codex", "Which animal?")
    assert "otter" in world.model.saw("codex")
    assert "heron" not in world.model.saw("codex")


def test_a_conversation_keeps_its_peer(world):
    job = world.run("advise", "--peer", "codex", "Hi")["job_id"]
    assert world.run("advise", "--peer", "claude", "--resume", job, "Hi").returncode == 2
