"""`bridgectl open`, with a stand-in where a real agent cannot be made to misbehave."""

import json
import os
import signal

import psutil
import pytest

from tests.support.natives import in_terminal, write_claude_session
from tests.support.terminal import Terminal
from tests.support.world import BRIDGECTL, eventually

ECHO = '#!/bin/sh\necho "$(basename "$0") ran with: $*" | head -n 1\n'
STUBBORN = """#!/usr/bin/env python
import signal, sys, tty
signal.signal(signal.SIGTERM, lambda *_: print("asked to close", flush=True))
signal.signal(signal.SIGINT, lambda *_: print("interrupted", flush=True))
print("\\x1b[?1049h\\x1b[?25l\\x1b[?1003hready", flush=True)
tty.setcbreak(0)
sys.stdin.read(1)
"""


@pytest.mark.parametrize(
    "words",
    [
        ["claude", "--resume", "x"],
        ["claude", "--model", "m", "--session-id=x"],
        ["codex", "-C/elsewhere"],
        ["codex", "exec"],
        ["grok", "-c"],
        ["opencode", "--fork"],
        ["claude", "--verbose", "--", "a prompt"],
    ],
)
def test_flags_that_would_break_the_link_are_refused(world, words):
    result = world.run("open", "--dry-run", *words)
    assert result.returncode == 2
    only_flags = words[1].startswith("-") and "--" not in words
    assert ("linked session" if only_flags else "no prompt or subcommand") in result["error"]


def test_only_flags_that_loosen_permissions_are_named_so(world):
    flags = ["-s", "read-only", "-c", "model=x", "-anever", "--config=sandbox_mode=danger-full-access", "-m", "x"]
    planned = world.run("open", "--dry-run", "codex", *flags)
    assert planned["flags"] == flags
    assert planned["loosening"] == ["-a never", "--config sandbox_mode=danger-full-access"]


def test_saved_flags_need_a_person_and_are_announced_at_each_launch(world):
    world.program("claude", ECHO)
    save = ("open", "--save", "claude", "--dangerously-skip-permissions")
    assert "needs a terminal" in world.run(*save)["error"]
    assert in_terminal(world, *save, typed="n\n").returncode == 1
    assert world.run("lane")["lanes"][0]["flags"] == {}
    assert in_terminal(world, *save, typed="y\n").returncode == 0
    assert "saved flags: --dangerously-skip-permissions" in world.text("lane").stdout

    shown = in_terminal(world, "open", "claude", "--model", "opus").stdout
    assert "loosen Claude Code's permissions: --dangerously-skip-permissions" in shown
    assert "--dangerously-skip-permissions --model opus" in shown.partition("ran with")[2]
    assert "dangerously" not in in_terminal(world, "open", "--save", "claude").stdout


def test_a_cmd_launcher_is_given_no_text_of_a_conversation(world):
    session, _ = write_claude_session(world, ['" & calc'])
    made = world.run("handoff", "grok", "--from", "claude", "--session", session)
    world.configure(f'grok.executable = "{world.program("grok.cmd", ECHO)}"')
    shown = in_terminal(world, "open").stdout
    assert f"checkpoints/{made['handoff_id']}.md" in shown
    assert "calc" not in shown


def test_the_launcher_waits_for_the_turn_and_for_a_child_that_will_not_close(world):
    world.program("claude", STUBBORN)
    world.program("grok", ECHO + "stty -a; sleep 600\n")
    terminal = Terminal(world, "sh", "-c", f"trap : INT; {BRIDGECTL} open claude")
    terminal.expect("ready")
    assert "open in the lane main already" in in_terminal(world, "open", "claude").stdout
    terminal.press("C-c")
    terminal.expect("interrupted")

    session, log = write_claude_session(world, ["in mid-turn"])
    assert world.run("handoff", "grok", "--from", "claude", "--session", session)["switches"]
    world.execute("sleep", "3")
    assert "asked to close" not in terminal.screen()
    row = json.loads(log.read_text())
    with open(log, "a") as rows:
        print(
            json.dumps(row | {"parentUuid": row["uuid"], "uuid": "end", "type": "system", "subtype": "turn_duration"}),
            file=rows,
        )
    terminal.expect("asked to close")
    assert "grok ran" not in terminal.expect("has not closed")

    terminal.press("q")
    assert "-icanon" not in terminal.expect("icanon")
    assert terminal.tmux("display", "-p", "#{alternate_on}#{cursor_flag}#{mouse_any_flag}").strip() == "010"


def test_a_launcher_that_is_terminated_closes_its_child_and_leaves_the_handoff_pending(world):
    world.program("grok", "#!/bin/sh\necho ready; exec sleep 600\n")
    world.run("handoff", "grok", "--from", "claude", "--session", write_claude_session(world, ["a fact"])[0])
    terminal = Terminal(world, BRIDGECTL, "open")
    terminal.expect("ready")
    child = eventually(lambda: [process for process in world.processes() if process.name() == "sleep"])[0]
    os.kill(child.ppid(), signal.SIGTERM)
    terminal.expect("[exit 130]")
    assert not psutil.pid_exists(child.pid)
    assert world.run("open", "--dry-run")["handoff_id"]


def test_a_handoff_goes_to_the_lane_of_the_launcher_that_runs_even_with_a_stale_variable(world):
    world.run("lane", "new", "side")
    world.run("lane", "switch", "main")
    world.program("claude", "#!/bin/sh\necho ready; exec sleep 600\n")
    Terminal(world, BRIDGECTL, "open", "--lane", "side", "claude").expect("ready")
    env = {"CLAUDE_CODE_SESSION_ID": write_claude_session(world, ["a fact"])[0]}
    lanes = [
        world.run("handoff", "grok", "--dry-run", env=env | {"BRIDGE_LANE": name})["lane"]
        for name in (None, "side", "main")
    ]
    assert lanes == ["main", "side", "side"]


def test_a_session_that_the_agent_named_itself_is_linked_only_on_a_yes(world, natives):
    world.program("headless", "#!/bin/sh\ncodex exec hello </dev/null\n")
    world.configure('codex.executable = "headless"')
    terminal = Terminal(world, BRIDGECTL, "open", "codex")
    terminal.expect("Link it?")
    assert world.run("lane")["lanes"][0]["links"] == {}
    terminal.press("y", "Enter")
    terminal.expect("[exit 0]")
    assert world.run("open", "--dry-run")["session_id"] == world.run("lane")["lanes"][0]["links"]["codex"]
