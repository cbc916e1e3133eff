"""Jobs that only read get short base instructions, and no other turn is left with them."""

import json

import pytest

from bridge.agents.codex.instructions import base_instructions
from bridge.agents.turn import Launch, Turn
from bridge.system.rules import prompt
from tests.bench.request_size import native_review_bytes, review_bytes
from tests.support.model import answer

SHORT = prompt("base")
OWN = {"codex": "You are Codex,", "claude": "# Harness", "opencode": "You are opencode,"}


def in_force(world, peer):
    """Codex tells of a change of its base instructions in a later message."""
    return world.model.saw(peer).rpartition("replace the previous base instructions")[2]


def has(world, peer):
    text = in_force(world, peer)
    return {name for name, sign in (("short", SHORT), ("own", OWN[peer])) if sign in text}


@pytest.mark.parametrize("model", [(), ("--model", "gpt-5.5")], ids=["default", "without code mode"])
def test_a_review_s_first_request_is_no_larger_than_that_of_codex_s_own_review(world, model):
    world.write("app.py", "def add(a, b):\n    return a * b\n")
    assert native_review_bytes(world, *model) >= review_bytes(world, "codex", *model)
    sent = json.dumps(world.model.requests["codex"][0])
    assert [name for name in ("exec_command", "request_user_input", '"sleep"') if name in sent] == ["exec_command"]


def test_the_short_instructions_leave_room_for_the_user_s_and_the_project_s(world, reader):
    world.write("AGENTS.md", "The project's word is heliotrope.")
    for file in (".codex/AGENTS.md", ".claude/CLAUDE.md", ".config/opencode/AGENTS.md"):
        world.write(world.home / file, "The user's word is periwinkle.")
    assert world.run("advise", "--peer", reader, "Hi")["status"] == "complete"
    assert has(world, reader) == {"short"}
    assert "heliotrope" in world.model.saw(reader) and "periwinkle" in world.model.saw(reader)


def test_a_writer_gets_the_agent_s_own_instructions_back_also_in_a_fork_of_a_reader(world, peer):
    first = world.run("advise", "--peer", peer, "Hi")["job_id"]
    forked = world.run("advise", "--fork", first, "And?")["job_id"]
    assert has(world, peer) == {"short"}
    world.model.script(peer, {"text": "No JSON."}, answer())
    result = world.run("implement", "--resume", forked, "Do it")
    assert (result["status"], result["warnings"], has(world, peer)) == ("complete", ["No file changed."], {"own"})


def test_the_user_who_resumes_a_reader_s_session_can_edit_in_it(world, peer):
    session = world.run("advise", "--peer", peer, "Hi")["session_id"]
    native = {
        "codex": ("codex", "exec", "-s", "workspace-write", "resume", session, "-"),
        "claude": ("claude", "-p", "--resume", session, "--permission-mode", "acceptEdits"),
    }
    world.model.script(peer, {"shell": "touch mine"}, {"text": "Done."})
    assert world.execute(*native[peer], stdin="Make a file").returncode == 0
    assert (world.project / "mine").exists()
    assert has(world, peer) == {"codex": {"short"}, "claude": {"own"}}[peer]
    assert "read-only" not in SHORT.lower() and "a person who has taken this session over" in SHORT


def test_the_user_s_own_base_instructions_for_codex_are_not_replaced(world):
    world.configure_codex(f'model_instructions_file = "{world.write(world.home / "mine.md", "Speak of heliotrope.")}"')
    job = world.run("advise", "--peer", "codex", "Hi")["job_id"]
    assert (has(world, "codex"), "heliotrope" in in_force(world, "codex")) == (set(), True)
    world.run("implement", "--resume", job, "Do it")
    assert (has(world, "codex"), "heliotrope" in in_force(world, "codex")) == (set(), True)


@pytest.mark.parametrize("file", ["home/config.toml", "project/.codex/config.toml"])
def test_nor_are_those_that_a_settings_file_holds_as_text(tmp_path, monkeypatch, file):
    monkeypatch.setenv("CODEX_HOME", str(tmp_path / "home"))
    project = tmp_path / "project"
    turn = Turn(Launch("codex", {}, project), tmp_path, project, project, project, only_reads=True)
    assert base_instructions(turn).flags
    (tmp_path / file).parent.mkdir(parents=True)
    (tmp_path / file).write_text('instructions = "Mine."')
    assert not base_instructions(turn).flags


def test_a_writer_is_told_when_codex_lists_no_instructions_for_its_model(world):
    job = world.run("advise", "--peer", "codex", "--model", "local", "Hi")["job_id"]
    result = world.run("implement", "--resume", job, "--model", "local", "Do it")
    assert (result["status"], "it lists none for this model" in " ".join(result["warnings"])) == ("complete", True)
