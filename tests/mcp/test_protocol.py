"""The server at the level of lines, and with Codex's metadata."""

import json
import shutil

from tests.support.rpc import Rpc, codex_meta
from tests.support.stand_in import HELD, release, stand_in
from tests.support.world import ROOT, eventually


def test_bad_messages_get_an_error_and_the_server_goes_on(world):
    rpc = Rpc(world)
    lines = ["{", "[" * 100000, "[]", '{"id": {}, "method": "ping"}', '{"id": 1, "method": 3}', "x" * (5 * 2**20)]
    for line, code in zip(lines, [-32700, -32700, -32600, -32600, -32600, -32600], strict=True):
        rpc.write(line)
        assert rpc.read()["error"]["code"] == code
    assert rpc.request("server/discover")["error"]["code"] == -32601
    assert rpc.request("tools/call", {"name": "nope"})["error"]["code"] == -32602
    assert "session_id" in rpc.call("bridge_advise", codex_meta(world.project), task="Hi", session_id="x")["error"]
    assert "workspace" in rpc.call("bridge_advise", codex_meta(world.project), task="Hi", workspace="/")["error"]
    assert rpc.request("ping")["result"] == {}


def test_the_tool_list_stays_under_10_kb_and_status_writes_nothing(world):
    before = set(world.folder.rglob("*"))
    rpc = Rpc(world)
    listed = rpc.request("tools/list")["result"]
    status = rpc.call("bridge_status", codex_meta(world.project))
    assert len(json.dumps(listed, separators=(",", ":"))) < 10_000
    assert status["tools"] == [tool["name"] for tool in listed["tools"]]
    assert (status["binding"]["workspace"], status["protocol"]) == (str(world.project), "2025-06-18")
    assert set(world.folder.rglob("*")) == before


def test_a_read_only_session_writes_nothing_by_any_tool(world):
    stand_in(world, "start(); 'Verb: implement' in prompt and open('a', 'w'); finish(files_touched=['a'])")
    job = world.run("implement", "Go")["job_id"]
    shutil.rmtree(world.project / ".temp")
    before = set(world.project.rglob("*"))
    rpc, meta = Rpc(world), codex_meta(world.project, writable=False)
    attempts = [
        rpc.call("bridge_implement", meta, task="Go", peer="codex"),
        rpc.call("bridge_implement", meta, task="Go", peer="codex", worktree=True),
        rpc.call("bridge_advise", meta, task="Go", peer="codex", approvals=True),
        rpc.call("bridge_advise", meta, task="Go", fork=job),
        rpc.call("bridge_review", meta, peer="codex", sarif="a.sarif"),
        rpc.call("bridge_change", meta, action="undo", job_id=job),
        rpc.call("bridge_loop", meta, task="Go"),
    ]
    assert all("may not write" in attempt["error"] for attempt in attempts), attempts
    assert rpc.call("bridge_advise", meta, task="Hi", peer="codex")["status"] == "complete"
    assert set(world.project.rglob("*")) == before


def test_a_call_reaches_only_its_own_project(world):
    stand_in(world)
    job = world.run("advise", "Hi")["job_id"]
    other = world.write(world.folder / "other" / "notes.txt", "x").parent
    (other / "link").symlink_to(world.project / "app.py")
    rpc, meta = Rpc(world), codex_meta(other)
    assert rpc.call("bridge_job", meta, action="list") == {"jobs": []}
    assert rpc.call("bridge_job", meta, action="result", job_id=job)["state"] == "missing"
    assert rpc.call("bridge_advise", meta, task="Hi", resume=job)["state"] == "missing"
    for path in ("../project/app.py", "link"):
        assert "outside the project" in rpc.call("bridge_review", meta, file=[path])["error"]
    assert "not look like a project" in rpc.call("bridge_implement", meta, task="Go")["error"]
    assert "bridge's own folder" in rpc.call("bridge_advise", codex_meta(ROOT), task="Hi")["error"]


def test_cancelling_a_call_cancels_its_job(world):
    stand_in(world, HELD)
    rpc, meta = Rpc(world), codex_meta(world.project) | {"progressToken": 7}
    number = rpc.send(
        "tools/call", {"name": "bridge_advise", "arguments": {"task": "Hi", "peer": "codex"}, "_meta": meta}
    )
    assert rpc.read()["params"]["progressToken"] == 7
    rpc.write(json.dumps({"method": "notifications/cancelled", "params": {"requestId": number}}))
    eventually(lambda: world.run("status")["jobs"][0]["state"] == "cancelled")


def test_a_client_that_gives_up_and_calls_again_gets_the_same_writer(world):
    stand_in(world, HELD)
    first, meta = Rpc(world), codex_meta(world.project)
    first.send("tools/call", {"name": "bridge_implement", "arguments": {"task": "Go", "peer": "codex"}, "_meta": meta})
    (job,) = eventually(lambda: [job for job in world.run("status")["jobs"] if job["session_id"]])
    first.process.kill()
    second = Rpc(world)
    again = second.call("bridge_implement", meta, task="Go", peer="codex", wait_seconds=0)
    assert (again["job_id"], again["state"]) == (job["job_id"], "running")
    release(world)
    assert second.call("bridge_job", meta, action="wait", job_id=job["job_id"])["status"] == "complete"
    assert len(second.call("bridge_job", meta, action="list")["jobs"]) == 1


def test_the_depth_guard_holds(world):
    rpc = Rpc(world, env={"CC_CODEX_BRIDGE_DEPTH": "1"})
    assert rpc.call("bridge_advise", codex_meta(world.project), task="Hi", depth=0)["status"] == "refused"
