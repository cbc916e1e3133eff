"""What a result rests on survives any amount of output."""

import json

import pytest

from bridge.agents.faults import Failure, Fault
from bridge.jobs.results.answer import parse_answer
from bridge.jobs.results.envelope import Outcome
from bridge.jobs.run import evidence
from bridge.jobs.run.journal import Journal
from bridge.store.events import entries_after
from bridge.store.evidence import EvidenceKind, evidence_of
from bridge.store.jobs import Job, insert_job
from tests.support.model import answer
from tests.support.stand_in import stand_in

FLOOD = """
    def flood():
        for n in range(400):
            emit(type="item.completed", item=dict(type="command_execution", exit_code=0, aggregated_output="x" * 4000))
    def edit(path, status):
        emit(type="item.completed", item=dict(type="file_change", status=status, changes=[dict(path=path)]))
    start(); flood()
    open("app.py", "a").write("#"); edit("app.py", "completed"); edit("tax.py", "failed")
    flood(); finish()
"""


def test_edits_and_denials_count_after_the_log_has_dropped_them(world):
    stand_in(world, FLOOD)
    result = world.run("implement", "Go")
    assert "denied-edit" not in world.read(result["transcript_path"])
    assert result["status"] == "partial"
    assert "The peer's edit of tax.py was denied or failed." in result["warnings"]
    assert world.run("undo", result["job_id"])["files"] == ["app.py"]


def test_a_flood_of_evidence_is_bounded_and_still_counts(inside, monkeypatch):
    monkeypatch.setattr(evidence, "ROOM", dict.fromkeys(evidence.ROOM, 20))
    insert_job(Job("a", "/p", "implement", "claude", "codex", "Go", "a", 1, 1))
    journal = Journal("a")
    for number in range(50):
        journal.note("denied-edit", f"file{number}.py")
        journal.note("warning", "The same again.")
        journal.note("message", f"message {number}")
    journal.note("denied", "curl x")
    kept = evidence_of("a")
    assert kept == (
        [],
        ["file0.py", "file1.py"],
        ["curl x"],
        ["The same again."],
        [],
        "message 49",
        [EvidenceKind.DENIED_EDIT],
    )
    outcome = evidence.weigh_evidence(Outcome(parse_answer(json.dumps(answer()["answer"]), "codex")), kept)
    assert (outcome.status, outcome.warnings[1]) == ("partial", "The peer was not allowed: curl x.")


@pytest.mark.parametrize(("fault", "remedy"), [(Fault.PERMISSION_DENIED, "Allow it. Or ask."), (Fault.TIMEOUT, None)])
def test_a_denial_keeps_its_remedies_after_the_log_has_dropped_them(inside, monkeypatch, fault, remedy):
    monkeypatch.setattr("bridge.jobs.run.journal.LOG_BYTES", 400)
    insert_job(Job("a", "/p", "implement", "claude", "codex", "Go", "a", 1, 1))
    journal, flood = Journal("a"), [("output", "x" * 100)] * 3
    for entry in (*flood, ("remedy", "Allow it."), ("remedy", "Or ask."), ("remedy", "Allow it."), *flood):
        journal.note(*entry)
    assert "remedy" not in [entry.kind for entry in entries_after("a")]
    outcome = evidence.weigh_evidence(Outcome(failure=Failure(fault, "Stopped.")), evidence_of("a"))
    assert outcome.failure.remedy == remedy
