"""The command line: bad input, settings, output."""

import json
import sqlite3
from contextlib import closing

import pytest

from bridge.cli.commands import COMMANDS
from tests.support.model import answer, finding
from tests.support.stand_in import stand_in
from tests.support.terminal import Terminal
from tests.support.world import BRIDGECTL

WRONG_CALLS = {
    "no command 'advize'": ["advize"],
    "needs a task": ["advise", "  "],
    "invalid choice": ["advise", "--peer", "gemini", "Hi"],
    "Unrecognized arguments": ["advise", "--staged", "Hi"],
    "more than one way": ["advise", "--task", "a", "b"],
    "Cannot read": ["advise", "--task-file", "nowhere"],
    "above 0": ["advise", "--timeout-seconds", "nan", "Hi"],
    "ceiling": ["advise", "--timeout-seconds", "99999", "Hi"],
    "negative": ["implement", "--fix-rounds", "-1", "Hi"],
    "a model's name": ["advise", "--model=--oss", "Hi"],
    "a UUID": ["advise", "--session-id", "last", "Hi"],
    "is empty": ["advise", "--resume", "", "Hi"],
    "exclude each other": ["review", "--staged", "--commit", "HEAD"],
    "Add --worktree": ["implement", "--start-point", "HEAD", "Hi"],
    "not a commit": ["implement", "--worktree", "--start-point", "nope", "Hi"],
    "not both": ["advise", "--peer", "both", "--model", "m", "Hi"],
    "no cap": ["advise", "--peer", "codex", "--max-turns", "2", "Hi"],
    "not a folder": ["advise", "--workspace", "app.py", "Hi"],
    "not valid UTF-8": ["advise", "caf\udce9"],
}


@pytest.mark.parametrize("cause", WRONG_CALLS)
def test_a_wrong_call_exits_2_with_its_cause_and_starts_nothing(world, cause):
    result = world.run(*WRONG_CALLS[cause])
    assert (result.returncode, result["status"]) == (2, "error")
    assert cause in result["error"]
    assert world.run("status")["jobs"] == []


def test_folders_that_are_never_a_workspace(world):
    folders = [world.home / name for name in (".ssh", ".codex", ".claude/projects", ".aws/x", ".config/bridge")]
    for folder in folders:
        folder.mkdir(parents=True, exist_ok=True)
    (world.folder / "innocent").symlink_to(world.home / ".ssh")
    for folder in ("/", "/etc", world.home, world.folder, world.folder / "innocent", BRIDGECTL.parent, *folders):
        assert "cannot be a workspace" in world.run("advise", "--workspace", folder, "Hi")["error"]
    assert "BRIDGE_HOME" in world.run("advise", "Hi", env={"BRIDGE_HOME": str(world.project / "state")})["error"]


@pytest.mark.parametrize(("inherited", "given"), [("1", "0"), ("0", "1"), ("nonsense", "0"), ("-1", "0")])
def test_a_nested_call_is_refused(world, inherited, given):
    result = world.run("advise", "--depth", given, "Hi", env={"CC_CODEX_BRIDGE_DEPTH": inherited})
    assert (result.returncode, result["status"], result["fault"]) == (1, "refused", "recursion-depth")
    assert not world.state.exists()


def test_a_call_inside_the_host_s_sandbox_fails_at_once_and_names_the_way_out(world):
    result = world.execute("codex", "sandbox", "-P", ":workspace", "--", BRIDGECTL, "advise", "--json", "Hi")
    assert (result["fault"], "$bridge" in result["remedy"]) == ("sandbox-unavailable", True)


def test_the_default_peer_is_the_other_agent_then_the_setting_then_the_one_installed(world):
    world.configure('peer = "claude"')
    assert world.run("advise", "Hi", env={"CLAUDECODE": "1"})["peer"] == "codex"
    assert world.run("advise", "Hi")["peer"] == "claude"
    world.configure('codex.executable = "not-there"')
    assert world.run("advise", "Hi")["peer"] == "claude"


def test_a_task_file_as_people_save_it(world):
    stand_in(world, "start(); finish(prompt.split('# Task\\n')[1].split('\\n\\n# Answer')[0])")
    saved = world.write("task.txt", "\ufeffFirst\r\nZwei ü")
    assert world.run("advise", "--task-file", saved)["verdict"] == "First\nZwei ü"
    assert world.run("advise", "--task-file", "-", stdin="From stdin")["verdict"] == "From stdin"
    for content, cause in (("Hi".encode("utf-16"), "UTF-8"), (b"caf\xe9", "UTF-8"), (b"x" * (2**19 + 1), "512 KiB")):
        assert cause in world.run("advise", "--task-file", world.write("task.txt", content))["error"]
    assert "512 KiB" in world.run("advise", "--task-file", "/dev/zero")["error"]


def test_a_project_sets_budgets_within_the_user_s_ceilings_and_names_no_program(world):
    stand_in(world, "start(); finish(prompt.split('Budget: ')[1][:16])")
    world.configure('max_timeout_seconds = 50\nmax_effort = "low"')
    lines = [
        'worktree_setup = "x"',
        "[advise]",
        "timeout_seconds = 900",
        "[codex]",
        'model = "m"',
        'executable = "./x"',
    ]
    world.write(".bridge.toml", "\ufeff" + "\r\n".join(lines))
    result = world.run("advise", "Hi")
    assert (result["verdict"], result["model"], result["effort"]) == ("about 50 seconds", "m", "low")
    assert len(result["warnings"]) == 3


def test_the_user_s_ceiling_also_holds_for_a_default_budget(world):
    stand_in(world, "start(); finish(prompt.split('Budget: ')[1][:16])")
    world.configure("max_timeout_seconds = 50")
    assert world.run("advise", "Hi")["verdict"] == "about 50 seconds"


@pytest.mark.parametrize(
    ("settings", "cause"),
    [("readonly = true", "Did you mean read_only"), ('read_only = "yes"', "true or false"), ("peer = ", "line 1")],
)
def test_a_mistake_in_the_settings_is_named(world, settings, cause):
    world.configure(settings + "\n")
    assert cause in world.run("advise", "Hi")["error"]


def test_the_read_only_switch_refuses_writes(world):
    world.configure("read_only = true")
    assert "read-only" in world.run("implement", "Hi")["error"]


def test_the_text_is_readable_and_a_peer_cannot_steer_the_terminal(world):
    found = finding("Wrong \x1b]0;title\x07", path="app.py", line=2, quote="a - b")
    world.model.script("codex", answer("Bad \x1b[2J\r\u202e", "partial", findings=[found], remaining=["the tests"]))
    text = world.text("advise", "--peer", "codex", "Hi \x1b[31m").stdout
    assert all(part in text for part in ("partial: Bad \\x1b[2J", "app.py:2", "the tests"))
    assert "1,200 in (200 cached), 34 out" in text.splitlines()[-1]
    job = text.split()[-1]
    shown = text + "".join(world.text(*words).stdout for words in (["status"], ["status", job], ["log", job]))
    assert not set(shown) & set("\x1b\x07\u202e")


@pytest.mark.parametrize("no_colour", [None, "1"])
def test_a_terminal_shows_progress_and_colour_unless_told_not_to(world, no_colour):
    working = "emit(type='item.started', item=dict(type='command_execution', command='make test'))"
    stand_in(world, f"start(); {working}\nwhile not os.path.exists('go'): time.sleep(0.05)\nfinish()")
    terminal = Terminal(world, BRIDGECTL, "advise", "Hi", env={"NO_COLOR": no_colour})
    terminal.expect("command: make test")
    world.write("go", "")
    assert "make test" not in terminal.expect("[exit 0]")
    assert ("\x1b[32m" in terminal.screen("-e")) == (not no_colour)


def test_help_leads_with_the_verbs_and_every_command_has_its_own(world):
    assert [line.split()[0] for line in world.text("--help").stdout.splitlines()[3:6]] == [
        "advise",
        "review",
        "implement",
    ]
    assert world.text("--version").stdout.startswith("bridgectl 0.")
    for command in COMMANDS:
        assert world.text(command, "--help").stdout.startswith(f"usage: bridgectl {command}")


@pytest.mark.parametrize("damage", [b"", b"not a database" * 100])
def test_a_damaged_database_is_reported_and_kept(world, damage):
    database = world.write(world.state / "bridge.db", damage)
    for call in (["status"], ["advise", "Hi"]):
        result = world.run(*call)
        assert (result.returncode, "damaged" in result["error"]) == (1, True)
    assert database.read_bytes() == damage


def test_the_state_is_private_at_format_2_and_a_newer_format_is_refused(world):
    stand_in(world)
    world.run("advise", "Hi")
    assert world.state.stat().st_mode & 0o777 == 0o700
    with closing(sqlite3.connect(world.state / "bridge.db")) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (2,)
        database.execute("PRAGMA user_version = 3")
    assert "Upgrade bridge" in json.loads(world.run("status").stdout)["error"]
