"""Gives a reviewer one turn to cite again the grave findings that could not be placed."""

import json
from collections.abc import Callable, Sequence

from bridge.jobs.results.envelope import Outcome
from bridge.jobs.results.findings import Finding
from bridge.jobs.run.session import Session
from bridge.system.rules import prompt
from bridge.system.text import clip, encodable, fenced, listed, one_line, plural
from bridge.system.words import Severity

Ground = Callable[[Sequence[Finding]], list[Finding]]


def with_places(outcome: Outcome, session: Session, ground: Ground) -> Outcome:
    """The second answer gives only places. It cannot add, drop or reword a finding, and its failure costs none."""
    outcome = outcome.with_findings(ground(outcome.findings))
    unplaced = [finding for finding in outcome.findings if _is_grave_and_unplaced(finding)]
    if not unplaced or not outcome.is_answered:
        return outcome
    cited = fenced("json", "\n".join(map(_as_cited, unplaced)))
    step = f"asking where {plural(len(unplaced), 'finding')} can be found"
    second = session.follow_up(encodable(prompt("cite-again", findings=cited)), step)
    outcome = outcome._replace(usage=second.usage, cancelled=second.cancelled)
    if second.failure:
        return outcome.warned(f"The reviewer could not be asked to cite again: {second.failure.reason}")
    return outcome.with_findings(with_new_citations(outcome.findings, ground(second.findings)))


def with_new_citations(findings: Sequence[Finding], again: Sequence[Finding]) -> list[Finding]:
    """Paired by title, and in order where titles repeat. A path with no quote would let any finding pass."""
    unplaced = [index for index, finding in enumerate(findings) if _is_grave_and_unplaced(finding)]
    known = {(_title(each), each.path, each.line) for each in findings if each.grounded}
    left = [each for each in again if (_title(each), each.path, each.line) not in known]
    is_retitled = len(left) == len(unplaced) == 1 and _title(left[0]) not in map(_title, findings)
    result = list(findings)
    for index in unplaced:
        if new := next((each for each in left if is_retitled or _title(each) == _title(findings[index])), None):
            left.remove(new)
            if new.grounded and (new.quote or "").strip():
                result[index] = findings[index]._replace(
                    path=new.path, line=new.line, quote=new.quote, grounded=True, deleted=new.deleted
                )
    return result


def warned_of_unplaced(outcome: Outcome) -> Outcome:
    titles = [one_line(each.title, 80) for each in outcome.findings if _is_grave_and_unplaced(each)]
    if not titles:
        return outcome
    count = plural(len(titles), "critical or high finding")
    return outcome.warned(f"{count} could not be placed, and so did not count. Judge by hand: {listed(titles, 5)}.")


def _is_grave_and_unplaced(finding: Finding) -> bool:
    is_grave = finding.severity in (Severity.CRITICAL, Severity.HIGH)
    return is_grave and finding.grounded is False and not finding.is_proven and not finding.dismissed


def _title(finding: Finding) -> str:
    return " ".join(finding.title.casefold().split()).rstrip(".")


def _as_cited(finding: Finding) -> str:
    quote = finding.quote and clip(finding.quote, 400)
    cited = {"title": finding.title, "path": finding.path, "line": finding.line, "quote": quote}
    return json.dumps(cited, ensure_ascii=False)
