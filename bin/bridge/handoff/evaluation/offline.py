"""Scores the summary, the delta and the checkpoint of seeded sessions. It calls no model."""

import math
import random
from collections.abc import Iterator, Sequence
from typing import TypedDict

from bridge.agents.entries import EntryKind
from bridge.handoff.evaluation.checks import OTHER_FACTS, PLANTED, Measurement, check_handoff
from bridge.handoff.evaluation.replay import replay
from bridge.handoff.evaluation.seeded import TURNS, SeededSession, seeded_session
from bridge.system.errors import BridgeError
from bridge.system.rules import shipped

PER_SESSION = 20  # rules and decisions
MOST_WORDINGS, LONGEST_WORDING = 400, 500
_OVERSIZED_REPLY = 450  # lines on average, which takes a session well past what a checkpoint holds


class ScoreJson(TypedDict):
    part: str
    measure: str
    passed: int
    total: int
    required: bool
    misses: list[str]


class SessionJson(TypedDict):
    name: str
    turns: int
    bytes: int
    user_bytes: int
    planted: int


class OfflineJson(TypedDict):
    passed: bool
    seed: int
    sessions: list[SessionJson]
    scores: list[ScoreJson]


def evaluate(seed: int, wordings: str | None = None) -> OfflineJson:
    """`wordings` has a rule or a decision on each line, to be planted in place of bridge's own."""
    lines = parse_wordings(shipped("rules/eval/wordings.txt") if wordings is None else wordings)
    checks: list[Measurement] = []
    sessions = []
    for name, seeded in _sessions(random.Random(seed), lines):
        found = check_handoff(seeded, replay(seeded))
        checks += (check._replace(subject=f"{name}: {check.subject}") for check in found)
        sessions.append(_described(name, seeded))
    scores = scores_of(checks)
    passed = not any(score["misses"] for score in scores if score["required"])
    return {"passed": passed, "seed": seed, "sessions": sessions, "scores": scores}


def parse_wordings(text: str) -> list[str]:
    lines = [line for line in map(str.strip, text.splitlines()) if line and not line.startswith("#")]
    if not 0 < len(lines) <= MOST_WORDINGS:
        raise BridgeError(f"There are {len(lines)} wordings", f"Give 1 to {MOST_WORDINGS}, one on each line.")
    if max(map(len, lines)) > LONGEST_WORDING:
        raise BridgeError(f"A wording is longer than {LONGEST_WORDING} characters", "Put one sentence on each line.")
    return lines


def scores_of(checks: Sequence[Measurement]) -> list[ScoreJson]:
    grouped: dict[tuple[str, str], list[Measurement]] = {}
    for check in checks:
        grouped.setdefault((check.part, check.measure), []).append(check)
    return [
        {
            "part": part,
            "measure": measure,
            "passed": sum(check.passed for check in group),
            "total": len(group),
            # The hook's delta is too small to be promised every fact. What it does tell must be true.
            "required": part != "hook" or measure not in (PLANTED, OTHER_FACTS),
            "misses": [check.subject for check in group if not check.passed],
        }
        for (part, measure), group in grouped.items()
    ]


def _sessions(chance: random.Random, wordings: Sequence[str]) -> Iterator[tuple[str, SeededSession]]:
    """Every wording is planted once. One session has a summary, one is oversized, and the others are plain."""
    shuffled, count = chance.sample(wordings, len(wordings)), max(3, math.ceil(len(wordings) / PER_SESSION))
    yield "summary", seeded_session(chance, shuffled[::count], has_summary=True)
    yield "oversized", seeded_session(chance, shuffled[1::count], has_summary=False, reply_lines=_OVERSIZED_REPLY)
    for number in range(2, count):
        yield f"quota {number - 1}", seeded_session(chance, shuffled[number::count], has_summary=False)


def _described(name: str, seeded: SeededSession) -> SessionJson:
    return {
        "name": name,
        "turns": TURNS,
        "bytes": sum(len((entry.text + entry.output).encode()) for entry in seeded.entries),
        "user_bytes": sum(len(entry.text.encode()) for entry in seeded.entries if entry.kind is EntryKind.PROMPT),
        "planted": len(seeded.planted),
    }
