"""Checks stored JSON before it is used, since it may be damaged, or written by a newer bridge."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from bridge.system.errors import BridgeError

Value = TypeVar("Value")
_TEXT_OR_NULL, _NUMBER = (str, type(None)), (int, float)
_TOKENS = ({"input": int, "cached_input": int, "output": int}, type(None))
_CHECKS = [{"command": str, "passed": bool, "output_tail": str}]
# What readers rely on, and every release has written. Not the schema: that allows no other release's keys and words,
# and importing its validator would slow each command that prints a result.
_ENVELOPE = {
    **dict.fromkeys(("status", "verdict", "verb", "peer", "model", "effort", "job_id"), str),
    **dict.fromkeys(("fault", "remedy", "resets", "partial_output", "model_used", "effort_substituted"), _TEXT_OR_NULL),
    **{name: [str] for name in ("remaining", "blockers", "files_touched", "warnings")},
    "findings": [
        {
            "severity": {"critical", "high", "medium", "low"},
            "title": str,
            "body": str,
            "path": _TEXT_OR_NULL,
            "line": (int, type(None)),
            "quote": _TEXT_OR_NULL,
            "grounded": (bool, type(None)),
            "deleted": bool,
            "found_by": [str],
        }
    ],
    "checks": _CHECKS,
    "coverage": ({"reviewed": [str], "omitted": [{"path": str, "reason": str}]}, type(None)),
    "tokens": _TOKENS,
    "cost_usd": (*_NUMBER, type(None)),
    "duration_seconds": _NUMBER,
    "worktree": ({"path": str, "branch": str}, type(None)),
    "attempts": [{"job_id": str, "peer": str, "status": str, "checks": _CHECKS, "tokens": _TOKENS}],
}


class UnreadableRecord(BridgeError):
    def __init__(self, subject: str, problem: str) -> None:
        remedy = "If a newer bridge wrote it, upgrade this one. Otherwise it is damaged; other records are unaffected."
        super().__init__(f"This bridge cannot read {subject}: {problem}", remedy, wrong_call=False)


def parsed(text: str | None) -> Any:
    """None for what is missing or no JSON."""
    try:
        return json.loads(text or "")
    except ValueError:
        return None


def known(record: Mapping[str, Value], fields: Iterable[str]) -> dict[str, Value]:
    """Without the keys that a newer bridge has added."""
    return {name: record[name] for name in fields if name in record}


def envelope_problem(envelope: object, names: Iterable[str] = _ENVELOPE) -> str | None:
    if not isinstance(envelope, dict):
        return "it is missing, or is no JSON object"
    wrong = next((name for name in names if not _fits(envelope, {name: _ENVELOPE[name]})), None)
    return wrong and f"its {wrong!r} is missing, or in a form that this version does not know"


def _fits(value: object, shape: Any) -> bool:
    """A shape is a type, a set of words, a tuple of alternatives, or a list or dict of shapes."""
    match shape:
        case tuple():
            return any(_fits(value, alternative) for alternative in shape)
        case set():
            return isinstance(value, str) and value in shape
        case list():
            return isinstance(value, list) and all(_fits(item, shape[0]) for item in value)
        case dict():
            return isinstance(value, dict) and all(key in value and _fits(value[key], shape[key]) for key in shape)
    return isinstance(value, shape)
