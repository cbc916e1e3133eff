"""A machine that fails under bridge: its disk, its database, its first-run install."""

import contextlib
import os
import signal
import subprocess
import sys

import pytest

from tests.support.plugin import copy_plugin
from tests.support.stand_in import HELD, release, stand_in
from tests.support.world import eventually
from tests.system.test_installation import OFFLINE_INDEX

needs_mounts = pytest.mark.skipif(not os.environ.get("PRIVATE_MOUNTS"), reason="needs a mount namespace")


@contextlib.contextmanager
def small_disk(folder, options="size=8m"):
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["mount", "-t", "tmpfs", "-o", options, "small", folder], check=True)
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def fill(folder):
    with contextlib.suppress(OSError), open(folder / "ballast", "wb", buffering=0) as ballast:
        while True:
            ballast.write(bytes(4096))
    return folder / "ballast"


@needs_mounts
def test_a_state_disk_that_fills_in_mid_job(world):
    stand_in(world, "\n    open('made', 'w').write('work')" + HELD)
    with small_disk(world.state):
        job = world.background("implement", "Go")
        eventually(lambda: world.run("status", job)["session_id"])
        ballast = fill(world.state)
        release(world)
        eventually(lambda: not world.processes())
        refused = world.run("advise", "Hi")
        assert (refused.returncode, "free space" in refused["error"]) == (1, True)
        ballast.unlink()
        result = world.run("result", job)
        assert (result["files_touched"], world.read("made")) == (["made"], "work")
        assert world.run("advise", "Hi")["status"] == "complete"


@needs_mounts
def test_a_workspace_disk_too_full_for_an_undo_loses_nothing(world):
    stand_in(world, "start(); open('a', 'w').write('new'); os.remove('z'); finish(files_touched=['a', 'z'])")
    world.project = world.folder / "small"
    with small_disk(world.project):
        world.write("z", "old" * 100_000)
        job = world.run("implement", "Go")["job_id"]
        ballast = fill(world.project)
        assert "free space" in world.run("undo", job)["error"]
        assert (world.read("a"), (world.project / "z").exists()) == ("new", False)
        ballast.unlink()
        world.run("undo", job)
        assert world.read("z") == "old" * 100_000


@needs_mounts
def test_a_read_only_evidence_folder_is_only_a_warning(world):
    stand_in(world)
    with small_disk(world.project / ".temp", "ro"):
        result = world.run("advise", "Hi")
    assert (result["status"], "Read-only file system" in result["warnings"][0]) == ("complete", True)


def test_a_database_that_is_damaged_in_mid_job(world):
    stand_in(world, HELD)
    job = world.background("advise", "Hi")
    eventually(lambda: world.run("status", job)["session_id"])
    for file in world.state.glob("bridge.db*"):
        with open(file, "r+b") as damaged:
            damaged.write(b"\xaa" * file.stat().st_size)
    release(world)
    eventually(lambda: not world.processes())
    assert "damaged" in world.run("status")["error"]
    assert (world.state / "bridge.db").read_bytes().startswith(b"\xaa" * 100)


@pytest.mark.parametrize("whole_tree", [True, False])
def test_an_interrupted_first_run_install_is_made_again(world, whole_tree):
    stand_in(world)
    world.execute(sys.executable, "-m", "venv", world.folder / "bare")
    call = [copy_plugin(world) / "bin/bridgectl", "advise", "--json", "Hi"]
    env = OFFLINE_INDEX | {"BRIDGE_PYTHON": str(world.folder / "bare/bin/python")}
    with world.spawn(*call, env=env) as first:
        eventually(lambda: any("install" in process.cmdline() for process in world.processes()))
        (os.killpg if whole_tree else os.kill)(first.pid, signal.SIGKILL)
    assert world.execute(*call, env=env)["status"] == "complete"
    eventually(lambda: not world.processes())
