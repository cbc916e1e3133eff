import os
import re
import shutil
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.support.world import PEERS, ROOT, World

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# A suite that a shell starts in the background ignores SIGINT, and so would every process that a test interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)
# What CI has no time for, and `make slow` runs. Each is a pattern for a test's id.
SLOW = (
    r"test_opencode.py::(?!test_nothing_is_written|test_no_tool_and)",
    r"agents/test_\w+.py::\w+\[.*opencode",
    r"agents/test_(opencode_settings|providers|request_size|saved_sessions).py",
    "test_conformance.py::.*times_out",
    "compat/test_unreadable_records.py",
    "findings/test_fix.py",
    "handoff/test_launcher.py",
    "hosts/test_handoff_circuit.py",
    "hosts/test_running_job.py",
    "hosts/test_setup_skills.py",
    "test_setups_two_prompts",
    "test_64_jobs_at_once",
    "jobs/test_upgrade.py",
    "live/test_live_steps.py",
    "manual/test_examples.py",
    "pulls/test_posting.py",
    r"setup/test_(github_read|verify).py",
    r"test_pip_installs_a_working_command\[git",
    "web/test_chat_page.py",
    "workspace/test_repositories.py",
)


def pytest_collection_modifyitems(items):
    """`make quick` runs the tests that call bridge's functions directly, with no scratch world and so no agent."""
    for item in items:
        if any(re.search(pattern, item.nodeid) for pattern in SLOW):
            item.add_marker("slow")
        if "world" not in item.fixturenames and item.path.parent.name not in ("compat", "demo", "live", "web"):
            item.add_marker("quick")


@pytest.fixture
def world():
    world = World()
    yield world
    world.close()


@pytest.fixture
def plugin(world):
    """A copy of bridge that a test may change or delete."""
    folder = world.folder / "plugin"
    for part in ("bin", "rules", "schemas"):
        shutil.copytree(ROOT / part, folder / part)
    return folder


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty home and environment for this process."""
    for name in list(os.environ):
        if not name.startswith("PYTEST_") and name != "PATH":
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def inside(home, world, monkeypatch):
    """The world, with this process in it: for tests that call the package directly."""
    for name, value in world.env.items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(world.project)
    return world


@pytest.fixture(params=PEERS)
def peer(request):
    return request.param
