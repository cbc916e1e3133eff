"""`bridge_setup` and `ask_user`, with a client that fills in forms."""

import json

import pytest

from tests.support.rpc import Rpc, codex_meta
from tests.support.setup import only


def with_forms(world):
    client = Rpc(world)
    client.request("initialize", {"capabilities": {"elicitation": {}}, "clientInfo": {"name": "codex-mcp-client"}})
    return client


def call(client, tool, reply, meta=None, **arguments):
    """The tool's result, and the forms that it showed."""
    number, forms = client.send("tools/call", {"name": tool, "arguments": arguments, "_meta": meta}), []
    while (message := client.read()).get("id") != number:
        forms.append(message["params"])
        client.write(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": reply}))
    return message["result"]["structuredContent"], forms


def accepting(**content):
    return {"action": "accept", "content": content}


def test_the_two_tools_are_small(world):
    tools = [
        t for t in Rpc(world).request("tools/list")["result"]["tools"] if t["name"] in ("bridge_setup", "ask_user")
    ]
    assert (len(tools), len(json.dumps(tools, separators=(",", ":"))) <= 1200) == (2, True)


def test_only_a_loaded_host_shows_the_session_and_workspace_levels(world):
    only(world, "claude")
    client, yes = with_forms(world), accepting(confirm="yes")
    assert call(client, "bridge_setup", yes, action="check")[0]["level"] == "session-ready"
    result, (form,) = call(client, "bridge_setup", yes, codex_meta(world.project, False), action="verify-live")
    assert result["levels"] == ["static", "host-authenticated", "session-ready", "workspace-ready", "live-verified"]
    assert ("billed to the API key" in form["message"], (world.project / ".temp").exists()) == (True, False)


def test_nothing_but_a_yes_in_the_form_approves(world):
    only(world, "codex")
    client, before = with_forms(world), world.read(world.home / ".codex/config.toml")
    for reply in ({"action": "decline"}, accepting(), accepting(confirm="no")):
        result, (form,) = call(client, "bridge_setup", reply, codex_meta(world.project), target="codex")
        assert (result["status"], form["requestedSchema"]["required"]) == ("denied", ["confirm"])
    formless = Rpc(world).call("bridge_setup", codex_meta(world.project), target="codex")
    assert (formless["status"], "own terminal" in formless["next"][-1]) == ("awaiting-approval", True)
    assert "may not write" in client.call("bridge_setup", codex_meta(world.project, False), scope="project")["error"]
    assert (world.read(world.home / ".codex/config.toml"), world.model.requests["codex"]) == (before, [])


@pytest.mark.parametrize(
    ("choices", "reply", "expected"),
    [
        (["keep", "drop\x1b[2J"], accepting(answer="drop\\x1b[2J"), "drop\x1b[2J"),
        ([], accepting(answer=" my words "), "my words"),
        (["no", "yes"], accepting(answer="maybe"), None),
        (["no", "yes"], accepting(), None),
        ([], accepting(answer=" "), None),
        (["no", "yes"], {"action": "cancel", "content": {"answer": "yes"}}, None),
    ],
)
def test_an_answer_is_tied_to_its_decision_and_no_answer_is_never_a_yes(world, choices, reply, expected):
    result, (form,) = call(with_forms(world), "ask_user", reply, decision="cache", question="Which?", choices=choices)
    assert (result["decision"], result["answer"]) == ("cache", expected)
    assert (result["status"], form["message"]) == ("answered" if expected else "unanswered", "Which?")


def test_without_forms_the_question_goes_to_plain_text(world):
    result = Rpc(world).call("ask_user", decision="cache", question="Which?")
    assert (result["status"], result["answer"], "plain text" in result["next"]) == ("no-form", None, True)
