"""What the peer's model wrote, once it fits the schema. Still only a claim."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from bridge.jobs.results.findings import Finding
from bridge.system.validation import problem_with


class Answer(NamedTuple):
    status: str
    verdict: str
    findings: Sequence[Finding] = ()
    files_touched: Sequence[str] = ()
    remaining: Sequence[str] = ()
    blockers: Sequence[str] = ()
    details: Sequence[str] = ()


def parse_answer(text: str, peer: str) -> Answer | str:
    """The answer, or what is wrong with it."""
    text = text.strip()
    if not text:
        return "it was empty"
    fences = re.findall(r"(?ms)^```\w*[ \t]*\r?\n(.*?)```[ \t]*\r?$", text) if not text.startswith("{") else []
    try:
        data = json.loads(fences[0] if len(fences) == 1 else text)
    except (ValueError, RecursionError):
        return "it is not JSON"
    if problem := problem_with(data, "answer"):
        return problem
    findings = [
        Finding(**(finding | {"line": finding["line"] and int(finding["line"]), "found_by": [peer]}))
        for finding in data["findings"]
    ]
    return Answer(**(data | {"findings": findings}))
