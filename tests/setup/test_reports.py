"""`config`, `models` and `usage`."""

import json

import pytest

from tests.support.model import answer
from tests.support.setup import NO_KEY, only, subscribe
from tests.support.world import BRIDGECTL


def test_config_names_where_each_value_came_from(world):
    world.configure("max_fix_rounds = 2\n")
    world.write(".bridge.toml", "fix_rounds = 9\nallow_full_access = true\n")
    report = world.run("config")
    found = {key: (row["value"], row["source"]) for key, row in report["settings"].items()}
    assert found["max_fix_rounds"] == (2, report["user_file"])
    assert (found["fix_rounds"], found["allow_full_access"]) == ((2, ".bridge.toml"), (False, "default"))
    assert "may not set allow_full_access" in world.text("config").stdout
    assert world.run("config", cwd=world.home)["project_file"] is None


def test_models_are_each_agents_own_and_cost_no_call(world):
    world.configure('claude.model = "sonnet"')
    peers = world.run("models")["peers"]
    catalogue = json.loads(world.execute("codex", "debug", "models").stdout)["models"]
    assert {m["name"] for m in peers["codex"]["models"]} == {m["slug"] for m in catalogue if m["visibility"] == "list"}
    (default,) = [model for model in peers["claude"]["models"] if model["default"]]
    assert ("sonnet" in default["aliases"], "high" in default["efforts"]) == (True, True)
    assert world.model.requests == {"codex": [], "claude": []}
    only(world, "codex")
    missing = world.text("models", "--peer", "claude")
    assert (missing.returncode, missing.stdout) == (1, "claude: unavailable. Claude Code is not installed.\n")


def test_usage_counts_each_job_once_and_keeps_unknown_apart_from_zero(world):
    world.model.script("codex", answer(), {"status": 401, "body": {}})
    both = world.run("advise", "--peer", "both", "Hi")
    world.run("advise", "--peer", "codex", "Hi")
    report = world.run("usage")
    total = report["total"]
    assert (total["jobs"], total["tokens"], total["cost_usd"]) == (3, both["tokens"], both["cost_usd"])
    assert (total["jobs_without_cost"], total["faults"]) == (2, {"auth": 1})
    assert {(g["peer"], g["cost_usd"] is None) for g in report["groups"]} == {("codex", True), ("claude", False)}
    assert [quota["status"] for quota in report["quota"].values()] == ["unavailable"] * 3
    only(world, "grok")
    assert "at least $" in world.text("usage").stdout
    (elsewhere := world.folder / "elsewhere").mkdir()
    counts = [world.run("usage", *words, cwd=elsewhere)["total"]["jobs"] for words in ([], ["--all"])]
    assert [*counts, world.run("usage", "--days", "0")["total"]["jobs"]] == [0, 3, 0]


CODEX_WINDOW = {"used_percent": 42, "limit_window_seconds": 18000, "reset_after_seconds": 9, "reset_at": 1893456000}
QUOTAS = {
    "codex": {
        "plan_type": "plus",
        "rate_limit": {"allowed": True, "limit_reached": False, "primary_window": CODEX_WINDOW},
    },
    "claude": {"five_hour": {"utilization": 42, "resets_at": "2030-01-01T00:00:00Z"}, "seven_day": None},
}


@pytest.mark.parametrize(("agent", "name"), [("codex", "5 hour"), ("claude", "five hour")])
def test_quota_windows_are_what_the_agent_reports(world, sites, agent, name):
    subscribe(world, agent)
    sites.reply(QUOTAS[agent])
    env = NO_KEY | {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": None, "TZ": "UTC"}
    shown = sites.execute(BRIDGECTL, "usage", "--peer", agent, env=env).stdout
    assert f"{agent}: 42% of the {name} window used, resets 2030-01-01 00:00 UTC" in shown


def test_a_quota_that_the_agent_refuses_is_reported_with_its_reason(world):
    quota = world.run("usage", "--peer", "codex")["quota"]["codex"]
    assert (quota["status"], quota["windows"]) == ("unavailable", [])
    assert quota["reason"].startswith("Codex refused account/rateLimits/read: ")
