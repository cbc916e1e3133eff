"""Hundreds of mixed jobs, while callers, workers, watchdogs and peers are killed at random moments."""

import collections
import contextlib
import random
import time
from pathlib import Path

import psutil
import pytest

from bridge.jobs.tracking import envelope_of, list_jobs
from bridge.system.validation import problem_with
from tests.support.stand_in import stand_in
from tests.support.world import BRIDGECTL, eventually

JOBS = 300
CALLERS = 6
PEER = """
    start()
    name = prompt.split("the-job-")[1].split()[0]
    subprocess.Popen(["sleep", "600"], start_new_session=True)
    if "Verb: implement" in prompt:
        open(f"made-{name}", "w").write(name)
    time.sleep(int(name) % 5 / 10)
    finish(name, files_touched=[f"made-{name}"] if "Verb: implement" in prompt else [])
"""
CALLS = [["advise"], ["advise", "--background"], ["review"], ["implement"], ["implement", "--worktree", "--background"]]


def kill_one(world, chance):
    with contextlib.suppress(psutil.Error, IndexError):
        chance.choice(world.processes()).kill()


@pytest.mark.timeout(1200)
def test_every_job_ends_truly_and_nothing_is_left_or_lost(inside):
    world, chance = inside, random.Random(20)
    stand_in(world, PEER)
    world.write("app.py", "the user's uncommitted work\n")
    callers = []
    for number in range(JOBS):
        while sum(caller.poll() is None for caller in callers[-50:]) >= CALLERS:
            time.sleep(0.02)
        callers.append(world.spawn(BRIDGECTL, *chance.choice(CALLS), f"the-job-{number}"))
        time.sleep(chance.random() / 5)
        if chance.random() < 0.6:
            kill_one(world, chance)
    for caller in callers:
        caller.communicate()
    eventually(lambda: all(job.is_over for job in list_jobs(None, 0)), 300)
    eventually(lambda: not world.processes())

    jobs = list_jobs(None, JOBS)
    for job in jobs:
        envelope, number = envelope_of(job), job.title.removeprefix("the-job-")
        assert problem_with(envelope, "envelope") is None
        if envelope["status"] == "complete":
            assert envelope["verdict"] == number
        if job.verb == "implement":
            folder = Path(envelope["worktree"]["path"]) if envelope["worktree"] else world.project
            made = [f"made-{number}"] if (folder / f"made-{number}").exists() else []
            unobserved = any("could not be observed" in warning for warning in envelope["warnings"])
            if unobserved:
                assert envelope["fault"], envelope
            else:
                assert envelope["files_touched"] == made, envelope
    ends = collections.Counter((job.state.value, envelope_of(job)["fault"]) for job in jobs)
    print(ends)
    assert ends["finished", None] > JOBS / 3
    assert ends["stalled", "worker-lost"] > 0
    assert world.read("app.py") == "the user's uncommitted work\n"
