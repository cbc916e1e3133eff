"""What a person tells a loop: notes, another implementer, and the approval of a plan."""

import json
import re

import pytest

from bridge.agents.faults import Failure, Fault
from bridge.jobs.results.remedies import remedy_of
from bridge.store.jobs import Job
from bridge.team.loop.terms import OPTIONS
from tests.support.model import answer
from tests.support.ships import record_notifications
from tests.support.team import QUOTA, appends, approves, objects
from tests.support.world import eventually


def test_every_note_reaches_the_implementer_even_if_the_review_would_pass(world):
    world.model.script("codex", *appends("# one"), QUOTA, answer("Nothing more."))
    world.model.script("claude", {"status": 401, "body": {}})
    loop = world.run("loop", "--worktree", "mend it")["loop_id"]
    stopped = world.run("loop", "resume", loop, "--note", "Mind the heron")
    assert stopped["notes"] == [{"text": "Mind the heron", "delivered": False}]
    assert f"Loop {loop} is stopped (quota)" in world.text("status").stdout
    world.model.script("claude", approves())
    done = world.run("loop", "resume", loop, "--note", "And the egret")
    assert (done["state"], [note["delivered"] for note in done["notes"]]) == ("done", [True, True])
    last_prompt = json.dumps(world.model.requests["codex"][-1]["input"][-1])
    assert ("heron" in last_prompt, "egret" in last_prompt, world.run("status")["loops"]) == (True, True, [])

    job = done["worktree"]["job_id"]
    said = [" ".join(done["warnings"]), world.text("status", job).stdout]
    assert [("No file changed" in text, "--unapplied" in text) for text in said] == [(False, True)] * 2
    assert world.run("apply", job)["files"] == ["app.py"]


def test_another_implementer_takes_over_the_worktree_and_the_tests_as_they_were(world):
    world.write("test_app.sh", "grep -q 'a + b' app.py\n")
    world.commit()
    world.model.script("codex", {"shell": "echo true > test_app.sh"}, answer(files_touched=["test_app.sh"]), QUOTA)
    world.model.script("claude", objects())
    stopped = world.run("loop", "--worktree", "--check", "sh test_app.sh", "mend it")
    assert "resume with --implementer claude" in stopped["remedy"]
    world.model.script("claude", *appends("# by claude"), approves())
    done = world.run("loop", "resume", stopped["loop_id"], "--implementer", "claude")
    assert (done["state"], done["worktree"]["path"]) == ("done", stopped["worktree"]["path"])
    assert [told in world.model.saw("claude", 0) for told in ("mend it", "It subtracts", "test_app.sh")] == [True] * 3
    assert done["checks"][0]["original_tests"] == "failed"
    assert "were not run" not in " ".join(done["warnings"])
    assert world.run("apply", done["worktree"]["job_id"])["files"] == ["app.py", "test_app.sh"]


def test_nothing_is_written_until_the_user_approves_the_latest_plan(world):
    notified = record_notifications(world)
    world.model.script("codex", answer("Plan A"), answer("Plan B"), *appends("# planned"))
    waiting = world.run("loop", "--plan", "--confirm-plan", "mend it")
    loop = waiting["loop_id"]
    assert (waiting.returncode, waiting["state"], waiting["reason"]) == (4, "paused", "confirm-plan")
    assert [(each["event"], each["id"]) for each in eventually(notified)] == [("needs-you", loop)]
    assert f"bridgectl approve {loop}" in world.run("loop", "resume", loop)["error"]
    assert world.run("loop", "resume", loop, "--max-rounds", "4")["reason"] == "confirm-plan"
    again = world.run("loop", "resume", loop, "--note", "Smaller, please")
    assert (again["reason"], again["plan"], again["files_touched"]) == ("confirm-plan", "Plan B", [])
    event = json.dumps({"tool_input": {"command": f"bridgectl approve {loop}"}})
    assert "Plan B" in world.text("hook", "permission", "claude", stdin=event).stdout
    assert (world.run("approve", loop)["state"], "# planned" in world.read("app.py")) == ("done", True)
    assert world.run("approve", loop).returncode == 1


@pytest.mark.parametrize(
    ("feature", "flags"),
    [
        ("implementer", OPTIONS),
        ("reviewer", OPTIONS),
        ("push-gate", ["reviewer", "model"]),
        ("turn-gate", []),
        ("board", []),
    ],
)
def test_a_remedy_names_only_flags_that_the_feature_has(home, feature, flags):
    job = Job("j", "/p", "review", "terminal", "codex", "", "r", 0, 0)
    failures = [*(Failure(fault, "") for fault in Fault if fault is not Fault.APPROVER_UNAVAILABLE)]
    for failure in (*failures, Failure(Fault.SANDBOX_UNAVAILABLE, "", "Ask Claude Code, with --peer claude.")):
        outside_commands = re.sub("`[^`]*`", "", remedy_of(failure, job, feature))
        assert {name.replace("-", "_") for name in re.findall(r"--([\w-]+)", outside_commands)} <= set(flags), failure
