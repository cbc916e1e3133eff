"""What the peer's model wrote, once it fits the schema. Still only a claim."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from bridge.jobs.results.findings import Finding
from bridge.system.validation import problem_with
from bridge.system.words import Severity, Status


class Answer(NamedTuple):
    status: Status
    verdict: str
    findings: Sequence[Finding] = ()
    files_touched: Sequence[str] = ()
    remaining: Sequence[str] = ()
    blockers: Sequence[str] = ()
    details: Sequence[str] = ()


class InvalidAnswer(NamedTuple):
    problem: str


def parse_answer(text: str, peer: str) -> Answer | InvalidAnswer:
    text = text.strip()
    if not text:
        return InvalidAnswer("it was empty")
    fences = re.findall(r"(?ms)^```\w*[ \t]*\r?\n(.*?)```[ \t]*\r?$", text) if not text.startswith("{") else []
    try:
        data = json.loads(fences[0] if len(fences) == 1 else text)
    except (ValueError, RecursionError):
        return InvalidAnswer("it is not JSON")
    if problem := problem_with(data, "answer"):
        return InvalidAnswer(problem)
    findings = [
        Finding(**each)._replace(
            severity=Severity(each["severity"]), line=each["line"] and int(each["line"]), found_by=[peer]
        )
        for each in data["findings"]
    ]
    return Answer(**(data | {"status": Status(data["status"]), "findings": findings}))
