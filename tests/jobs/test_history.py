"""`search` and `prune` over more jobs than one batch holds."""

import time

import pytest

from bridge.handoff.search import search_project
from bridge.jobs.changes import prune
from bridge.store.handoff.search import Filters, add_documents
from bridge.system import batches
from tests.bench.bulk import multiply_jobs
from tests.support.stand_in import stand_in
from tests.support.world import BRIDGECTL


@pytest.fixture
def five_jobs(inside, monkeypatch):
    monkeypatch.setattr(batches, "SIZE", 2)
    stand_in(inside, "start(); finish('The parser is slow.')")
    inside.run("advise", "Hi")
    multiply_jobs(inside, 5)
    return inside


def test_every_job_is_indexed_once(five_jobs):
    told = []
    for _ in range(2):
        hits = search_project(str(five_jobs.project), "parser", Filters(), lambda *counts: told.append(counts))
        assert len(hits) == 5
    assert told == [(0, 5), (2, 5), (4, 5)]


def test_a_job_that_was_pruned_while_it_was_being_indexed_is_skipped(five_jobs):
    add_documents("job", {"gone": "zebra"})
    assert five_jobs.run("search", "zebra")["results"] == []


def test_the_next_prune_finishes_an_interrupted_one(five_jobs):
    def interrupt(done, _total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        prune.prune_jobs(time.time(), None, False, interrupt)
    assert len(five_jobs.run("prune", "--older-than-days", "0")["jobs"]) == 3
    assert [*(five_jobs.state / "jobs").iterdir(), *five_jobs.project.glob(".temp/bridge/transcripts/*")] == []


@pytest.mark.parametrize("words", [["search", "parser"], ["prune", "--older-than-days", "0"]])
def test_progress_is_shown_only_on_a_terminal(five_jobs, words):
    on_terminal = five_jobs.execute("python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])", BRIDGECTL, *words)
    assert ": 0 of 5" in on_terminal.stdout
    assert five_jobs.text(*words).stderr == ""
