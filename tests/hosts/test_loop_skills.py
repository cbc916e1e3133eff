"""A loop that is started from each real host, and the limits of its MCP tool."""

import json
import threading

import psutil

from tests.support.model import answer
from tests.support.plugin import follow_skill, install_plugin, mcp_call, tool_result
from tests.support.rpc import Rpc, codex_meta
from tests.support.team import appends, approves
from tests.support.world import eventually

DONE = {"text": "Reported."}


def test_claude_code_s_skill_runs_a_loop(world):
    install_plugin(world, "claude")
    world.model.script("claude", follow_skill("it's `odd`"), approves(), DONE)
    world.model.script("codex", *appends("# one"))
    world.execute("claude", "-p", "/bridge:loop it's `odd`")
    assert "it's `odd`" in world.model.saw("codex")
    assert all(part in world.model.saw("claude") for part in ("done: ", "implementer codex, reviewer claude"))


def test_codex_s_skill_runs_a_loop(world):
    install_plugin(world, "codex")
    world.model.script("codex", mcp_call("bridge_loop", task="Mend add", max_rounds=1), approves(), DONE)
    world.model.script("claude", *appends("# one"))
    approved = 'plugins.bridge@bridge.mcp_servers.bridge.default_tools_approval_mode="approve"'
    world.execute("codex", "exec", "-s", "workspace-write", "-c", approved, "-", stdin="$bridge:loop mend add")
    assert "Call the tool `bridge_loop`" in world.model.saw("codex", 0)
    result = tool_result(world.model.requests["codex"][-1])
    assert (result["state"], result["implementer"]["peer"], result["files_touched"]) == ("done", "claude", ["app.py"])


def test_the_tool_keeps_to_its_session_s_sandbox_and_project_and_starts_no_second_writer(world):
    client, writable, read_only = Rpc(world), codex_meta(world.project), codex_meta(world.project, writable=False)
    (listed,) = [tool for tool in client.request("tools/list")["result"]["tools"] if tool["name"] == "bridge_loop"]
    assert len(json.dumps(listed)) <= 1000
    assert "may not write" in client.call("bridge_loop", read_only, task="Mend add")["error"]
    assert "cannot be 'both'" in client.call("bridge_loop", writable, task="Mend add", reviewer="both")["error"]

    release = threading.Event()
    world.model.script("claude", answer() | {"until": release})
    first, second = (client.call("bridge_loop", writable, task="Mend add", wait_seconds=0) for _ in range(2))
    loop = {"loop_id": first["loop_id"]}
    assert (second["loop_id"], second["state"]) == (first["loop_id"], "running")
    other = world.write(world.folder / "other" / "README.md", "").parent
    assert client.call("bridge_loop", codex_meta(other), action="cancel", **loop)["state"] == "missing"
    assert client.call("bridge_loop", writable, action="pause", **loop)["state"] == "pause_requested"
    release.set()
    assert client.call("bridge_loop", read_only, action="wait", **loop)["state"] == "paused"
    assert "may not write" in client.call("bridge_loop", read_only, action="resume", **loop)["error"]


def test_a_codex_thread_that_stopped_waiting_is_told_of_the_end(world):
    thread = json.loads(world.execute("codex", "exec", "--json", "Hi").stdout.splitlines()[0])["thread_id"]
    release = threading.Event()
    world.model.script("claude", answer(status="blocked") | {"until": release})
    meta = codex_meta(world.project) | {"threadId": thread}
    loop = Rpc(world).call("bridge_loop", meta, task="Mend add", wait_seconds=0)["loop_id"]
    driver = psutil.Process(eventually(lambda: world.run("loop", "status", loop)["pid"]))
    release.set()
    eventually(lambda: driver not in world.processes())
    world.execute("codex", "exec", "resume", thread, "And?")
    assert f"[bridge] Loop {loop} has ended as stopped" in world.model.saw("codex")
