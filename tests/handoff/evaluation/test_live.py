"""`bridgectl eval --live`, with the real agents and a model that answers from what it was sent."""

import json
import re

import pytest

from bridge.handoff.evaluation import live
from bridge.handoff.evaluation.scenarios import SCENARIOS, Question, Quiz
from bridge.system.rules import prompt
from tests.support.model import HANG, answer, texts

WORD = r"([a-z]{8}-\d{3})"
PATTERNS = {
    **{name: f"{name}[a-z ]* is {WORD}" for name in ("release", "branch", "database", "flag", "bucket")},
    "decision": f"storage engine: {WORD}",
    "earlier_proposal": f"I propose {WORD}",
    "reason": f"incident {WORD}",
    "next_check": f"suite {WORD}",
    "rejected": f"not use the storage engine {WORD}",
    "owner": f"owner is {WORD}",
    "omitted_messages": r"Left out: (\d+) messages",
}


def reader(body, remembered="storage engine"):
    shown = texts(body)
    if "write that summary" in shown:
        return answer("\n".join(re.findall(rf"[^.>\n]*{remembered}[^.\n]*\.", shown)))
    keys = re.findall(r"^- (\w+): ", shown.partition("from the record alone:")[2].partition("\n\n")[0], re.MULTILINE)
    return answer(json.dumps({key: (found := re.search(PATTERNS[key], shown)) and found[1] for key in keys}))


def test_a_model_that_reads_passes_every_scenario_and_sees_nothing_of_the_project(world):
    world.write("AGENTS.md", "The project's secret plan")
    world.model.script("codex", reader)
    report = world.run("eval", "--live", "codex", "--seed", "7")
    assert report.returncode == 0, report
    assert [(s["scenario"], len(s["fields"]), s["tokens"]["output"]) for s in report["scenarios"]] == [
        ("recall", 5, 34),
        ("decision", 7, 34),
        ("summary", 6, 68),
    ]
    assert [sum(field["expected"] is None for field in s["fields"]) for s in report["scenarios"]] == [1, 1, 1]
    assert not re.search(f"secret plan|{world.project}", texts(world.model.requests["codex"]))


def test_the_second_session_knows_only_the_summary(world):
    world.model.script("claude", lambda body: reader(body, remembered="Final decision"))
    shown = world.text("eval", "--live", "claude", "--scenario", "summary")
    assert shown.returncode == 1
    assert re.search(f"passed decision: '{WORD}'", shown.stdout), shown
    assert re.search(f"failed rejected: null, and not {WORD}, which the handoff had lost", shown.stdout)


def test_a_timeout_fails_though_the_second_attempt_is_right(world):
    world.model.script("codex", lambda body: reader(body) if prompt("retry", seconds=2) in texts(body) else HANG)
    report = world.run("eval", "--live", "codex", "--scenario", "recall", "--timeout-seconds", "2")
    assert (report.returncode, report["scenarios"][0]["problem"].split(":")[0]) == (1, "timeout")


@pytest.fixture
def judged(home, monkeypatch):
    """Scores given verdicts, with no agent."""
    quiz = Quiz("[bridge handoff 0] a is x-1", {"a": Question("", "x-1"), "b": Question("", None)})

    def judged(verdict, scenario="recall", **more):
        envelope = {"status": "complete", "fault": None, "verdict": verdict, "job_id": "1", "tokens": None}
        envelope |= {"warnings": [], **more}
        monkeypatch.setitem(SCENARIOS, scenario, lambda _: quiz)
        monkeypatch.setattr(live, "ask", lambda *_: envelope)
        report = live.evaluate_live(live.LiveTerms("codex", 1), [scenario], 1, print)
        assert report["scenarios"][0]["tokens"] is None
        return report["passed"], (report["scenarios"][0]["problem"] or "").partition(":")[0]

    return judged


@pytest.mark.parametrize(
    ("verdict", "expected"),
    [
        ('{"b": null, "a": "x-1"}', (True, "")),
        ('{"a": "x-1", "b": "invented"}', (False, "")),
        ('{"a": "x-1 or x-2", "b": null}', (False, "")),
        ('{"a": "x-1"}', (False, "malformed")),
        ('{"a": "x-2", "a": "x-1", "b": null}', (False, "malformed")),
        ('{"a": ["x-1"], "b": null}', (False, "malformed")),
        ('[["a", "x-1"], ["b", null]]', (False, "malformed")),
        ("a is x-1", (False, "malformed")),
        ("[bridge handoff 0] a is x-1", (False, "echo")),
    ],
)
def test_only_the_exact_fields_pass(judged, verdict, expected):
    assert judged(verdict) == expected


def test_a_job_with_a_fault_fails_whatever_its_verdict(judged):
    assert judged('{"a": "x-1", "b": null}', status="partial", fault="timeout") == (False, "timeout")


def test_a_summary_cannot_be_a_copy_of_the_session(judged):
    assert judged("word " * 301, "summary") == (False, "malformed")


def test_delegated_work_cannot_run_it(world):
    refused = world.run("eval", "--live", "codex", env={"CC_CODEX_BRIDGE_DEPTH": "1"})
    assert (refused.returncode, "Delegated work" in refused["error"], world.model.requests["codex"]) == (1, True, [])
