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
    "agents/(sessions/test_real_turns|test_unstarted_commands).py",
    "agents/test_deny_read.py::(test_a_writer_cannot_loosen|test_the_snapshots)",
    "cli/test_terminal.py::test_help_leads",
    "test_conformance.py::.*times_out",
    "compat/test_unreadable_records.py",
    r"compat/.*\[0\.3\.0",
    "findings/test_(again|fix).py",
    "handoff/(test_create|test_launcher|test_lanes|evaluation/test_(live|offline)).py",
    "hosts/test_codex_plugin.py::(test_in_the_tui_a_background|test_a_moved_state)",
    "hosts/test_(handoff_circuit|handoff_plugin|loop_skills|running_job|setup_skills).py",
    "test_setups_two_prompts",
    "test_64_jobs_at_once",
    "jobs/test_auto_approver.py::(?!test_its_decisions)",
    "jobs/test_checks.py::(test_a_follow_up_keeps|test_the_loop_s_reviewer)",
    "jobs/test_checks_sandbox.py::(test_checks_that_cannot_run|test_a_build_that_is_older)",
    "jobs/test_(notify|review_gaps|upgrade|worktrees).py",
    "jobs/test_processes.py::(test_with_no_subreaper|test_an_answer_is_kept)",
    "jobs/test_spending.py::test_a_turn_that_ran_out",
    "live/test_live_steps.py",
    "manual/test_examples.py",
    "loop/test_rounds.py::test_a_plan_is_agreed",
    "loop/test_steering.py",
    "proofs/test_(callers|limits).py",
    "pulls/test_posting.py",
    "reviews/test_citing_again.py",
    "reviews/test_targets.py::test_a_resumed_review_of_a_branch",
    "setup/test_consent.py::test_codex_asks_until",
    r"setup/test_(command_on_path|doctor|github_read|reports|run|uninstall|verify).py",
    "ship/test_pull_request.py::test_it_is_opened_once",
    "ship/test_ship.py::(?!test_one_sentence|test_only_a_person)",
    "system/test_installation.py::(?!test_pip_installs)",
    "team/(board/test_watch|chat/test_archives).py",
    "team/gate/test_push.py::(test_a_gate_that_husky|test_an_agent_stays|test_a_commit_that_both)",
    "team/gate/test_turn.py::(test_the_setting_peer|test_a_deep_review)",
    r"test_pip_installs_a_working_command\[git",
    r"web/test_\w+_page.py::(?!test_the_diff_beside|test_a_proven|test_posts_are|test_jobs_are_told|test_each_kind)",
    "web/test_next_steps.py",
    "workspace/test_repositories.py",
    "workspace/test_writing.py::test_a_large_file",
)


def pytest_collection_modifyitems(items):
    """`make quick` runs the tests that call bridge's functions directly, with no scratch world and so no agent."""
    for item in items:
        if any(re.search(pattern, item.nodeid) for pattern in SLOW):
            item.add_marker("slow")
        if "world" not in item.fixturenames and item.path.parent.name not in ("compat", "demo", "live", "web"):
            item.add_marker("quick")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """A failure that quotes a file name which is not UTF-8 would end a parallel run, with every report lost."""
    report = yield
    if (
        report.failed
        and (text := report.longreprtext.encode(errors="backslashreplace").decode()) != report.longreprtext
    ):
        report.longrepr = text
    return report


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
