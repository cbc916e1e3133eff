"""Listing, dismissing, reopening and pruning findings."""

import json
import re
from fnmatch import fnmatchcase

from mcp import types

from tests.findings.project import FAULT, MENDED, ids
from tests.mcp.test_sdk_client import with_client
from tests.support.database import alter
from tests.support.model import answer, finding
from tests.support.proofs import BROKEN
from tests.support.world import ROOT


def test_a_dismissal_is_told_to_reviewers_and_holds_until_it_is_reopened(project, world):
    (name,) = ids(first := project.review(FAULT, flags=["--fail-on", "high"]))
    assert first.returncode == 3
    assert world.run("findings", "dismiss", name[:5], "--reason", "It is meant to")["state"] == "dismissed"
    assert world.run("findings")["findings"] == []

    world.write("app.py", "# moved\n" * 9 + BROKEN)
    second = project.review(FAULT, flags=["--fail-on", "high"])
    assert (second.returncode, ids(second), second["findings"][0]["dismissed"]) == (0, [name], "It is meant to")
    assert re.search(r"app.py:11.*It is meant to", project.prompt)

    world.run("findings", "reopen", name)
    assert project.review(FAULT, flags=["--fail-on", "high"]).returncode == 3


def test_findings_belong_to_a_branch_and_bad_input_changes_nothing(project, world):
    (name,) = ids(project.review(FAULT))
    for words in (["dismiss", "ffffffff", "--reason", "x"], ["dismiss", name, "--reason", " "], ["reopen", "%"]):
        assert world.run("findings", *words).returncode == 2
    delegated = world.run("findings", "dismiss", name, "--reason", "x", env={"CC_CODEX_BRIDGE_DEPTH": "1"})
    assert "Delegated work cannot dismiss" in delegated["error"]
    world.git("switch", "--quiet", "--create", "other")
    assert (project.states(), project.states("--branch", "main")) == ({}, {FAULT["title"]: "open"})


def test_both_agents_share_the_id_of_one_fault_and_keep_two_apart(project, world):
    place = {"path": "app.py", "line": 2, "quote": "return a * b"}
    world.model.script("codex", answer(findings=[FAULT, finding("Overflow in fixed-width arrays", **place)]))
    world.model.script(
        "claude", answer(findings=[finding("None crashes it", **place), finding("Wrong operator", **place)])
    )
    both = world.run("review", "--peer", "both")
    assert sorted(each["found_by"] for each in both["findings"]) == [["claude"], ["claude", "codex"], ["codex"]]
    assert sorted(ids(world.run("findings"))) == sorted(ids(both))

    shared = ids(both)[0]
    world.write("app.py", MENDED)
    world.model.script("codex", answer(details=[f"{name} fixed: gone" for name in ids(both)]))
    world.model.script(
        "claude", answer(details=[f"{name} {'unsure' if name == shared else 'fixed'}" for name in ids(both)])
    )
    again = world.run("review", "--again", both["job_id"])
    assert (again["peer"], again["again"]["still_open"], len(again["again"]["fixed"])) == ("both", [shared], 2)
    assert ids(world.run("findings")) == [shared]


def test_no_skill_or_allow_rule_approves_a_dismissal():
    skills = [*ROOT.glob("skills/*/*/SKILL.md"), *ROOT.glob("rules/skills/*.md")]
    rules = [rule for path in skills for rule in re.findall(r'Bash\("[^"]*bridgectl" ?(.*?)\)', path.read_text())]
    rules += [f"{name} *" for name in json.loads((ROOT / "rules/setup.json").read_text())["read_only_commands"]]
    calls = [f"{start}findings {flag}dismiss 0a --reason x" for start in ("", "inline ") for flag in ("", "--all ")]
    assert "findings" in rules
    assert [(call, rule) for call in calls for rule in rules if fnmatchcase(call, rule)] == []


def test_over_mcp_only_the_user_s_yes_dismisses(project, world):
    (name,) = ids(project.review(FAULT))
    answers, questions = ["no", "yes"], []

    async def form(context, params):
        questions.append(params.message)
        return types.ElicitResult(action="accept", content={"confirm": answers.pop(0)})

    async def scenario(call, session):
        await call("bridge_findings", action="dismiss", finding_id=name, reason="Meant")
        return (await call("bridge_findings", all=True))["findings"][0]["state"]

    flags = ("--workspace", str(world.project))
    assert with_client(world, scenario, *flags) == "open"
    assert [with_client(world, scenario, *flags, elicitation_callback=form) for _ in "12"] == ["open", "dismissed"]
    assert all(words in questions[0] for words in (name, FAULT["title"], "Meant"))


def test_prune_keeps_what_still_matters_and_purge_nothing(project, world):
    world.write("other.py", "x = 1\ny = 2\n")
    others = [finding(title, path="other.py", line=line) for line, title in enumerate(["Open", "Dismissed"], 1)]
    first = project.review(FAULT, *others)
    fixed, _, dismissed = ids(first)
    world.run("findings", "dismiss", dismissed, "--reason", "Meant")
    world.git("switch", "--quiet", "--create", "gone")
    (on_gone_branch,) = ids(project.review(others[0]))
    world.git("switch", "--quiet", "main")
    world.git("branch", "--delete", "gone")
    world.write("app.py", MENDED)
    project.again(first)

    assert world.run("prune")["findings"] == []
    for flags in (["--dry-run"], []):
        assert world.run("prune", "--older-than-days", "0", *flags)["findings"] == [on_gone_branch, fixed]
    assert project.states() == {"Open": "open", "Dismissed": "dismissed"}
    assert list((world.state / "changes").iterdir()) == []
    world.run("project", "retire", world.project)
    assert world.run("project", "purge", world.project, "--yes").returncode == 0
    assert project.states() == {}


def test_a_damaged_finding_is_named_and_takes_no_other_with_it(project, world):
    other = finding("Untyped", path="app.py", line=1, quote="def add(a, b):")
    damaged, sound = ids(project.review(FAULT, other))
    alter(world, "UPDATE findings SET details = '{' WHERE id = ?", damaged)
    for result in (world.run("findings"), project.review(other)):
        assert (result.returncode, ids(result), damaged in result["warnings"][0]) == (0, [sound], True)
