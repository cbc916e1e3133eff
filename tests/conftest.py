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
# A suite that is started in the background or by nohup ignores these, and so would every process that a test signals.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)  # unlike SIG_IGN, a handler is not inherited
# What CI has no time for, and `make slow` runs. Each is a pattern for a test's id.
SLOW = (
    r"agents/test_opencode.py::(?!test_nothing_is_written)",
    r"agents/test_\w+.py::\w+\[.*opencode",
    r"agents/test_(commands|lost_history|opencode_settings|providers|request_size|saved_sessions).py",
    "test_conformance.py::.*times_out",
    "compat/test_unreadable_records.py",
    r"compat/.*\[0\.3\.0",
    "findings/test_(again|fix).py",
    "handoff/(test_create|test_launcher|test_lanes|evaluation/test_offline).py",
    "hosts/test_handoff_(circuit|plugin).py",
    "hosts/test_running_job.py",
    "hosts/test_setup_skills.py",
    "test_setups_two_prompts",
    "test_64_jobs_at_once",
    "jobs/test_auto_approver.py::(?!test_its_decisions)",
    "jobs/test_(review_gaps|upgrade|worktrees).py",
    "live/test_live_steps.py",
    "manual/test_examples.py",
    "loop/test_steering.py::(?!test_every_note)",
    "proofs/test_(callers|limits).py",
    "pulls/test_posting.py",
    "reviews/test_citing_again.py",
    r"setup/test_(command_on_path|doctor|github_read|run|uninstall|verify).py",
    "ship/test_ship.py::(?!test_one_sentence|test_only_a_person|test_high_risk)",
    "system/test_installation.py::(?!test_pip_installs)",
    r"test_pip_installs_a_working_command\[git",
    r"web/test_\w+_page.py::(?!test_the_diff_beside|test_a_proven|test_posts_are|test_jobs_are_told|test_each_kind)",
    "web/test_next_steps.py",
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
