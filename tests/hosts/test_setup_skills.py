"""Setup from inside the real hosts."""

import json
import re

import pytest

from tests.support.model import texts
from tests.support.plugin import install_plugin, mcp_call, tool_result
from tests.support.setup import User
from tests.support.terminal import Terminal, skip_first_run_dialogs
from tests.support.world import eventually

DONE = {"text": "Reported."}


def apply_the_plan(body):
    """The host's model runs the command that the plan names, once."""
    seen = texts(body["messages"])
    command = re.search(r"for a person's approval: (.*)", seen)
    return {"shell": command[1]} if command and body.get("tools") and "tool_use" not in seen else DONE


@pytest.mark.parametrize("allowed", [[], ["--allowedTools", "Bash"]])
def test_claudes_skill_plans_unasked_but_never_applies_unasked(world, allowed):
    install_plugin(world, "claude")
    world.model.script("claude", apply_the_plan)
    result = world.execute("claude", "-p", "--output-format", "json", *allowed, "--", "/bridge:setup live=skip")
    assert "Install bridge in Codex" in world.model.saw("claude", 0)
    assert "setup --apply" in result["permission_denials"][0]["tool_input"]["command"]
    assert "bridge" not in world.read(world.home / ".codex/config.toml")


def test_claudes_permission_prompt_approves_and_the_rules_then_spare_only_reading(world):
    user = User(world)
    install_plugin(world, "claude")
    skip_first_run_dialogs(world)
    world.model.script("claude", apply_the_plan)
    terminal = Terminal(world, "claude", "/bridge:setup live=skip")
    terminal.expect("Do you want to proceed?")
    terminal.choose(1)
    terminal.expect("Reported.")
    assert 'plugins."bridge@bridge"' in user.codex_config.read_text()
    commands = [f'"{user.bridgectl}" {words}' for words in ("status", "log 0 --follow", "advise Hi", "consent revoke")]
    world.model.script("claude", *({"shell": command} for command in commands), DONE)
    denials = world.execute("claude", "-p", "--output-format", "json", "Look")["permission_denials"]
    assert [denial["tool_input"]["command"] for denial in denials] == commands[2:]


def test_in_codex_the_user_approves_in_a_form_that_shows_the_whole_plan(world):
    user = User(world)
    install_plugin(world, "codex")
    skip_first_run_dialogs(world)
    question = mcp_call("ask_user", decision="Next step", question="What now?", choices=["stop", "review"])
    results = []

    def model(body):
        if "<skill>" not in texts(body["input"]):  # the TUI also asks for a title
            return DONE
        if any(item["type"] == "function_call_output" for item in body["input"]):
            results.append(tool_result(body))
        return [mcp_call("bridge_setup", live="skip"), question, DONE][len(results)]

    world.model.script("codex", model)
    terminal = Terminal(world, "codex", "--no-daemon", "$bridge:setup live=skip")
    screen = terminal.expect("Go ahead?")
    assert all(text in screen for text in ("1. Add the handoff skill", "plugin install bridge@bridge", "usage *)"))
    terminal.choose(2)
    terminal.expect("What now?")
    (result,) = results
    assert (result["status"], result["level"], result["target"]) == ("ready", "workspace-ready", "claude")
    assert json.loads(user.claude_settings.read_text())["enabledPlugins"] == {"bridge@bridge": True}
    terminal.choose(2)
    assert eventually(lambda: results[1:])[0]["answer"] == "review"
