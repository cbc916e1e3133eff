import base64
import json
import signal
import threading

import pytest

from bridge.team.chat.images import IMAGE_BYTES
from bridge.team.chat.messages import AGENT_CALLS, mentioned
from tests.support.model import answer, finding
from tests.support.page import png
from tests.support.stand_in import stand_in
from tests.support.team import QUOTA, approves
from tests.support.terminal import Terminal
from tests.support.world import BRIDGECTL, eventually


def said(world):
    return [(message["from"], message["text"]) for message in world.run("chat", "--history")["messages"]]


@pytest.mark.parametrize(
    ("text", "agents"),
    [
        ("@codex, why?", ["codex"]),
        ("Ask (@Claude).", ["claude"]),
        ("@all and @codex", ["claude", "codex"]),
        ("请@codex看看", ["codex"]),
        ("```\ncode\n```\n@codex see above", ["codex"]),
        ("me@codex.com @claude-code @codex/cli x.org/@all @allison", []),
        ("Write `@codex` or\n~~~\n@all\n~~~\n```py\n@claude", []),
    ],
)
def test_what_counts_as_a_mention(text, agents):
    assert mentioned(text) == agents


def test_an_agent_answers_read_only_with_the_image_and_remembers(world, peer):
    red, blue = png(), png((0, 0, 200))
    world.run("chat", "Nobody is asked about the heron")
    invented = finding("Invented", path="gone.py", line=1)
    world.model.script(peer, {"shell": "touch planted"}, answer("It is **red**.", findings=[invented]))
    first = world.run("chat", f"@{peer} which colour?", "--image", world.write("red.txt", red))
    assert (first.returncode, first["deliveries"][0]["state"]) == (0, "answered")
    assert [(reply["from"], reply["text"]) for reply in first["replies"]] == [
        (peer, "It is **red**.\n\n- **Invented** (high, `gone.py:1`, not found there). It breaks.")
    ]
    assert base64.b64encode(red).decode() in world.model.saw(peer, 0)
    assert not (world.project / "planted").exists()

    world.run("chat", "--image", world.write("blue.png", blue))
    world.run("chat", f"@{peer} and that one?")
    seen = world.model.saw(peer)
    assert [seen.count(text) for text in ("heron", "which colour?", base64.b64encode(blue).decode())] == [1, 1, 1]
    assert len({job["session_id"] for job in world.run("status")["jobs"]}) == 1
    assert list((world.state / "chat").iterdir()) == []


def test_a_mention_is_answered_once_across_a_kill_and_rival_responders(world):
    gate = threading.Event()
    world.model.script("codex", {"until": gate, **answer("Once.")})
    with world.spawn(BRIDGECTL, "chat", "@codex hello") as first:
        eventually(lambda: world.model.requests["codex"])
        first.kill()
    rivals = [world.spawn(BRIDGECTL, "chat", "--headless") for _ in range(3)]
    assert all("Answering mentions" in rival.stderr.readline() for rival in rivals)
    gate.set()
    eventually(lambda: len(said(world)) > 1)
    for rival in rivals:
        rival.send_signal(signal.SIGINT)
        assert rival.wait() == 0
    assert said(world) == [("user", "@codex hello"), ("codex", "Once.")]
    assert (len(world.model.requests["codex"]), len(world.run("status")["jobs"])) == (1, 1)


def test_agents_that_keep_mentioning_each_other_stop_until_the_person_writes(world):
    for agent in ("codex", "claude"):
        world.model.script(agent, answer("Over to @all"))
    replies = world.run("chat", "@codex begin")["replies"]
    assert [reply["from"] for reply in replies] == ["codex", "claude", "codex", "claude", "codex"]
    assert len(replies) == AGENT_CALLS + 1
    assert replies[-1]["deliveries"][0]["state"] == "held"
    assert "codex, an agent and not the person" in world.model.saw("claude")
    as_claude = {"env": {"CLAUDECODE": "1"}}
    assert world.run("chat", "@codex go on", **as_claude)["deliveries"][0]["state"] == "held"
    world.model.script("codex", answer("Enough."))
    world.run("chat", "Carry on")
    assert world.run("chat", "@codex go on", **as_claude)["replies"][0]["text"] == "Enough."


def test_a_failure_is_told_in_bridge_s_name_and_not_tried_again(world):
    world.configure('claude.executable = "not-there"')
    world.model.script("codex", QUOTA)
    result = world.run("chat", "@all hello")
    assert (result.returncode, [reply["from"] for reply in result["replies"]]) == (1, ["bridge", "bridge"])
    assert all(fault in json.dumps(result["replies"]) for fault in ("(quota)", "(peer-missing)"))
    world.write(".bridge.toml", "nonsense")
    assert "Codex was not asked" in world.run("chat", "@codex again")["replies"][0]["text"]
    assert len(world.model.requests["codex"]) == 1


def test_a_lost_session_is_reported_and_the_next_mention_starts_afresh(world):
    world.run("chat", "@codex remember the heron")
    for rollout in (world.home / ".codex/sessions").rglob("*.jsonl"):
        rollout.unlink()
    assert "session-missing" in world.run("chat", "@codex well?")["replies"][0]["text"]
    assert world.run("chat", "@codex well?")["replies"][0]["from"] == "codex"
    assert "heron" in world.model.saw("codex")


def test_history_is_paged_and_bad_images_send_nothing(world):
    images = {"is not a PNG": b"<svg/>", "larger than": png() + bytes(IMAGE_BYTES)}
    for message, content in images.items():
        assert message in world.run("chat", "Look", "--image", world.write("a.png", content))["error"]
    assert "at most 4" in world.run("chat", *["--image", world.write("a.png", png())] * 5)["error"]
    assert "needs a terminal" in world.text("chat").stderr
    numbers = [world.run("chat", word)["post_id"] for word in ("one", "two", "/loop three")]
    page = world.run("chat", "--history", "--limit", "1", "--before", numbers[2])
    assert ([message["text"] for message in page["messages"]], page["more"]) == (["two"], True)
    assert (len(said(world)), world.run("status")["jobs"]) == (3, [])


def test_the_panel_completes_mentions_and_keeps_a_draft_while_an_answer_arrives(world):
    stand_in(world, "start()\nwhile not os.path.exists('go'): time.sleep(0.05)\nfinish('Clear\\x1b[2J it')")
    panel = Terminal(world, BRIDGECTL, "chat")
    panel.expect("/quit")
    panel.press("@co", "Tab", "hello", "Enter")
    panel.expect("codex is typing")
    panel.press("-l", "half a thou")
    panel.expect("> half a thou")
    world.write("go", "")
    panel.expect("│ Clear\\x1b[2J it\n> half a thou")
    panel.press("ght", "Enter")
    panel.expect("nobody answers")
    panel.press("C-d")
    panel.expect("[exit 0]")
    assert [text for who, text in said(world) if who == "user"] == ["@codex hello", "half a thought"]


def test_the_panel_starts_a_loop_only_after_a_yes(world):
    for agent in ("codex", "claude"):
        world.model.script(agent, approves())
    panel = Terminal(world, BRIDGECTL, "chat")
    panel.expect("/quit")
    panel.enter("/loop Mend add")
    panel.expect("[y/N]")
    panel.press("Enter")
    panel.expect("No loop was started")
    assert world.run("status")["jobs"] == []
    panel.enter("/loop Mend it now")
    eventually(lambda: panel.screen().count("[y/N]") == 2)
    panel.press("y", "Enter")
    panel.expect("has started")
    assert [loop["title"] for loop in world.run("loop", "list")["loops"]] == ["Mend it now"]
