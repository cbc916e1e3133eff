"""Outside adapters: the manual's own example works, and each way of breaking it turns off only itself."""

import json
import re
import subprocess
import sys
import time

import pytest

from bridge.agents.outside import adapter_for, process
from bridge.agents.registry import AGENTS, title
from bridge.agents.usable import why_off
from bridge.setup.adapters.conformance import check_adapter
from bridge.system.errors import BridgeError
from bridge.workspace.root import credential_places
from bridge.workspace.settings import load_settings
from tests.support.natives import in_terminal, write_claude_session
from tests.support.rpc import Rpc, codex_meta
from tests.support.world import ROOT

EXAMPLE = re.search(r"```python\n(.*?)```", (ROOT / "docs/reference/adapters.md").read_text(), re.DOTALL)[1]
PROGRAM = f"""#!{sys.executable}
import json, os, sys, time
with open(os.path.expanduser(f"~/.notes/{{sys.argv[2]}}.jsonl"), "a") as log:
    print(json.dumps({{"role": "user", "time": time.time(), "text": sys.argv[-1]}}), file=log)
"""


@pytest.fixture(autouse=True)
def _no_adapter_is_remembered():
    yield
    adapter_for.cache_clear()


def install(home, project, change="", settings='adapters.notes = "~/notes.py"'):
    """The example with `change` after it, and one session of its agent."""
    said = [("user", "Never touch production"), ("model", "Understood"), ("user", "Go on"), ("model", "Done")]
    rows = [{"role": role, "time": time.time() + n / 100, "text": text} for n, (role, text) in enumerate(said)]
    files = {
        "notes.py": f"{EXAMPLE}\n{change}\n",
        ".notes/one.jsonl": "".join(json.dumps(row) + "\n" for row in [{"cwd": str(project)}, *rows]),
        ".config/bridge/config.toml": settings,
    }
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)


def failures(home):
    results = check_adapter("notes", load_settings(), home / "project", gives_prompt=True)
    return {result.member: result.detail for result in results if result.state == "failed"}


def test_the_manuals_example_hands_off_both_ways(world):
    install(world.home, world.project, settings='adapters.notes = "~/notes.py"\nnotes.executable = "my-notes"')
    world.program("my-notes", PROGRAM)
    checked = world.run("adapters")
    assert (checked.returncode, checked["adapters"][0]["state"]) == (0, "passed")
    left = world.run("handoff", "codex", env={"NOTES_SESSION": "one"})
    assert (left["from"], left["entries"]) == ("notes", 4)
    session, _ = write_claude_session(world, ["Use tabs", "I will"])
    assert world.run("handoff", "notes", "--from", "claude", "--session", session)["state"] == "pending"
    assert "out of the linked session" in world.run("open", "notes", "--session", "x")["error"]
    assert in_terminal(world, "open", "notes").returncode == 0
    assert "Use tabs" in (world.home / ".notes/one.jsonl").read_text()
    assert [handoff["to"] for handoff in world.run("status")["pending_handoffs"]] == ["codex"]


def test_an_entry_point_is_loaded_only_once_it_is_named(home, monkeypatch):
    install(home, home / "project", settings="")
    (home / "n-1.dist-info").mkdir()
    (home / "n-1.dist-info/METADATA").write_text("Name: n\nVersion: 1\n")
    (home / "n-1.dist-info/entry_points.txt").write_text("[bridge.adapters]\nmy-notes = notes\n")
    monkeypatch.setenv("PYTHONPATH", str(home))
    assert "notes" not in AGENTS
    install(home, home / "project", settings='adapters.notes = "my-notes"')
    assert (title("notes"), failures(home)) == ("Notes", {})
    assert home / ".notes" in credential_places()


def test_a_project_cannot_name_an_adapter(home):
    install(home, home / "project", settings="")
    (home / ".bridge.toml").write_text('adapters.notes = "~/notes.py"')
    settings = load_settings(home)
    assert (settings.adapters, "notes" in AGENTS) == ({}, False)
    assert "may not set adapters" in settings.warnings[0]


@pytest.mark.parametrize(
    ("change", "member", "reason"),
    [
        ("raise ValueError('no')", "AGENT", "raised ValueError: no ("),
        ("def (", "AGENT", "raised SyntaxError"),
        ("raise SystemExit(0)", "AGENT", "raised SystemExit"),
        ("os._exit(7)", "AGENT", "ended its process, with code 7"),
        ("input()", "AGENT", "raised EOFError"),
        ("print('hello', end='')", "AGENT", "printed 'hello' to stdout"),
        ("CONTRACT = 2", "AGENT", "needs contract 2"),
        ("del AGENT", "AGENT", "in place of an Agent"),
        ("AGENT = AGENT._replace(name='codex')", "AGENT", "'codex' in place of the name 'notes'"),
        ("AGENT = AGENT._replace(load_peer=print)", "AGENT", "set Agent.load_peer"),
        ("del Sessions.origin", "AGENT", "without origin"),
        ("Sessions.FLAGS = FlagRules('--session', {})", "AGENT", "a tuple of flags"),
        ("Sessions.calling_session = lambda _: 1", "calling_session", "gave 1"),
        ("Sessions.sessions_in = lambda *_: ['one']", "sessions_in", "in place of a SavedSession"),
        ("Sessions.entries = lambda *_: os.system('echo child') or []", "entries", "printed 'child'"),
        ("Sessions.entries = lambda *_: [SessionEntry(EntryKind.PROMPT, 1.8e12)]", "entries", "seconds since 1970"),
        ("Sessions.entries = lambda *_: (1 / 0 for _ in 'x')", "entries", "raised ZeroDivisionError"),
        ("Sessions.prepare = lambda *_: 'notes --session'", "prepare", "a list of the program"),
    ],
)
def test_a_broken_adapter_is_off_and_says_why(home, capfd, change, member, reason):
    install(home, home / "project", change)
    (failed, detail), *others = failures(home).items()
    assert (failed, others) == (member, [])
    assert reason in detail
    assert why_off("notes", load_settings()).cause == detail
    assert capfd.readouterr() == ("", "")


def test_an_adapter_that_hangs_is_ended(home, monkeypatch):
    install(home, home / "project", "Sessions.find = lambda *_: __import__('time').sleep(600)")
    sessions = AGENTS["notes"].sessions
    monkeypatch.setattr(process, "ANSWER_SECONDS", 0.1)
    with pytest.raises(BridgeError, match="find did not answer"):
        sessions.find("one")


def test_a_mended_adapter_comes_back_in_a_process_that_runs_on(home, monkeypatch):
    install(home, home / "project", "raise ValueError")
    assert why_off("notes", load_settings())
    install(home, home / "project")
    monkeypatch.setattr("bridge.agents.outside.adapter.RETRY_SECONDS", 0)
    assert AGENTS["notes"].sessions.find("one").id == "one"


@pytest.mark.parametrize(
    ("old", "new", "member", "reason"),
    [
        ("session.updated_at >= since and ", "", "sessions_in", "older than since"),
        (" and self.origin(session).folder.is_relative_to(folder)", "", "sessions_in", "another folder"),
        ('PROMPT, record["time"]', 'PROMPT, 4e9 - record["time"]', "entries", "newest"),
        ('PROMPT, record["time"]', "PROMPT, __import__('time').time()", "entries", "differently each time"),
        ('yield SessionEntry(EntryKind.TURN_END, record["time"])', "pass", "entries", "no turn ends"),
        ('["--", start.prompt]', "start.prompt.split()", "prepare", "neither whole"),
        ("start.session.id if start.session else ", "", "prepare", "as it opens a new one"),
    ],
)
def test_the_check_finds_a_member_that_gives_the_right_shape_and_the_wrong_thing(home, old, new, member, reason):
    install(home, home / "project")
    (home / "notes.py").write_text(EXAMPLE.replace(old, new))
    assert reason in failures(home)[member]


@pytest.mark.parametrize(
    ("name", "source", "reason"),
    [
        ("notes", "notes.py", "must be absolute"),
        ("notes", "~/gone.py", "no such file"),
        ("notes", "not-installed", "found 0 entry points"),
        ("a/b", "~/notes.py", "small letters"),
        ("review", "~/notes.py", "another meaning"),
    ],
)
def test_a_wrong_line_in_the_settings_turns_off_only_that_adapter(home, name, source, reason):
    install(home, home / "project", settings=f'adapters."{name}" = "{source}"')
    assert reason in why_off(name, load_settings()).cause
    assert why_off("codex", load_settings()) is None


def test_the_others_go_on_when_a_linked_adapter_breaks_or_is_removed(world):
    install(world.home, world.project)
    session, _ = write_claude_session(world, ["Use tabs", "I will"])
    assert world.run("lane", "link", "notes", "one").returncode == 0
    assert world.run("handoff", "notes", "--from", "claude", "--session", session).returncode == 0
    install(world.home, world.project, "Sessions.find = lambda *_: print('noise')")
    reason = "printed 'noise' to stdout"
    assert reason in world.run("handoff", "codex", "--from", "notes")["error"]
    made = world.run("handoff", "codex")
    assert (made["from"], made["entries"]) == ("claude", 2)
    assert reason in made["warnings"][0]
    over_mcp = Rpc(world).call("bridge_handoff", codex_meta(world.project), to="grok", dry_run=True)
    assert reason in over_mcp["warnings"][0]
    (diagnostic,) = [
        check
        for check in world.run("doctor", env={"PATH": f"{sys.prefix}/bin:/usr/bin:/bin"})["checks"]
        if check["name"] == "adapter"
    ]
    assert (diagnostic["grade"], reason in diagnostic["detail"]) == ("warning", True)
    world.configure("")
    assert len(world.run("status")["pending_handoffs"]) == 2
    assert world.run("open", "--dry-run")["agent"] == "codex"


def test_a_built_in_agent_keeps_its_name(world):
    install(world.home, world.project, "os.mkdir(Path.home() / 'ran')", 'adapters.claude = "~/notes.py"')
    session, _ = write_claude_session(world, ["Use tabs", "I will"])
    made = world.run("handoff", "codex", "--from", "claude", "--session", session)
    assert made["entries"] == 2
    assert "belongs to the built-in Claude Code" in made["warnings"][0]
    assert world.run("adapters").returncode == 1
    assert not (world.home / "ran").exists()


def test_an_adapter_with_no_session_to_read_has_not_passed(world):
    install(world.home, world.folder / "elsewhere")
    checked = world.run("adapters", "notes")
    assert (checked.returncode, checked["adapters"][0]["state"]) == (1, "unchecked")


def test_the_hooks_and_the_handshake_load_nothing_for_outside_adapters():
    script = "import sys, bridge.hooks.main, bridge.mcp.server, bridge.mcp.tools; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-S", "-c", script], cwd=ROOT / "bin", capture_output=True, text=True)
    assert "bridge.agents.registry" in loaded.stdout.split()
    assert [name for name in loaded.stdout.split() if "outside" in name or "toml" in name] == []
