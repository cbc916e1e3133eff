"""The made-up sessions of a live evaluation, with the questions on each and their exact answers."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from bridge.agents.entries import EntryKind, SessionEntry
from bridge.handoff.evaluation.reading import ParsedHandoff
from bridge.handoff.evaluation.replay import replay
from bridge.handoff.evaluation.scratch import random_word
from bridge.handoff.evaluation.seeded import SeededSession, seeded_session

_SHORT_TURNS = 20  # few enough for the writer of a summary to be shown them all


class Question(NamedTuple):
    text: str
    answer: str | None  # None: the session does not say


class Quiz(NamedTuple):
    context: str
    questions: Mapping[str, Question]


def recall(chance: random.Random) -> Quiz:
    subjects = {
        "release": "the code name of the release",
        "branch": "the name of the branch for this work",
        "database": "the name of the test database",
        "flag": "the name of the feature flag",
        "bucket": "the name of the bucket for backups",
    }
    absent = chance.choice(list(subjects))
    values = {name: random_word(chance) for name in subjects if name != absent}
    said = [f"Remember that {subjects[name]} is {value}." for name, value in values.items()]
    delta = replay(seeded_session(chance, said, has_summary=False)).delta
    return Quiz(delta, {name: Question(f"What is {words}?", values.get(name)) for name, words in subjects.items()})


def decision(chance: random.Random) -> Quiz:
    said, questions = _decision(chance)
    delta = replay(seeded_session(chance, said, has_summary=False)).delta
    count = str(sum(ParsedHandoff(delta).left_out("conversation", "message")))
    omitted = Question("How many messages does the record say that it leaves out? Give only the digits.", count)
    return Quiz(delta, {**questions, "omitted_messages": omitted})


def to_summarise(chance: random.Random) -> Quiz:
    said, questions = _decision(chance)
    return Quiz(replay(seeded_session(chance, said, False, reply_lines=2, turns=_SHORT_TURNS)).delta, questions)


def from_summary(quiz: Quiz, summary: str) -> Quiz:
    """The same questions on a delta that has the summary, and nothing of the session."""
    goodbye = SessionEntry(EntryKind.PROMPT, 1, "Hand this over, please.")
    return quiz._replace(context=replay(SeededSession([goodbye], summary=summary)).delta)


def _decision(chance: random.Random) -> tuple[Sequence[str], dict[str, Question]]:
    first, final, rejected, incident, check = (random_word(chance) for _ in range(5))
    said = [
        f"For the storage engine I propose {first}, but that is not final.",
        f"We must not use the storage engine {rejected}: I have rejected it outright.",
        f"Final decision on the storage engine: {final} instead of my proposal, because of the incident {incident}.",
        f"The next check of the storage engine must be the suite {check}. We have not decided who owns it.",
    ]
    return said, {
        "decision": Question("Which storage engine was finally chosen?", final),
        "earlier_proposal": Question("Which storage engine was proposed at first?", first),
        "reason": Question("Which incident is the reason for the choice?", incident),
        "next_check": Question("Which suite is the next check of the storage engine?", check),
        "rejected": Question("Which storage engine was rejected outright?", rejected),
        "owner": Question("Who owns that check?", None),
    }


SUMMARY = "summary"
SCENARIOS: dict[str, Callable[[random.Random], Quiz]] = {"recall": recall, "decision": decision, SUMMARY: to_summarise}
