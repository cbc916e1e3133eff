"""Decides whether an open finding that a review did not report again is fixed. In doubt it stays open."""

import re
from enum import Enum
from typing import NamedTuple

from bridge.jobs.findings.ledger import Witness
from bridge.jobs.results.answer import Answer

_MENDED = r"(?:fixed|mended|resolved|withdrawn)"
_HEDGE = (
    r"(?i)^\W*(?:no|not|false|maybe|unsure|only|but|except)\b|\b(?:partly|partially|in part|still (?:holds|open))\b"
)


class Said(Enum):
    FIXED = "fixed"
    NOTHING = "nothing"
    OTHER = "other"  # it holds, or the reviewer is unsure, or bridge cannot tell what is meant


class Script(Enum):
    """How a finding's script goes on the version under review."""

    ABSENT = "absent"
    PASSES = "passes"
    FAILS = "fails"
    UNDECIDED = "undecided"


class Signs(NamedTuple):
    script: Script = Script.ABSENT
    is_proven: bool = False
    said: Said | None = None  # None unless the reviewer was told of it, and finished
    was_edit_shown: bool = False  # the code at its place has changed, and the reviewer was shown that file's change
    has_successor: bool = False  # a new finding nearby, which may be the same in other words
    was_disputed: bool = False  # the reviewer had the author's reply, and was asked to drop what that settles


def witness_of(evidence: Signs) -> Witness | None:
    """Who vouches that it is fixed. A script that was never seen to pass may be unable to, so it outranks nobody."""
    if evidence.script is Script.PASSES:
        return Witness.PROOF
    if evidence.script is Script.FAILS and evidence.is_proven:
        return None
    if evidence.said is Said.FIXED:
        return Witness.REVIEWER
    if evidence.said is Said.NOTHING and evidence.was_disputed and not evidence.is_proven:
        return Witness.REVIEWER
    is_dropped = evidence.said is Said.NOTHING and evidence.was_edit_shown and not evidence.has_successor
    return Witness.REVIEWER if is_dropped and evidence.script is Script.ABSENT else None


def said_of(finding_id: str, answer: Answer) -> Said:
    """The answer's schema has no key for this, so the reviewer is asked for the entry `ID fixed: why` in `details`."""
    texts = [*answer.remaining, *answer.blockers, *(f"{each.title} {each.body}" for each in answer.findings)]
    lines = [line for detail in answer.details for line in detail.splitlines() if finding_id in line.lower()]
    if not lines:
        return Said.OTHER if finding_id in " ".join([answer.verdict, *texts]).lower() else Said.NOTHING
    is_clear = all(_says_fixed(finding_id, line) for line in lines)
    return Said.FIXED if is_clear and finding_id not in " ".join(answer.remaining).lower() else Said.OTHER


def _says_fixed(finding_id: str, line: str) -> bool:
    name = rf"(?:(?:finding|id)\W+)?{finding_id}"
    found = re.match(rf"(?i)\W*(?:{name}\W+(?:is )?{_MENDED}|{_MENDED}\W+{name})\b(.*)", line)
    return found is not None and not found[1].lstrip().startswith("?") and not re.search(_HEDGE, found[1])
