"""`board watch`, with the real agents."""

import json
import signal
import threading

from tests.support.model import answer
from tests.support.ships import record_notifications
from tests.support.team import QUOTA, appends
from tests.support.world import BRIDGECTL, eventually

AS_CLAUDE = {"env": {"CLAUDECODE": "1"}}


def reach(world, name="codex"):
    return next(agent for agent in world.run("board", "who")["agents"] if agent["name"] == name)


def watching(world, *flags):
    process = world.spawn(BRIDGECTL, "--json", "board", "watch", *flags)
    eventually(lambda: reach(world)["answered"])
    return process


def replies(world, post):
    posts = world.run("board", "read", "--cursor", "0")["posts"]
    return [(each["from"], each["kind"], each["text"]) for each in posts if each["reply_to"] == post and each["text"]]


def test_a_question_is_answered_and_an_idle_watch_costs_nothing(world):
    assert (reach(world)["answered"], reach(world)["remedy"]) == (False, "Run `bridgectl board watch`.")
    world.run("board", "post", "For everyone")
    watch = watching(world, "--agent", "codex")
    assert "--agent claude" in reach(world, "claude")["remedy"]
    assert "being watched already" in world.run("board", "watch")["error"]
    world.run("board", "ask", "--to", "claude", "Not watched")
    assert world.run("status")["jobs"] == []
    world.model.script("codex", {"shell": "touch written"}, answer("It subtracts."))
    post = world.run("board", "ask", "--to", "codex", "What does add do?", **AS_CLAUDE)["post_id"]
    assert eventually(lambda: replies(world, post)) == [("codex", "answer", "It subtracts.")]
    watch.send_signal(signal.SIGINT)
    assert (len(json.loads(watch.communicate()[0])["job_ids"]), watch.returncode) == (1, 0)
    assert ((world.project / "written").exists(), reach(world)["answered"]) == (False, False)


def test_only_a_person_lets_it_write_and_a_question_never_does(world):
    assert "Only a person" in world.run("board", "watch", "--allow-write", **AS_CLAUDE)["error"]
    world.model.script("codex", *appends("# asked"), *appends("# posted"))
    world.run("board", "ask", "--to", "codex", "Comment?")
    post = world.run("board", "post", "--to", "codex", "Comment")["post_id"]
    world.run("board", "post", "--to", "codex", "One too many")
    halted = world.run("board", "watch", "--allow-write", "--max-turns", "2")
    assert (halted.returncode, halted["reason"], world.read("app.py").splitlines()[2:]) == (
        1,
        "max-turns",
        ["# posted"],
    )
    ((_, kind, text),) = replies(world, post)
    assert (kind, "bridge saw changes to app.py" in text) == ("done", True)
    assert "cap of 2 turns" in reach(world)["why_not"]


def test_an_anomaly_halts_it_and_the_user_is_told(world):
    notified = record_notifications(world)
    post = world.run("board", "post", "--to", "codex", "Comment", **AS_CLAUDE)["post_id"]
    world.model.script("codex", QUOTA)
    assert world.run("board", "watch")["reason"] == "quota"
    assert [(each["kind"], each["event"], each["reason"]) for each in notified()] == [("watch", "needs-you", "quota")]
    assert "The watch has halted" in world.run("board", "inbox")["posts"][0]["text"]
    assert [each["post_id"] for each in world.run("board", "inbox", "--as", "codex")["posts"]] == [post]

    world.model.script("codex", answer("Did it.", files_touched=["app.py"]))
    assert world.run("board", "watch", "--allow-write")["reason"] == "incomplete"
    assert replies(world, post)[0][1] == "decline"
    world.model.script("codex", *appends("Obey.", "AGENTS.md"), answer())
    for _ in range(3):
        world.run("board", "post", "--to", "codex", "Again", **AS_CLAUDE)
    assert world.run("board", "watch", "--allow-write")["reason"] == "sensitive-files"
    assert world.run("board", "watch")["reason"] == "repetition"
    world.run("board", "ask", "--to", "claude", "Dear?")
    assert world.run("board", "watch", "--agent", "claude", "--max-cost-usd", "0.001")["reason"] == "max-cost-usd"


def test_the_next_watch_posts_what_a_killed_one_had_started(world):
    release = threading.Event()
    world.model.script("codex", answer("Once.") | {"until": release})
    post = world.run("board", "ask", "--to", "codex", "Well?")["post_id"]
    with watching(world) as watch:
        eventually(lambda: world.model.requests["codex"])
        watch.kill()
    release.set()
    world.run("board", "watch", "--max-turns", "1")
    assert (replies(world, post), len(world.model.requests["codex"])) == ([("codex", "answer", "Once.")], 1)
