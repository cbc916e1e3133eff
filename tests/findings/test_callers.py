"""Findings in the loop and the gates."""

from tests.findings.project import FAULT, MENDED, ids
from tests.support.team import appends, objects
from tests.team.gate.test_push import may_push
from tests.team.gate.test_turn import turn_ends


def dismiss_all(world):
    for name in (names := ids(world.run("findings"))):
        world.run("findings", "dismiss", name, "--reason", "It is meant to")
    return names


def test_a_dismissal_lets_a_stopped_loop_pass(world):
    world.model.script("codex", *appends("# one"))
    world.model.script("claude", objects())
    stopped = world.run("loop", "--max-rounds", "1", "mend it")
    dismiss_all(world)
    resumed = world.run("loop", "resume", stopped["loop_id"])
    assert (stopped["state"], resumed["state"], len(world.model.requests["claude"])) == ("stopped", "done", 1)


def test_the_turn_gate_sends_only_what_changed_and_forgets_no_finding(project, world):
    world.run("gate", "on")
    world.write("quiet.py", "reviewed = 'once'\n")
    project.peer_says(FAULT)
    assert turn_ends(world)["decision"] == "block"

    world.write("other.py", "x = 1\n")
    project.peer_says()
    assert FAULT["title"] in turn_ends(world)["reason"]
    assert ("+x = 1" in project.prompt, "quiet.py" in project.prompt) == (True, False)

    (name,) = dismiss_all(world)
    assert turn_ends(world, continued=True) is None
    world.write("other.py", "x = 2\n")
    project.peer_says(FAULT)
    assert "found nothing at or above high." in turn_ends(world)["systemMessage"]

    world.run("findings", "reopen", name)
    world.write("app.py", MENDED)
    project.peer_says()
    assert "found nothing at or above high." in turn_ends(world)["systemMessage"]
    assert project.states() == {FAULT["title"]: "fixed by reviewer"}


def test_the_push_gate_follows_a_dismissal_and_its_reversal_with_no_new_call(project, world):
    world.git("init", "--quiet", "--bare", world.folder / "remote")
    world.git("remote", "add", "origin", world.folder / "remote")
    world.git("push", "--quiet", "origin", "main")
    world.run("gate", "on", "push")
    world.commit()
    project.peer_says(FAULT)
    assert world.run("gate", "review")["outcome"] == "failed"
    (name,) = dismiss_all(world)
    project.peer_says()
    assert (world.run("gate", "review")["outcome"], may_push(world), project.prompt) == ("passed", True, "")
    world.run("findings", "reopen", name)
    assert not may_push(world)
