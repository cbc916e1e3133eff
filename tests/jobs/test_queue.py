"""Which of the live jobs may start."""

import pytest

from bridge.jobs.intake.queue import why_queued
from bridge.store.jobs import Job

FULL = "queued: 2 jobs may run at once"


def job(name, peer="codex", **fields):
    return Job(name, "/p", "advise", "claude", peer, "Go", name, 1, 1, **{"conversation_id": f"of-{name}", **fields})


def running(name, **fields):
    return job(name, started_at=1, **fields)


def behind(name, shared):
    return f"queued behind job {name}, which has this {shared}"


CASES = {
    "first come, first served": ([running("a"), job("b"), job("c")], [None, FULL]),
    "one writer in a checkout": (
        [running("a", checkout="/p"), job("b", checkout="/p"), job("c", checkout="/q")],
        [behind("a", "checkout"), None],
    ),
    "one job in a conversation, in order": (
        [job(name, conversation_id="talk") for name in "abc"],
        [None, behind("a", "conversation"), behind("b", "conversation")],
    ),
    "a waiting writer is not overtaken in its checkout": (
        [
            running("a", conversation_id="talk"),
            job("b", conversation_id="talk", checkout="/p"),
            job("c", checkout="/p"),
        ],
        [behind("a", "conversation"), behind("b", "checkout")],
    ),
    "a later job that runs takes a place": ([job("a"), running("b"), running("c")], [FULL]),
    "only the children of both take places": ([running("a", peer="both"), job("b"), job("c")], [None, None]),
    "both needs no place": ([running("a"), running("b"), job("c", peer="both")], [None]),
}


@pytest.mark.parametrize(("live", "reasons"), CASES.values(), ids=CASES)
def test_why_each_waiting_job_cannot_start(live, reasons):
    assert [why_queued(each, live, cap=2) for each in live if not each.started_at] == reasons
