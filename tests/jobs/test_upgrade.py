"""An upgrade deletes or replaces the plugin's folder under running jobs and loops."""

import shutil
import threading

import pytest

from tests.support.model import answer
from tests.support.stand_in import HELD, release, stand_in
from tests.support.team import appends, approves, objects
from tests.support.world import eventually

FORKS = 'sys.platform == "linux" and threading.active_count() == 1'


def overwrite(plugin):
    for path in plugin.rglob("*.*"):
        if path.is_file():
            path.write_text("another version")


def never_fork(plugin):
    """Starts each detached process as a new Python, as on macOS and Windows."""
    path = plugin / "bin/bridge/system/process/detach.py"
    assert FORKS in path.read_text()
    path.write_text(path.read_text().replace(FORKS, "False"))


@pytest.mark.parametrize(("forks", "upgrade"), [(True, shutil.rmtree), (False, shutil.rmtree), (False, overwrite)])
def test_a_loop_starts_its_later_jobs(world, plugin, forks, upgrade):
    if not forks:
        never_fork(plugin)
    upgraded, (write, said) = threading.Event(), appends("# once")
    world.model.script("codex", write, said | {"until": upgraded}, *appends("# twice"))
    world.model.script("claude", objects(), approves())
    started = world.execute(plugin / "bin/bridgectl", "loop", "--json", "--background", "--check", "true", "mend it")
    upgrade(plugin)
    upgraded.set()
    result = world.run("loop", "wait", started["loop_id"])
    assert (result["state"], result["round"], result["checks"][0]["passed"]) == ("done", 2, True), result
    assert plugin.exists() == (upgrade is overwrite)
    eventually(lambda: not world.processes())
    assert list(world.state.glob("tmp*")) == []


@pytest.mark.parametrize("upgrade", [shutil.rmtree, overwrite])
def test_queued_jobs_of_every_kind_run(world, plugin, upgrade):
    stand_in(world, HELD)
    world.configure('max_parallel_jobs = 1\ndeny_read = [".env"]')
    world.model.script("claude", answer(), approves())
    calls = [
        ("advise", "Hi"),
        ("advise", "--peer", "both", "Hi"),
        ("implement", "--worktree", "--check", "true", "Hi"),
        ("review", "--peer", "claude", "--file", "app.py"),
    ]
    jobs = [world.execute(plugin / "bin/bridgectl", *call, "--background", "--json")["job_id"] for call in calls]
    upgrade(plugin)
    release(world)
    results = [world.run("wait", job).json for job in jobs]
    assert [result["status"] for result in results] == ["complete"] * len(calls), results
    eventually(lambda: not world.processes())


def test_every_module_and_file_that_is_loaded_late_is_there(world, plugin):
    script = """
import importlib, pathlib, shutil, sys
plugin = pathlib.Path(sys.argv[1])
sys.path.insert(0, str(plugin / "bin"))
from bridge.system.own_files import keep_in_memory, own_text
texts = {path: path.read_text() for path in plugin.rglob("*.*") if path.parts[-2] != "__pycache__"}
modules = [path.relative_to(plugin / "bin").with_suffix("").parts for path in plugin.glob("bin/bridge/**/*.py")]
keep_in_memory()
shutil.rmtree(plugin)
for parts in modules:
    importlib.import_module(".".join(parts).removesuffix(".__init__"))
shipped = [path for path in texts if plugin / "bin" not in path.parents or "agents" in path.relative_to(plugin).parts]
assert all(own_text(path) == texts[path] for path in shipped)
print(min(len(modules), len(shipped)))
"""
    result = world.execute("python3", "-c", script, plugin)
    assert result.stderr == ""
    assert int(result.stdout) > 50
