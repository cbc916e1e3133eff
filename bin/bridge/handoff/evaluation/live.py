"""Asks an agent about a made-up handoff, and compares its answers with the planted values. No model is the judge."""

import json
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypedDict

from bridge.handoff.evaluation.scenarios import SCENARIOS, SUMMARY, Quiz, from_summary
from bridge.handoff.evaluation.scratch import ask, require_calls_allowed, scratch_project, why_unanswered
from bridge.jobs.run.session import RETRIED
from bridge.store.records import Envelope, TokensJson
from bridge.system.rules import prompt
from bridge.system.text import fenced, one_line
from bridge.workspace.root import Workspace

SUMMARY_WORDS = 300  # as the skills ask
_SUMMARY_CHARACTERS = 20 * SUMMARY_WORDS
_ECHOES = ("[bridge handoff ", "[bridge job]")


class LiveTerms(NamedTuple):
    agent: str
    seconds: float
    model: str | None = None


class FieldJson(TypedDict):
    name: str
    expected: str | None
    answered: str | None
    passed: bool
    in_context: bool | None  # whether the agent was shown the value; None where there is none


class ScenarioJson(TypedDict):
    scenario: str
    passed: bool
    problem: str | None
    fields: list[FieldJson]
    job_ids: list[str]
    tokens: TokensJson | None


class LiveJson(TypedDict):
    passed: bool
    seed: int
    agent: str
    scenarios: list[ScenarioJson]


class _Problem(NamedTuple):
    text: str


def evaluate_live(terms: LiveTerms, scenarios: Sequence[str], seed: int, tell: Callable[[str], None]) -> LiveJson:
    require_calls_allowed()
    results = []
    with scratch_project() as workspace:
        for name in scenarios:
            tell(f"Running the scenario {name}.")
            results.append(_run(terms, workspace, name, SCENARIOS[name](random.Random(f"{name} {seed}"))))
    return {"passed": all(each["passed"] for each in results), "seed": seed, "agent": terms.agent, "scenarios": results}


def _run(terms: LiveTerms, workspace: Workspace, name: str, quiz: Quiz) -> ScenarioJson:
    envelopes: list[Envelope] = []

    def answer_to(template: str, context: str, **values: object) -> str | _Problem:
        task = prompt(template, record=fenced("record", context), **values)
        envelopes.append(ask(workspace, terms.agent, f"eval: {name}", task, terms.seconds, terms.model))
        if problem := why_unanswered(envelopes[-1]):
            return _Problem(problem)
        if RETRIED in envelopes[-1]["warnings"]:
            return _Problem(f"timeout: {RETRIED}")
        text = envelopes[-1]["verdict"]
        return _Problem("echo: The answer repeats the prompt.") if any(sign in text for sign in _ECHOES) else text

    def fields_of(quiz: Quiz) -> list[FieldJson] | _Problem:
        if name == SUMMARY:
            summary = answer_to("eval-summary", quiz.context, words=SUMMARY_WORDS)
            if isinstance(summary, _Problem):
                return summary
            if len(summary.split()) > SUMMARY_WORDS or len(summary) > _SUMMARY_CHARACTERS:
                return _Problem(f"malformed: The summary is longer than {SUMMARY_WORDS} words.")
            quiz = from_summary(quiz, summary)
        questions = "\n".join(f"- {key}: {question.text}" for key, question in quiz.questions.items())
        answer = answer_to("eval-questions", quiz.context, questions=questions)
        return answer if isinstance(answer, _Problem) else _scored(answer, quiz)

    found = fields_of(quiz)
    problem, fields = (one_line(found.text, 400), []) if isinstance(found, _Problem) else (None, found)
    return {
        "scenario": name,
        "passed": not problem and all(field["passed"] for field in fields),
        "problem": problem,
        "fields": fields,
        "job_ids": [envelope["job_id"] for envelope in envelopes],
        "tokens": _total([envelope["tokens"] for envelope in envelopes]),
    }


def _scored(answer: str, quiz: Quiz) -> list[FieldJson] | _Problem:
    try:
        # As pairs, so that a key which is given twice is seen.
        pairs = json.loads(answer, object_pairs_hook=tuple, parse_int=str)
    except (ValueError, RecursionError):
        pairs = None
    if not isinstance(pairs, tuple) or sorted(key for key, _ in pairs) != sorted(quiz.questions):
        return _Problem(f"malformed: The answer is no JSON object with exactly the keys asked for: {answer}")
    if not all(isinstance(value, str | None) for _, value in pairs):
        return _Problem(f"malformed: A value is neither text nor null: {answer}")
    given = dict(pairs)
    return [
        {
            "name": name,
            "expected": expected,
            "answered": given[name],
            "passed": given[name] == expected,
            "in_context": None if expected is None else expected in quiz.context,
        }
        for name, (_, expected) in quiz.questions.items()
    ]


def _total(counts: Sequence[TokensJson | None]) -> TokensJson | None:
    """Unknown if any is."""
    known = [count for count in counts if count]
    if len(known) < len(counts):
        return None
    return {
        "input": sum(count["input"] for count in known),
        "cached_input": sum(count["cached_input"] for count in known),
        "output": sum(count["output"] for count in known),
    }
