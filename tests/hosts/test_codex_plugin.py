"""The whole chain on real programs: Codex, the installed plugin, MCP, Claude Code, and back."""

import json

from tests.support.model import answer, texts
from tests.support.plugin import install_plugin, mcp_call, tool_result
from tests.support.terminal import Terminal, skip_first_run_dialogs
from tests.support.world import eventually

DONE = {"text": "Reported."}


def codex_exec(world, prompt, sandbox="workspace-write", **options):
    world.execute("codex", "exec", "-s", sandbox, "-", stdin=prompt, **options)
    return tool_result(world.model.requests["codex"][-1])


def consenting(world):
    install_plugin(world, "codex")
    with open(world.home / ".codex/config.toml", "a") as config:
        config.write('\n[plugins."bridge@bridge".mcp_servers.bridge]\ndefault_tools_approval_mode = "approve"\n')


def test_claude_implements_and_the_envelope_is_in_codex_s_next_request(world):
    consenting(world)
    world.model.script("codex", mcp_call("bridge_implement", task="Mend add"), DONE)
    world.model.script("claude", {"shell": "sed -i s/-/+/ app.py"}, answer("Mended.", files_touched=["app.py"]))
    envelope = codex_exec(world, "$bridge:implement mend add")
    assert "Call the tool `bridge_implement`" in world.model.saw("codex", 0)
    assert (envelope["status"], envelope["host"], envelope["peer"]) == ("complete", "codex", "claude")
    assert (envelope["files_touched"], len(world.model.requests["codex"])) == (["app.py"], 2)
    assert world.run("result", envelope["job_id"]).json == envelope


def test_codex_s_own_sandbox_is_the_ceiling(world):
    consenting(world)
    world.model.script("codex", mcp_call("bridge_implement", task="Mend add"), DONE)
    assert "may not write" in codex_exec(world, "$bridge:implement mend", "read-only")["error"]
    world.model.script("codex", mcp_call("bridge_implement", task="Mend add"), DONE)
    assert codex_exec(world, "$bridge:implement mend", "danger-full-access")["status"] == "complete"


def test_a_moved_state_folder_and_the_depth_reach_the_server(world):
    consenting(world)
    moved = {"BRIDGE_HOME": str(world.folder / "moved")}
    job = world.run("advise", "--peer", "claude", "Hi", env=moved)["job_id"]
    world.model.script("codex", mcp_call("bridge_job", action="list"), DONE)
    assert [found["job_id"] for found in codex_exec(world, "$bridge:status", env=moved)["jobs"]] == [job]
    world.model.script("codex", mcp_call("bridge_advise", task="Hi"), DONE)
    assert codex_exec(world, "$bridge:advise", env={"CC_CODEX_BRIDGE_DEPTH": "1"})["status"] == "refused"


def test_in_the_tui_a_background_review_is_allowed_by_the_user_and_reports_back(world):
    install_plugin(world, "codex")
    skip_first_run_dialogs(world)
    world.write("new.py", "x = 1\n")

    def model(body):
        seen = texts(body["input"])
        if "[bridge] Job" in seen:
            return {"text": "I was told that it ended."}
        called = any(item["type"] == "function_call_output" for item in body["input"])
        return mcp_call("bridge_review", background=True) if "<skill>" in seen and not called else DONE

    world.model.script("codex", model)
    terminal = Terminal(world, "codex", "--no-daemon", "-s", "workspace-write", "$bridge:review in the background")
    assert "Hooks need review" not in terminal.expect("Allow")
    terminal.choose(1)
    terminal.expect("I was told that it ended.")
    (job,) = eventually(lambda: world.run("status")["jobs"])
    assert f"Job {job['job_id']} (review) has ended as complete" in json.dumps(world.model.requests["codex"])
