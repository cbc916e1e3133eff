"""A plan runs once, unaltered, soon, and only after a person agreed."""

import sqlite3
import time
from contextlib import closing

import pytest

from bridge.setup import approval
from bridge.system.locks import lock
from tests.support.setup import IN_CLAUDE, only


@pytest.fixture
def planned(world, user):
    only(world, "codex")
    return user.setup("live=skip")


def assert_stopped(user, result, reason):
    assert (result.returncode, result["reason"]) == (1, reason)
    assert "bridge" not in user.codex_config.read_text()


def test_a_digest_is_not_consent(world, user, planned):
    digest = planned["plan"]["digest"]
    assert user.setup("--apply", digest, stdin="y\n").returncode == 2
    assert user.setup("--apply", digest, env={"CODEX_THREAD_ID": "t"}).returncode == 2
    assert user.setup("--apply", digest, "target=claude", env=IN_CLAUDE).returncode == 2
    inline = world.execute(user.bridgectl, "inline", "setup", stdin=f"--apply {digest}", env=IN_CLAUDE)
    assert ("not consent" in inline.stdout, "bridge" in user.codex_config.read_text()) == (True, False)
    terminal = user.terminal("setup", "--apply", digest)
    terminal.expect("[y/N]")
    terminal.enter("y")
    assert "Applied: Install bridge in Codex" in terminal.expect("[exit 0]")
    assert user.apply(planned)["reason"] == "replayed"


def test_a_denial_spends_the_plan(user, planned):
    terminal = user.terminal("setup", "--apply", planned["plan"]["digest"])
    terminal.expect("[y/N]")
    terminal.press("Enter")
    assert "Denied" in terminal.expect("[exit 1]")
    assert_stopped(user, user.apply(planned), "replayed")


def test_an_altered_digest_plan_or_key_is_refused(world, user, planned):
    digest = planned["plan"]["digest"]
    for other in (digest[::-1], digest[:12], "' OR 1 --", ""):
        assert_stopped(user, user.setup("--apply", other, env=IN_CLAUDE), "tampered")
    key = world.state / "setup" / "key"
    own = key.read_bytes()
    assert key.stat().st_mode & 0o077 == 0
    key.write_bytes(b"another user's key")
    assert_stopped(user, user.apply(planned), "tampered")
    key.write_bytes(own)
    with closing(sqlite3.connect(world.state / "bridge.db")) as database, database:
        database.execute("UPDATE setup_plans SET body = replace(body, '\"remove\"', '\"list\"')")
    assert_stopped(user, user.apply(planned), "tampered")


def test_a_plan_expires_even_while_the_person_decides(inside, planned, monkeypatch):
    plan = approval.find_plan(planned["plan"]["digest"])
    assert 0 < plan.expires_at - time.time() <= 600
    monkeypatch.setattr(time, "time", lambda: plan.expires_at + 1)
    with pytest.raises(approval.PlanRefused, match="10 minutes old"), approval.using(plan):
        pytest.fail("an expired plan was used")


def test_changed_state_stops_the_plan_for_good(world, user, planned):
    before = user.codex_config.read_text()
    user.codex_config.write_text(f'model = "dearer"\n{before}')
    assert_stopped(user, user.apply(planned), "changed")
    user.codex_config.write_text(before)
    assert_stopped(user, user.apply(planned), "replayed")


def test_one_run_at_a_time_changes_a_target(inside, user, planned):
    with lock(approval.target_lock("codex")):
        assert_stopped(user, user.apply(planned), "busy")
    arguments = (user.bridgectl, "setup", "--apply", planned["plan"]["digest"])
    racers = [inside.spawn(*arguments, env=IN_CLAUDE) for _ in range(3)]
    assert sum("Applied" in racer.communicate()[0] for racer in racers) == 1
