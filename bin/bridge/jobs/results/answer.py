"""What the peer's model wrote, once it fits the schema. Still only a claim."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.jobs.results.findings import Finding
from bridge.store.records import EditJson
from bridge.system.rules import answer_schema
from bridge.system.validation import problem_with
from bridge.system.words import Severity, Status
from bridge.workspace.proofs.result import Edit, Proof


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


def parse_answer(text: str, peer: str, copy: Path | None = None) -> Answer | InvalidAnswer:
    """`copy` is the scratch copy of a reviewer that was asked for proofs."""
    text = text.strip()
    if not text:
        return InvalidAnswer("it was empty")
    fences = re.findall(r"(?ms)^```\w*[ \t]*\r?\n(.*?)```[ \t]*\r?$", text) if not text.startswith("{") else []
    try:
        data = json.loads(fences[0] if len(fences) == 1 else text)
    except (ValueError, RecursionError):
        return InvalidAnswer("it is not JSON")
    if problem := problem_with(data, answer_schema(proves=copy is not None, is_strict=False)):
        return InvalidAnswer(problem)
    findings = []
    for each in data["findings"]:
        script, fix = each.pop("repro", None), each.pop("fix", None)
        finding = Finding(**each)._replace(
            severity=Severity(each["severity"]), line=each["line"] and int(each["line"]), found_by=[peer]
        )
        findings.append(_with_proof(finding, script, fix or (), copy) if copy else finding)
    return Answer(**(data | {"status": Status(data["status"]), "findings": findings}))


def _with_proof(finding: Finding, script: str | None, fix: Sequence[EditJson], copy: Path) -> Finding:
    """A model may give a path from the machine's root, and the copy is not where the project is."""
    start = f"{copy.as_posix()}/"
    edits = [Edit.from_json(edit)._replace(path=edit["path"].removeprefix(start)) for edit in fix]
    proof = Proof(script if script and script.strip() else None, edits)
    return finding._replace(path=finding.path and finding.path.removeprefix(start), proof=proof)
