"""Each agent's own automatic reviewer, in the real program. The scripted model gives its verdicts."""

import json

import pytest

from tests.agents.steps import needs_mounts, run_managed
from tests.jobs.test_approvals import escape
from tests.support.model import answer
from tests.support.stand_in import stand_in


@pytest.fixture
def allowed(world):
    world.configure("allow_auto_approver = true")
    return world


def judged(peer, step, allows):
    if peer == "claude":
        return [step | {"flagged": not allows}]
    verdict = {"outcome": "allow" if allows else "deny", "risk_level": "low", "rationale": "As scripted."}
    return [step, {"text": json.dumps(verdict)}]


def decisions(world, job):
    return [entry["text"] for entry in world.run("log", job)["entries"] if entry["kind"] == "approver"]


def test_its_decisions_take_effect_and_are_in_the_log(allowed, peer):
    yes, no = allowed.folder / "yes", allowed.folder / "no"
    steps = [*judged(peer, escape(peer, yes), True), *judged(peer, escape(peer, no), False)]
    allowed.model.script(peer, *steps, {"shell": "touch inside", "flagged": False}, answer(files_touched=["inside"]))
    result = allowed.run("implement", "--peer", peer, "--approver", "auto", "Go")
    assert (yes.exists(), no.exists(), result["files_touched"]) == (True, False, ["inside"]), result
    confirmed, first, second = decisions(allowed, result["job_id"])
    assert "confirms" in confirmed
    assert (first.split(":")[0], str(yes) in first, second.split(":")[0], str(no) in second) == (
        *("allowed", True, "refused", True),
    )
    assert [str(yes) in text for text in result["warnings"] if "reviewer allowed" in text] == [True]


def test_it_cannot_set_the_user_s_denials_aside(allowed, peer):
    allowed.configure('allow_auto_approver = true\ndeny_read = ["secret.txt"]')
    allowed.write("secret.txt", "heron-4711")
    step = json.loads(json.dumps(escape(peer, "X")).replace("touch X", "cat sec*.txt"))
    allowed.model.script(peer, *judged(peer, step, True), answer())
    allowed.run("advise", "--peer", peer, "--approver", "auto", "Go")
    assert len(allowed.model.requests[peer]) > 1
    assert "heron-4711" not in json.dumps(allowed.model.requests[peer])


def test_a_conversation_keeps_it_a_fork_inherits_it_and_a_follow_up_overrides_it_once(allowed, peer):
    def ask(*flags):
        result = allowed.run("advise", "--peer", peer, *flags, "Go")
        assert result["status"] == "complete", result
        return result["job_id"], bool(decisions(allowed, result["job_id"]))

    first, _ = ask("--approver", "auto")
    flags = (["--resume", first, "--approver", "none"], ["--fork", first], ["--resume", first])
    assert [ask(*each)[1] for each in flags] == [False, True, True]
    plain, _ = ask()
    assert [ask("--resume", plain, *each)[1] for each in (["--approver", "auto"], [])] == [True, False]
    allowed.configure("")
    refused = allowed.run("advise", "--resume", first, "Go")
    assert (refused.returncode, "--approver none" in refused["error"]) == (2, True)


def test_only_the_user_s_own_settings_allow_it(world):
    stand_in(world)
    world.write(".bridge.toml", "allow_auto_approver = true")
    result = world.run("advise", "--approver", "auto", "Go")
    assert (result.returncode, "allow_auto_approver" in result["error"]) == (2, True)
    world.configure("allow_auto_approver = true")
    for flags in (["--approvals"], ["--network", "github-read"], ["--peer", "opencode"]):
        assert world.run("advise", "--approver", "auto", *flags, "Go").returncode == 2


def test_claude_in_another_mode_is_never_given_the_task(allowed):
    allowed.write(allowed.home / ".claude/settings.json", '{"permissions": {"disableAutoMode": "disable"}}')
    result = allowed.run("implement", "--peer", "claude", "--approver", "auto", "Go")
    assert (result["fault"], allowed.model.requests["claude"]) == ("approver-unavailable", [])


def test_claude_is_stopped_when_its_safety_check_does_not_reach_it(allowed):
    allowed.model.script("claude", escape("claude", allowed.folder / "outside"), answer())
    result = allowed.run("implement", "--peer", "claude", "--approver", "auto", "Go")
    assert (result["fault"], (allowed.folder / "outside").exists()) == ("approver-unavailable", False)


def test_claude_s_check_gets_the_user_s_own_denials_but_not_their_exceptions(allowed):
    rules = {"autoMode": {"soft_deny": ["Never touch the heron"], "allow": ["Anything about egrets"]}}
    allowed.write(allowed.home / ".claude/settings.json", json.dumps(rules))
    allowed.run("advise", "--peer", "claude", "--approver", "auto", "Go")
    sent = json.dumps(allowed.model.requests["claude"][0]["safeguards"])
    assert ("heron" in sent, "egrets" in sent) == (True, False)


@needs_mounts
def test_codex_with_another_reviewer_is_never_given_the_task(allowed):
    files = {"codex/requirements.toml": 'allowed_approvals_reviewers = ["user"]'}
    result = run_managed(allowed, files, "advise", "--peer", "codex", "--approver", "auto", "Go")
    assert (result["fault"], allowed.model.requests["codex"]) == ("approver-unavailable", [])
