"""Closing a chat, and reading it later."""

from tests.support.model import answer
from tests.support.team import QUOTA


def texts(page):
    return [message["text"] for message in page["messages"]]


def test_a_closed_chat_is_kept_and_the_next_begins_with_its_summary(world):
    assert "is empty" in world.run("chat", "--archive")["error"]
    world.model.script("codex", answer("Noted."), QUOTA, answer("They spoke of birds."), answer("Hello."))
    world.run("chat", "@codex Remember the heron")
    assert "stays open" in world.run("chat", "--archive")["error"]
    first = world.run("chat", "--archive")
    assert (first["chat"], first["summary"], first["message_count"]) == (1, "They spoke of birds.", 2)
    assert "heron" in world.model.saw("codex")
    assert "is empty" in world.run("chat", "--archive")["error"]

    world.run("chat", "@codex Hello")
    assert ("heron" in world.model.saw("codex"), "spoke of birds" in world.model.saw("codex")) == (False, True)
    assert texts(world.run("chat", "--history"))[1:] == ["@codex Hello", "Hello."]
    world.run("chat", "--archive", "Only greetings.")
    listed = [(each["chat"], each["summary_by"]) for each in world.run("chat", "--list")["chats"]]
    assert listed == [(1, "codex"), (2, "user")]
    assert texts(world.run("chat", "--read", "1")) == ["@codex Remember the heron", "Noted."]
    assert texts(world.run("chat", "--read", "2", "--limit", "1")) == ["Hello."]
    assert world.run("chat", "--read", "3").returncode == 1


def test_a_chat_with_an_answer_on_its_way_stays_open(world):
    world.model.script("codex", answer() | {"sleep": 600})
    world.run("chat", "--wait-seconds", "0", "@codex Well?")
    assert "has not answered yet" in world.run("chat", "--archive", "Done")["error"]
