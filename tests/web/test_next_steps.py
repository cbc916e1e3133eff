"""The next step that the page offers for each way in which a job can fall short, and that following it works."""

import os
import signal

from tests.support.model import HANG, answer
from tests.support.team import appends
from tests.support.world import eventually


def follow(world, ui, job, label, **typed):
    steps = ui.get(f"jobs/{job}")["next_steps"]
    assert "--" not in " ".join(line for step in steps for line in step["lines"])
    (request,) = [offer["request"] for step in steps for offer in step["offers"] if offer["label"] == label]
    return world.run("wait", ui.post("jobs", **request | typed)["job_id"])


def test_after_a_timeout_it_goes_on_with_twice_the_time(world, ui):
    world.model.script("claude", HANG, answer("Half."), answer("Whole."))
    job = world.run("implement", "--peer", "claude", "--timeout-seconds", "6", "Sort it")["job_id"]
    world.model.script("claude", answer("Whole."))
    assert follow(world, ui, job, "Go on with more time")["verdict"] == "Whole."
    assert [text in world.model.saw("claude") for text in ("12 s", "Go on with")] == [True, True]


def test_a_blocked_job_is_answered_and_a_killed_one_goes_on_once_that_is_acknowledged(world, ui):
    world.model.script("codex", answer("Which?", "blocked", blockers=["No name"]), *appends("# named"))
    blocked = world.run("implement", "--peer", "codex", "Name it")["job_id"]
    assert follow(world, ui, blocked, "Answer it", task="Heron")["files_touched"] == ["app.py"]

    world.model.script("codex", {"shell": "touch half"}, HANG)
    killed = world.background("implement", "--peer", "codex", "Go")
    eventually(lambda: len(world.model.requests["codex"]) == 2)
    os.kill(world.run("status", killed)["pid"], signal.SIGKILL)
    assert world.run("wait", killed)["fault"] == "worker-lost"
    world.model.script("codex", answer("Finished."))
    assert follow(world, ui, killed, "Let it go on", acknowledge_stall=True)["verdict"] == "Finished."


def test_a_failed_check_is_sent_back_only_while_that_work_is_the_present_one(world, ui):
    def offered(job):
        return [offer["label"] for step in ui.get(f"jobs/{job}")["next_steps"] for offer in step["offers"]]

    world.model.script("codex", *appends("# one"), *appends("# two"), *appends("# ok"))
    flags = ["--peer", "codex", "--worktree", "--fix-rounds", "0", "--check", "grep -q ok app.py"]
    first = world.run("implement", *flags, "Mark it")["job_id"]
    second = follow(world, ui, first, "Send it back")["job_id"]
    assert ui.get(f"jobs/{second}")["title"].startswith("The checks of “Mark it” fail.")
    assert [ui.get(f"jobs/{job}")["work"]["later_job_id"] for job in (first, second)] == [second, None]
    assert (offered(first), offered(second)) == ([], ["Send it back"])

    world.run("discard", second, "--yes")
    assert offered(second) == ["Try again"]
    request = ui.get(f"jobs/{second}")["follow_up"] | {"task": "Once more"}
    assert world.run("wait", ui.post("jobs", **request)["job_id"])["status"] == "complete"
