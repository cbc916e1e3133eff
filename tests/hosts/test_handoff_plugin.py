"""Handoff from and into the hosts, with the plugin loaded."""

import json
import re
import shutil
from string import Template

from tests.support.natives import Natives, in_terminal
from tests.support.world import BRIDGECTL, ROOT

PLUGIN = ("--plugin-dir", ROOT)


def skill_command(text, target):
    """The command that a skill shows, as its model would fill it in."""
    return re.search(r"```\n(.*?)\n```", text, re.DOTALL)[1].replace("AGENT", target)


def test_claudes_skill_hands_off_unasked_and_its_hook_delivers_once(world):
    natives = Natives(world)
    skill = (
        (ROOT / "skills" / "claude" / "handoff" / "SKILL.md").read_text().replace("${CLAUDE_PLUGIN_ROOT}", str(ROOT))
    )
    natives.queued["claude"].append({"shell": skill_command(skill, "grok")})
    ran = json.loads(
        world.execute("claude", "-p", "--output-format=json", *PLUGIN, "--", "/bridge:handoff grok and hurry").stdout
    )
    assert f"{BRIDGECTL} open grok" in natives.saw("claude")
    delta = natives.deliver("grok")
    assert "User, to Claude Code:\n> and hurry" in delta
    assert delta.count("Each choice that was made") == 1

    shared = Template((ROOT / "rules" / "skills" / "bridge-handoff.md").read_text()).substitute(command=BRIDGECTL)
    natives.say("grok", "The colour is teal. " + "😀" * 20_000, {"shell": skill_command(shared, "claude")})
    natives.say("claude", "an unrelated session", flags=PLUGIN)
    assert "teal" not in natives.saw("claude")
    natives.sessions["claude"] = ran["session_id"]
    for _ in range(2):
        natives.say("claude", "go on", flags=PLUGIN)
        assert natives.saw("claude").count("The colour is teal") == 1
        assert "## Next" in natives.saw("claude").partition("The colour is teal")[2]
    assert not world.run("status")["pending_handoffs"]


def test_codexs_skill_hands_off_from_its_sandbox_to_a_new_claude_session(world):
    natives = Natives(world)
    copy = world.folder / "plugin"
    ignored = shutil.ignore_patterns(".git", "tests", "docs", "*cache*")
    shutil.copytree(ROOT, copy, ignore=ignored)
    for step in (("marketplace", "add", copy), ("add", "bridge@bridge")):
        assert world.execute("codex", "plugin", *step).returncode == 0
    natives.say("codex", "The port is 8123")
    given = {"to": "claude", "summary": "Half done", "decisions": ["Use bcrypt"], "next": "Test it"}
    natives.say(
        "codex", "$bridge:handoff claude", {"tool": "bridge_handoff", "namespace": "mcp__bridge", "input": given}
    )
    assert "bridgectl open --workspace" in natives.saw("codex")

    session = natives.say("claude", "go on", flags=PLUGIN)
    for expected in ("User, to Codex:\n> The port is 8123", "> Half done", "- Codex: Use bcrypt", "> Test it"):
        assert expected in natives.saw("claude")
    assert "bridge:handoff" not in natives.saw("claude").partition("[bridge handoff")[2].partition("## Next")[0]
    assert world.run("lane")["lanes"][0]["links"] == {"codex": natives.sessions["codex"], "claude": session}


def test_a_first_switch_to_codex_uses_its_importer_and_nothing_comes_back(world):
    natives = Natives(world)
    natives.say("claude", "The port is 8123")
    natives.leave("claude", "codex")
    world.program(
        "headless", '#!/bin/sh\n[ "$1" = app-server ] && exec codex "$@"\nexec codex exec "$1" "$2" "$6" </dev/null\n'
    )
    world.configure('codex.executable = "headless"')
    assert in_terminal(world, "open").returncode == 0
    assert (natives.saw("codex").count("8123"), "imported by Codex" in natives.saw("codex")) == (1, True)

    natives.sessions["codex"] = world.run("lane")["lanes"][0]["links"]["codex"]
    natives.say("codex", "The size is 42", {"shell": "echo boom; exit 3"})
    delta = natives.leave("codex", "claude", "--dry-run")["delta"]
    assert [words in delta for words in ("8123", "is 42", "exit code 3: echo boom")] == [False, True, True]

    world.run("lane", "unlink", "codex")
    natives.say("claude", "The colour is teal")
    natives.leave("claude", "codex")
    del natives.sessions["codex"]
    world.program("headless", '#!/bin/sh\n[ "$1" = app-server ] && exec codex "$@"\nexec codex exec "$4" </dev/null\n')
    assert in_terminal(world, "open").returncode == 0
    assert [natives.saw("codex").count(words) for words in ("8123", "teal", "is 42")] == [1, 1, 0]


def test_with_nothing_pending_the_hook_loads_only_the_store_and_writes_nothing(world):
    event = json.dumps({"session_id": "s", "cwd": str(world.project), "source": "startup"})
    hook = world.execute(
        "python", "-S", "-X", "importtime", ROOT / "bin" / "bridge_hook.py", "session-start", "claude", stdin=event
    )
    assert (hook.returncode, hook.stdout, world.state.exists()) == (0, "", False)
    assert set(re.findall(r" bridge\.(\w+)", hook.stderr)) == {"hooks", "store", "system"}
