import json

from tests.support.rpc import Rpc, codex_meta


def test_the_tool_does_all_that_the_command_does(world):
    rpc = Rpc(world)

    def call(action, **arguments):
        return rpc.call("bridge_board", codex_meta(world.project), action=action, **arguments)

    number = world.run("board", "ask", "--to", "codex", "Why?")["post_id"]
    assert [post["text"] for post in call("inbox")["posts"]] == ["Why?"]
    assert "post_id" in call("answer", text="Because")["error"]
    assert "no post" in call("ack", post_id=10**30)["error"]
    assert call("answer", post_id=number, text="Because")["state"] == "answered"
    assert call("post", text="Hello", to="claude")["from"] == "codex"
    assert "cannot act as user" in call("decide", text="Mine", **{"as": "user"})["error"]
    call("claim_files", paths=["app.py"], text="Mending")
    assert [claim["note"] for claim in call("show")["claims"]] == ["Mending"]
    assert call("release_files")["released"] == ["app.py"]
    assert [len(call("read")["posts"]), len(call("read")["posts"]), len(call("read", cursor=0)["posts"])] == [1, 0, 5]
    waiting = {"action": "read", "wait_seconds": 100}
    rpc.send("tools/call", {"name": "bridge_board", "arguments": waiting, "_meta": codex_meta(world.project)})
    world.run("board", "post", "Wake up")
    assert rpc.read()["result"]["structuredContent"]["posts"][0]["text"] == "Wake up"


def test_a_read_only_session_posts_without_writing_the_workspace(world):
    rpc = Rpc(world)
    rpc.call("bridge_board", codex_meta(world.project, writable=False), action="post", text="Hello")
    assert not (world.project / ".temp").exists()
    assert world.run("board")["messages"][0]["text"] == "Hello"
    listing = next(tool for tool in rpc.request("tools/list")["result"]["tools"] if tool["name"] == "bridge_board")
    assert len(json.dumps(listing)) <= 850
