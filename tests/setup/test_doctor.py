"""The checklist, on the real programs."""

import json
import sys

import pytest

from tests.support.setup import NO_KEY, check, only, subscribe, wrap
from tests.support.world import BRIDGECTL, CLAUDE_KEY


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_ready_machine_passes_and_nothing_is_changed_or_called(world):
    project, config = files_in(world.project), world.read(world.home / ".codex/config.toml")
    (placeholder := world.folder / "tmp" / ".git").mkdir(parents=True)  # as Codex's sandbox leaves one
    result = world.run("doctor", env={"TMPDIR": str(placeholder.parent)})
    assert list(placeholder.iterdir()) == []
    assert (result.returncode, result["level"], result["inference"]) == (0, "host-authenticated", "unverified")
    for agent in ("codex", "claude"):
        assert [check(result, name, agent)["grade"] for name in ("program", "flags", "sandbox", "login")] == ["ok"] * 4
    assert world.model.requests == {"codex": [], "claude": []}
    assert (files_in(world.project), world.read(world.home / ".codex/config.toml")) == (project, config)
    assert not any(path.exists() for path in (world.state, world.home / ".claude/settings.json"))
    assert CLAUDE_KEY not in result.stdout


def test_a_missing_agent_gets_the_official_instruction_and_counts_only_as_the_target(world):
    only(world, "codex")
    result = world.run("doctor")
    assert (result["ready"], check(result, "program", "claude")["grade"]) == (True, "warning")
    result = world.run("setup", "target=claude")
    assert (result.returncode, result["status"], result["level"], result["plan"]) == (1, "not-ready", None, None)
    assert "npm install -g @anthropic-ai/claude-code" in result["next"][0]


def test_logged_out_is_static_and_authenticate_hands_the_login_to_the_user(world, peer):
    only(world, peer)
    world.write(world.home / ".codex/config.toml", "")
    result = world.run("setup", "action=authenticate", env=NO_KEY)
    assert (result.returncode, result["level"], result["plan"]) == (1, "static", None)
    assert " login` in your own terminal" in result["next"][0]
    subscribe(world, peer)
    result = world.run("setup", "action=authenticate", env=NO_KEY)
    assert (result.returncode, result["level"]) == (0, "host-authenticated")
    assert "subscription" in check(result, "login")["detail"]


def test_a_key_beside_a_subscription_is_named_and_a_setting_drops_it(world, peer):
    only(world, peer)
    world.write(world.home / ".codex/config.toml", "")
    subscribe(world, peer)
    keys = {"CODEX_API_KEY": "dummy-codex-key"}
    result = world.run("doctor", env=keys)
    assert "billed to the API key in" in check(result, "billing")["detail"]
    assert (result["level"], "dummy-" in result.stdout) == ("host-authenticated", False)
    with open(world.home / ".config/bridge/config.toml", "a") as settings:
        settings.write(f"{peer}.use_api_key = false\n")
    assert check(world.run("doctor", env=keys), "login")["detail"].endswith("subscription")


@pytest.mark.parametrize(
    ("config", "grade", "said"),
    [
        ('openai_base_url = "http://127.0.0.1:1/v1"', "warning", "may not need"),
        ('model_provider = "p"\n[model_providers.p]\nname = "p"\nenv_key = "P_KEY"', "fault", "needs P_KEY"),
    ],
)
def test_a_provider_of_ones_own_is_not_taken_for_a_missing_login(world, config, grade, said):
    only(world, "codex")
    world.write(world.home / ".codex/config.toml", config)
    login = check(world.run("doctor"), "login")
    assert (login["grade"], said in login["detail"]) == (grade, True)


def test_another_version_warns_and_a_rejected_flag_is_a_fault(world, peer):
    only(world, peer)
    wrap(world, peer, 'case "$1" in --version) echo 99.0.0; exit;; exec|-p) set -- "$@" --gone;; esac')
    result = world.run("doctor")
    assert "99.0.0 is newer than the tested" in check(result, "program", peer)["detail"]
    assert (check(result, "flags")["grade"], "--gone" in check(result, "flags")["detail"]) == ("fault", True)
    assert (result.returncode, result["level"]) == (1, None)


@pytest.mark.skipif(sys.platform != "linux", reason="bubblewrap is Linux's")
def test_a_sandbox_that_does_not_start_stops_codex_and_limits_claude(world):
    world.program("bwrap", "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1\n")
    wrap(world, "codex", '[ "$1" = sandbox ] && exec bwrap')
    result = world.run("doctor", "--target", "codex")
    found = [check(result, "sandbox", agent) for agent in ("codex", "claude")]
    assert [(c["grade"], "No permissions" in c["detail"]) for c in found] == [("fault", True), ("warning", True)]


def test_missing_packages_are_reported_and_not_installed(world):
    only(world, "codex")
    assert world.execute(sys.executable, "-m", "venv", "--without-pip", world.folder / "bare").returncode == 0
    result = world.run("doctor", env={"BRIDGE_PYTHON": str(world.folder / "bare/bin/python")})
    assert (result.returncode, check(result, "packages")["grade"], result.stderr) == (1, "fault", "")
    assert not (world.home / ".cache" / "bridge").exists()


@pytest.mark.parametrize(
    ("path", "content", "name", "said"),
    [
        (".config/bridge/config.toml", "peer = ", "settings", "not valid TOML"),
        (".local/state/bridge/bridge.db", "rubbish" * 100, "state", "is damaged"),
        (".local/state", "a file", "state", "not a folder"),
        (".codex/config.toml", "model = ", "program", "not valid TOML"),
        (".codex/config.toml", "model_providers = 3", "program", "shape that bridge does not know"),
    ],
)
def test_a_damaged_file_is_one_line_of_the_checklist_and_is_kept(world, path, content, name, said):
    only(world, "codex")
    world.write(world.home / path, content)
    result = world.run("setup")
    assert (result.returncode, result["plan"], said in check(result, name)["detail"]) == (1, None, True)
    assert world.read(world.home / path) == content


def test_a_damaged_plugin_is_named(user):
    only(user.world, "codex")
    (user.plugin / ".codex-mcp.json").write_text("{")
    (user.plugin / "bin/bridge_mcp.py").unlink()
    assert check(user.setup("action=check"), "files")["detail"].endswith("bin/bridge_mcp.py, .codex-mcp.json")


@pytest.mark.parametrize("variable", ["CC_CODEX_BRIDGE_DEPTH", "SANDBOX_RUNTIME"])
def test_delegated_or_sandboxed_work_gets_no_plan(world, variable):
    only(world, "codex")
    result = world.run("setup", env={variable: "1"})
    assert (check(result, "caller")["grade"], result["plan"]) == ("fault", None)


def test_recent_faults_and_unreadable_sessions_are_warnings(world):
    only(world, "claude")
    world.model.script("claude", {"status": 404, "body": {"error": {"type": "not_found_error", "message": "model"}}})
    failed = world.run("advise", "Hi")
    (session,) = world.home.glob(".claude/projects/*/*.jsonl")
    rows = [json.loads(line) | {"type": "new-kind"} for line in session.read_text().splitlines()]
    typed = "".join(json.dumps(row | {"entrypoint": "cli"}) + "\n" for row in rows)
    world.write(session.with_name("00000000-0000-4000-8000-000000000000.jsonl"), typed)
    session.unlink()
    result = world.execute(BRIDGECTL, "doctor")
    assert f"1 with fault {failed['fault']}" in result.stdout
    assert f"bridgectl result {failed['job_id']}" in result.stdout
    assert ("A handoff from claude would lack its context" in result.stdout, result.returncode) == (True, 0)


@pytest.mark.parametrize(
    "words",
    ["action=bogus", "colour=red", "check", "live=", "action=verify-live live=skip", "--live skip live=required"],
)
def test_a_wrong_option_is_a_wrong_call(world, words):
    result = world.run("setup", *words.split())
    assert (result.returncode, result["status"], world.state.exists()) == (2, "error", False)
