import re

from tests.support.model import texts
from tests.support.plugin import install_plugin, mcp_call, tool_result

DONE = {"text": "Reported."}
TEXT = "it's `odd` $(touch planted) --write"


def post_as_the_skill_shows(body):
    command = re.search(r'(?s)```\n("[^\n]*bridgectl" board post .*?)\n```', texts(body))[1]
    return {"shell": command.replace("the message", TEXT)}


def test_claude_posts_by_its_skill_and_codex_finds_it_by_its_tool_with_no_prompt(world):
    for host in ("claude", "codex"):
        install_plugin(world, host)
    world.model.script("claude", post_as_the_skill_shows, DONE)
    world.execute("claude", "-p", "/bridge:board tell codex")
    world.model.script("codex", mcp_call("bridge_board", action="inbox"), DONE)
    world.execute("codex", "exec", "-s", "workspace-write", "-", stdin="$bridge:board")
    assert "Call the tool `bridge_board`" in world.model.saw("codex", 0)
    inbox = tool_result(world.model.requests["codex"][-1])
    assert (inbox["you"], [(post["from"], post["text"]) for post in inbox["posts"]]) == ("codex", [("claude", TEXT)])
