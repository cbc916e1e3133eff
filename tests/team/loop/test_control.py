"""Pausing, resuming, cancelling, crashing and pruning a loop."""

import os
import signal
import threading
import time

from bridge.jobs.changes.prune import prune_jobs
from bridge.team.loop.control import prune_loops
from tests.support.model import HANG, answer
from tests.support.team import QUOTA, appends, approves
from tests.support.world import BRIDGECTL, eventually


def held_after_its_write(world):
    """Starts a loop whose implementer has written, and will answer when the event is set."""
    release, (write, said) = threading.Event(), appends("# once")
    world.model.script("codex", write, said | {"until": release}, answer("Nothing was left."))
    loop = world.run("loop", "--background", "mend it")["loop_id"]
    eventually(lambda: len(world.model.requests["codex"]) == 2)
    return loop, release


def kill_driver(world, loop):
    os.kill(world.run("loop", "status", loop)["pid"], signal.SIGKILL)
    return eventually(lambda: (found := world.run("loop", "status", loop))["state"] == "stalled" and found)


def jobs_of(result):
    return [(job["verb"], job["status"]) for each in result["rounds"] for job in each["jobs"]]


def test_a_pause_lets_the_job_finish_and_starts_no_other(world):
    loop, release = held_after_its_write(world)
    assert world.run("loop", "wait", loop, "--wait-seconds", "0").returncode == 4
    assert "is at work" in world.run("loop", "resume", loop, "--note", "Hi")["error"]
    assert "no action 'puase'" in world.run("loop", "puase", loop)["error"]
    assert world.run("loop", "pause", loop)["state"] == "pause_requested"
    release.set()
    paused = world.run("loop", "wait", loop)
    assert (paused.returncode, paused["state"], jobs_of(paused)) == (4, "paused", [("implement", "complete")])
    eventually(lambda: not world.processes())
    assert "cannot change" in world.run("loop", "resume", loop, "--worktree")["error"]
    assert world.run("loop", "resume", loop)["state"] == "done"


def test_a_killed_driver_is_stalled_and_its_successor_repeats_no_write(world):
    loop, release = held_after_its_write(world)
    assert kill_driver(world, loop)["reason"] == "driver-lost"
    assert [each["state"] for each in world.run("loop", "list")["loops"]] == ["stalled"]
    resumers = [world.spawn(BRIDGECTL, "loop", "resume", loop, "--background") for _ in range(3)]
    assert [(process.communicate(), process.returncode)[1] for process in resumers] == [0, 0, 0]
    release.set()
    result = world.run("loop", "wait", loop)
    assert (result["state"], jobs_of(result)) == ("done", [("implement", "complete"), ("review", "complete")])
    assert world.read("app.py").count("# once") == 1


def test_after_a_crash_in_mid_write_the_implementer_is_told_what_is_done(world):
    loop, _ = held_after_its_write(world)
    kill_driver(world, loop)
    os.kill(world.run("status")["jobs"][0]["pid"], signal.SIGKILL)
    eventually(lambda: world.run("status")["jobs"][0]["state"] == "stalled")
    result = world.run("loop", "resume", loop)
    assert (result["state"], result["round"], result["files_touched"]) == ("done", 1, ["app.py"]), result
    assert "Files that were changed so far\n```data\napp.py" in world.model.saw("codex")
    assert "+# once" in world.model.saw("claude")
    assert world.read("app.py").count("# once") == 1


def test_a_fault_stops_the_loop_and_resuming_repeats_only_that_step(world):
    world.model.script("claude", *appends("# once"), approves())
    world.model.script("codex", QUOTA)
    stopped = world.run("loop", "--implementer", "claude", "mend it")
    assert (stopped.returncode, stopped["reason"], stopped["fault"]) == (1, "fault", "quota")
    assert stopped["remedy"]
    result = world.run("loop", "resume", stopped["loop_id"], "--reviewer", "claude")
    assert jobs_of(result) == [("implement", "complete"), ("review", "blocked"), ("review", "complete")]
    assert (result["state"], result["warnings"]) == ("done", ["claude reviews its own work, in a separate session."])

    world.model.script("claude", HANG)
    rested = world.run("loop", "--preset", "rested", "--background", "more")["loop_id"]
    assert world.run("loop", "cancel", rested)["implementer"]["peer"] == "claude"


def test_an_interrupt_cancels_the_loop_and_its_job(world):
    world.model.script("codex", HANG)
    caller = world.spawn(BRIDGECTL, "loop", "mend it")
    eventually(lambda: world.model.requests["codex"])
    caller.send_signal(signal.SIGINT)
    assert caller.communicate()[0].startswith("cancelled: ")
    assert caller.returncode == 130
    eventually(lambda: not world.processes())


def test_cancelling_a_stalled_loop_stops_its_job_and_can_be_repeated(world):
    loop, _ = held_after_its_write(world)
    kill_driver(world, loop)
    for _ in range(2):
        result = world.run("loop", "cancel", loop)
        assert (result.returncode, result["state"], jobs_of(result)) == (0, "cancelled", [("implement", "cancelled")])
    assert result["files_touched"] == ["app.py"]


def test_the_cap_on_time_ends_a_job_that_is_at_work(world):
    world.model.script("codex", HANG)
    result = world.run("loop", "--max-seconds", "1", "mend it")
    assert (result["state"], result["reason"], len(jobs_of(result))) == ("stopped", "max-seconds", 1)


def test_pruning_spares_a_live_loop_and_a_loop_without_its_jobs_cannot_go_on(inside):
    loop, release = held_after_its_write(inside)
    assert prune_loops(time.time(), None, dry_run=False) == []
    inside.run("loop", "pause", loop)
    release.set()
    inside.run("loop", "wait", loop)
    assert prune_jobs(time.time(), None, dry_run=False).removed
    assert "have been pruned" in inside.run("loop", "resume", loop)["error"]
    assert inside.text("loop", "status", loop).returncode == 0
    assert prune_loops(time.time(), None, dry_run=True) == prune_loops(time.time(), None, dry_run=False) == [loop]
    assert inside.run("loop", "status", loop)["state"] == "missing"


def test_bad_input_is_refused_before_anything_runs(world):
    big = world.write(world.home / "task.txt", "x" * (256 * 2**10 + 1))
    wrong = {
        (): "needs a task",
        ("--task-file", big): "limited to 256 KiB",
        ("--max-rounds", "0", "go"): "--max-rounds cannot be 0",
        ("--max-cost-usd", "nan", "go"): "--max-cost-usd cannot be nan",
        ("--preset", "full", "go"): "no preset 'full'",
        ("--reviewer-model=--yolo", "go"): "cannot be '--yolo'",
        ("--reviewer", "codex", "--implementer", "codex", "--max-cost-usd", "1", "go"): "Codex reports no cost",
        ("--reviewer-effort", "bogus", "go"): "'bogus' is not an effort",
        ("pause",): "is no command",
    }
    for arguments, cause in wrong.items():
        result = world.run("loop", *arguments)
        assert (result.returncode, cause in result["error"]) == (2, True), result
    assert world.run("loop", "go", env={"CC_CODEX_BRIDGE_DEPTH": "1"})["status"] == "refused"
    for settings, cause in {"read_only = true": "read-only", 'claude.executable = "gone"': "nothing ran"}.items():
        world.configure(settings)
        assert cause in world.run("loop", "go")["error"]
    assert world.run("status")["jobs"] == world.run("loop", "list")["loops"] == []
