"""Three ways to install, each running the main job outside the checkout. The packages come from a local folder."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.plugin import copy_plugin
from tests.support.prepare import WHEELS
from tests.support.rpc import Rpc

OFFLINE_INDEX = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(WHEELS), "UV_OFFLINE": "1", "UV_FIND_LINKS": str(WHEELS)}


@pytest.fixture
def bare_python(world):
    assert world.execute(sys.executable, "-m", "venv", world.folder / "bare").returncode == 0
    return world.folder / "bare" / "bin" / "python"


def test_a_plugin_copy_installs_its_packages_once(world, bare_python):
    plugin = copy_plugin(world)

    def call(_=None, **env):
        return world.execute(
            plugin / "bin/bridgectl", "advise", "--json", "Hi", env={"BRIDGE_PYTHON": str(bare_python), **env}
        )

    event = json.dumps({"cwd": str(world.project), "session_id": "s", "source": "startup"})
    for hook in ("session-start", "turn-end"):
        assert world.execute(bare_python, plugin / "bin/bridge_hook.py", hook, "claude", stdin=event).stderr == ""
    rpc = Rpc(world, python=bare_python)
    assert rpc.request("tools/list")["result"]["tools"]
    assert rpc.call("bridge_status")["version"]
    assert not (world.home / ".cache/bridge").exists()

    impossible = call(PIP_NO_INDEX="1", PIP_CONFIG_FILE="/dev/null", UV_OFFLINE="1")
    assert (impossible.returncode, "install" in impossible["error"], "--target" in impossible["error"]) == (
        1,
        True,
        True,
    )
    with ThreadPoolExecutor() as pool:
        racing = list(pool.map(lambda _: call(**OFFLINE_INDEX), range(2)))
    assert [result["status"] for result in racing] == ["complete", "complete"]
    assert sum("installing" in result.stderr for result in racing) == 1
    assert "installing" not in call().stderr


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_pip_installs_a_working_command(world, bare_python, way):
    source = copy_plugin(world).rename(world.folder / "source")
    if way == "wheel":
        assert world.execute(sys.executable, "-m", "build", "--no-isolation", source).returncode == 0
        (requirement,) = source.glob("dist/bridgectl-*.whl")
    else:
        for words in (["init"], ["add", "--all"], ["commit", "--message", "All"]):
            world.git(*words, cwd=source)
        requirement = f"git+{source.as_uri()}"
    installed = world.execute(bare_python, "-m", "pip", "install", requirement, env=OFFLINE_INDEX)
    assert installed.returncode == 0, installed
    source.rename(world.folder / "gone")
    result = world.execute(bare_python.with_name("bridgectl"), "advise", "--json", "Hi")
    assert (result["status"], "installing" in result.stderr) == ("complete", False)


def test_the_launcher_passes_over_a_broken_python_or_says_what_is_missing(world):
    world.program("python3", "#!/bin/sh\necho 'Python was not found' >&2; exit 49\n")
    alone = {"PATH": str(world.folder / "bin")}
    assert "Python 3.10 or newer" in world.text("--version", env=alone).stderr
    (world.folder / "bin/python").symlink_to(sys.executable)
    assert world.text("--version", env=alone).returncode == 0
