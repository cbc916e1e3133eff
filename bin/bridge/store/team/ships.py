"""How far each ship has got outside its loop's rounds."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple, TypedDict

from bridge.store.database import execute, query, transaction
from bridge.store.records import known, parsed
from bridge.store.withheld import redacted


class RiskJson(TypedDict):
    rule: str
    detail: str


class Progress(NamedTuple):
    step: str | None = None  # what it is doing, outside the rounds
    judge_jobs: Sequence[str] = ()
    judgement: str | None = None  # question, ordinary or high-risk
    judges_words: str | None = None
    commits: Sequence[str] = ()  # each replaces the one before
    committed_job: str | None = None  # the job whose files the last commit holds
    review_jobs: Sequence[str] = ()  # the push gate's, of any of them
    passed_by: Sequence[str] = ()  # those that passed the last
    risks: Sequence[RiskJson] = ()
    go_ahead: str | None = None  # the user's signature for the last commit
    pushed: bool | None = False  # None while a push has begun, and its result has not been seen
    pull_request: str | None = None  # its URL

    @property
    def commit(self) -> str | None:
        return self.commits[-1] if self.commits else None


def get_progress(loop_id: str) -> Progress:
    rows = query("SELECT facts FROM ship_progress WHERE loop_id = ?", loop_id)
    facts = parsed(rows[0][0]) if rows else None
    return Progress(**known(facts, Progress._fields)) if isinstance(facts, dict) else Progress()


def note_progress(loop_id: str, **facts: Any) -> Progress:
    with transaction():
        progress = get_progress(loop_id)._replace(**facts)
        safe = redacted(progress._asdict(), exact=("commits", "go_ahead"))
        execute("INSERT OR REPLACE INTO ship_progress VALUES (?, ?)", loop_id, json.dumps(safe))
    return progress
