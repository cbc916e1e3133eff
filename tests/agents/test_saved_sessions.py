"""The readers, on sessions that the real programs wrote."""

import json
import shutil
import socket
import urllib.request

import pytest

from bridge.agents import registry
from bridge.agents.codex.server import app_server
from bridge.agents.entries import EntryKind
from bridge.agents.exchange import exchange
from bridge.agents.saved_sessions import find_session, origin_of, read_entries
from bridge.handoff.formats import unreadable_formats
from bridge.workspace.root import find_workspace
from tests.support.natives import AGENTS, Natives, write_claude_session

PATCH = "text(await tools.apply_patch('*** Begin Patch\\n*** Add File: new.txt\\n+x\\n*** End Patch'))"


def of(agent, session_id, *kinds):
    return [entry for entry in read_entries(find_session(agent, session_id)) if entry.kind in kinds][::-1]


def prompts(agent, session_id):
    return [entry.text for entry in of(agent, session_id, EntryKind.PROMPT)]


def assert_fork_repeats_keys(agent, parent, fork):
    assert fork != parent
    keys = [{entry.key for entry in of(agent, name, EntryKind.PROMPT, EntryKind.REPLY)} for name in (parent, fork)]
    assert keys[0] <= keys[1]


@pytest.mark.parametrize("agent", AGENTS)
def test_a_turn_is_read_from_a_relocated_home(inside, monkeypatch, agent):
    natives, moved = Natives(inside), inside.folder / "moved"
    variable = {"claude": "CLAUDE_CONFIG_DIR", "codex": "CODEX_HOME", "grok": "GROK_HOME"}.get(agent, "XDG_DATA_HOME")
    if agent in ("codex", "grok"):
        shutil.move(inside.home / f".{agent}", moved)
    inside.env[variable] = str(moved)
    path = str(inside.project / "new.txt")
    edit = {
        "claude": {"tool": "Write", "input": {"file_path": path, "content": "x"}},
        "codex": {"item": {"type": "custom_tool_call", "call_id": "c", "name": "exec", "input": PATCH}},
        "grok": {"tool": "write", "input": {"file_path": path, "content": "x"}},
        "opencode": {"tool": "write", "input": {"filePath": path, "content": "x"}},
    }[agent]
    session_id = natives.say(agent, "Grüße, 世界", {"shell": "echo boom; exit 3"}, {"shell": "echo fine"}, edit)

    assert find_session(agent, session_id) is None
    monkeypatch.setenv(variable, str(moved))
    assert [entry.text for entry in of(agent, session_id, EntryKind.PROMPT, EntryKind.REPLY)] == [
        "Grüße, 世界",
        f"{agent} reply 4",
    ]
    commands = [(e.text, e.failed, e.exit_code or 0, e.output) for e in of(agent, session_id, EntryKind.COMMAND)]
    assert commands == [("echo boom; exit 3", True, 3, "boom"), ("echo fine", False, 0, "")]
    assert {(entry.text, entry.failed) for entry in of(agent, session_id, EntryKind.EDIT)} == {(path, False)}
    assert [session.id for session in registry.AGENTS[agent].sessions.sessions_in(inside.project)] == [session_id]
    assert not list(registry.AGENTS[agent].sessions.sessions_in(inside.project.with_name("proj")))
    assert origin_of(find_session(agent, session_id)) == (inside.project, True)
    assert unreadable_formats(find_workspace()) == {}
    assert (checked := inside.text("adapters", agent)).returncode == 0, checked.stdout


def test_claude_through_a_rewind_a_compaction_and_a_fork(inside):
    natives = Natives(inside)
    session = natives.say("claude", "one")
    rows = map(json.loads, find_session("claude", session).path.read_text().splitlines())
    first_reply = next(row["uuid"] for row in rows if row["type"] == "assistant")
    natives.say("claude", "abandoned", {"shell": "echo abandoned"})
    natives.say("claude", "two", flags=["--resume-session-at", first_reply])
    natives.say("claude", "/compact", {"text": "The recap."})
    natives.say("claude", "three")
    assert prompts("claude", session) == ["one", "two", "three"]
    assert not of("claude", session, EntryKind.COMMAND)
    assert ["The recap." in entry.text for entry in of("claude", session, EntryKind.RECAP)] == [True]

    fork = natives.say("claude", "four", flags=["--fork-session"])
    assert prompts("claude", fork) == ["three", "four"]
    assert "The recap." in of("claude", fork, EntryKind.RECAP)[0].text
    assert of("claude", fork, EntryKind.PROMPT)[0].key == of("claude", session, EntryKind.PROMPT)[-1].key


def test_codex_through_two_rewinds_a_compaction_and_a_fork(inside):
    natives = Natives(inside)
    thread = natives.say("codex", "one")
    for kept in ("two", "three"):
        natives.say("codex", "abandoned")
        with app_server(shutil.which("codex"), inside.env, inside.project) as server:
            server.call("thread/resume", {"threadId": thread})
            last = server.call("thread/turns/list", {"threadId": thread})["data"][0]["id"]
            server.call("thread/revert", {"threadId": thread, "beforeTurnId": last})
            server.call("thread/compact/start", {"threadId": thread})
            server.notification("turn/completed")
        natives.say("codex", kept)
    fork = natives.say("codex", "four", flags=["fork"])
    assert prompts("codex", thread) == ["one", "two", "three"]
    assert prompts("codex", fork) == ["one", "two", "three", "four"]
    assert len(of("codex", fork, EntryKind.RECAP)) == 2
    assert_fork_repeats_keys("codex", thread, fork)
    assert [session.id for session in registry.AGENTS["codex"].sessions.sessions_in(inside.project)] == [fork, thread]


def test_grok_through_a_rewind_a_compaction_and_a_fork(inside):
    natives = Natives(inside)
    session = natives.say("grok", "one")
    natives.say("grok", "abandoned", {"shell": "echo abandoned"})
    calls = {
        "initialize": {"protocolVersion": 1, "clientCapabilities": {}},
        "session/load": {"sessionId": session, "cwd": str(inside.project), "mcpServers": []},
        "_x.ai/rewind/execute": {
            "sessionId": session,
            "targetPromptIndex": 1,
            "force": True,
            "mode": "conversation_only",
        },
    }
    with exchange([shutil.which("grok"), "agent", "stdio"], inside.env, inside.project, 90) as grok:
        for method, params in calls.items():
            grok.send({"jsonrpc": "2.0", "id": method, "method": method, "params": params})
            assert "result" in grok.receive(lambda reply, method=method: reply.get("id") == method)
    natives.say("grok", "two")
    natives.say("grok", "/compact", {"text": "The recap. " * 100})
    fork = natives.say("grok", "three", flags=["--fork-session"])
    assert prompts("grok", fork) == ["one", "two", "three"]
    assert not of("grok", fork, EntryKind.COMMAND)
    assert [len(of("grok", each, EntryKind.RECAP)) for each in (session, fork)] == [1, 1]
    assert_fork_repeats_keys("grok", session, fork)


def test_opencode_through_a_compaction_a_fork_and_an_undo(inside):
    Natives(inside)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with inside.spawn("opencode", "serve", "--port", port) as server:
        try:
            next(line for line in server.stdout if "listening" in line)

            def post(path, **body):
                headers = {"Content-Type": "application/json"}
                request = urllib.request.Request(
                    f"http://127.0.0.1:{port}/session{path}", json.dumps(body).encode(), headers
                )
                with urllib.request.urlopen(request, timeout=120) as reply:
                    return json.load(reply)

            session = post("")["id"]
            replies = [post(f"/{session}/message", parts=[{"type": "text", "text": text}]) for text in ("one", "two")]
            post(f"/{session}/summarize", providerID="scripted", modelID="opencode")
            fork = post(f"/{session}/fork")["id"]
            post(f"/{session}/revert", messageID=replies[1]["info"]["parentID"])
        finally:
            server.kill()
    assert prompts("opencode", session) == ["one"]
    said = [entry.text for entry in of("opencode", fork, EntryKind.PROMPT, EntryKind.REPLY)]
    assert said == ["one", "opencode reply 1", "two", "opencode reply 2"]
    assert len(of("opencode", fork, EntryKind.RECAP)) == 1
    assert_fork_repeats_keys("opencode", session, fork)


def test_claudes_parallel_tool_calls_and_damaged_rows_lose_nothing_else(inside):
    session, path = write_claude_session(inside, ["one", "reply", "two", "damaged", "three"])
    rows = path.read_bytes().splitlines()
    last = json.loads(rows[-1])

    def row(name, parent, role, block):
        return json.dumps(last | {"uuid": name, "parentUuid": parent, "type": role, "message": {"content": [block]}})

    def call(name):
        return {"type": "tool_use", "id": name, "name": "Bash", "input": {"command": name}}

    added = [
        row("a", last["uuid"], "assistant", call("first")),
        row("b", "a", "assistant", call("second")),
        row("b2", "b", "user", {"type": "tool_result", "tool_use_id": "second", "is_error": True, "content": "no"}),
        row("a2", "a", "user", {"type": "tool_result", "tool_use_id": "first", "content": "yes"}),
        row("c", "a2", "hologram", {}),
        '{"parentUuid": "c", "uuid": "d", "type": "user", "message": 7}',
        '["parentUuid"]',
        row("e", "d", "assistant", call("cut short"))[:-9],
    ]
    rows[3] = rows[3][:50] + b"\xff\x00"
    path.write_bytes(b"\r\n".join([*rows, *map(str.encode, added)]))
    assert prompts("claude", session) == ["one", "two", "three"]
    assert [(entry.text, entry.failed) for entry in of("claude", session, EntryKind.COMMAND)] == [
        ("first", False),
        ("second", True),
    ]


def test_formats_that_have_changed_are_reported(inside):
    natives = Natives(inside)
    for agent, old, new in (("claude", '"user"', '"human"'), ("codex", "session_meta", "head"), ("grok", "_chunk", "")):
        path = find_session(agent, natives.say(agent, "hello")).path
        path.write_text(path.read_text().replace(old, new))
    inside.write(inside.home / ".local" / "share" / "opencode" / "opencode.db", "")
    reasons = unreadable_formats(find_workspace())
    assert sorted(reasons) == sorted(AGENTS)
    assert "no such table" in reasons["opencode"]


def test_antigravity_is_off_until_the_user_opts_in(world):
    """Its transcript here follows public descriptions: the program itself cannot be run."""
    home = world.home / ".gemini" / "antigravity-cli"
    steps = [
        {"type": "USER_INPUT", "content": "<USER_REQUEST>\nFix login\n</USER_REQUEST>\n<ADDITIONAL_METADATA>noise"},
        {"type": "PLANNER_RESPONSE", "status": "DONE", "tool_calls": [{"args": {"CommandLine": "pytest"}}]},
        {"type": "RUN_COMMAND", "status": "DONE", "content": "noise"},
        {"type": "PLANNER_RESPONSE", "status": "DONE", "content": "Fixed."},
    ]
    world.write(home / "brain/c-1/.system_generated/logs/transcript_full.jsonl", "\n".join(map(json.dumps, steps)))
    world.write(home / "cache" / "last_conversations.json", json.dumps({str(world.project): "c-1"}))
    command = ("handoff", "codex", "--from", "antigravity", "--adopt", "--dry-run")
    assert "untested" in world.run(*command)["error"]
    assert "No session" in world.run("handoff", "codex", "--adopt")["error"]
    world.configure("antigravity.enabled = true")
    delta = world.run(*command)["delta"]
    assert "User, to Antigravity:\n> Fix login\n\nAntigravity:\n> Fixed." in delta
    assert "has an unknown outcome: pytest" in delta
    assert "noise" not in delta
    assert world.run("adapters", "antigravity")["adapters"][0]["state"] == "passed"
