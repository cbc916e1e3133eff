"""The result of `review --again`: which findings are fixed, which are still open, and which are new."""

from collections.abc import Sequence

from bridge.jobs.findings.ledger import Remembered
from bridge.jobs.results.answer import Answer
from bridge.jobs.results.envelope import Outcome, findings_of
from bridge.jobs.results.findings import Finding
from bridge.store.records import AgainJson, Envelope


def with_earlier_findings(
    outcome: Outcome, job_id: str, settled: Sequence[Remembered], known: Sequence[str], was_open: Sequence[str]
) -> Outcome:
    """`settled` has the earlier findings that were not reported again. Those that are not fixed join the result."""
    findings = [*outcome.findings, *(entry.as_finding() for entry in settled if not entry.fixed)]
    ids = [finding.finding_id for finding in findings if finding.finding_id and not finding.dismissed]
    again: AgainJson = {
        "job_id": job_id,
        "fixed": [
            {"finding_id": entry.id, "title": entry.finding.title, "fixed_by": str(entry.fixed.by)}
            for entry in settled
            if entry.fixed and not entry.dismissed and entry.id in was_open
        ],
        "still_open": [name for name in ids if name in known],
        "new": [name for name in ids if name not in known],
    }
    return holding(outcome, findings)._replace(again=again)


def joined_again(outcome: Outcome, envelopes: Sequence[Envelope]) -> Outcome:
    """For `--peer both`. A finding is fixed only if neither agent's job holds it open."""
    summaries = [again for envelope in envelopes if (again := envelope.get("again"))]
    if not summaries:
        return outcome
    answered = {finding.finding_id for finding in outcome.findings}
    fixed = {each["finding_id"]: each for again in summaries for each in again["fixed"]}
    # An agent that gave no answer has only carried the earlier findings along.
    carried = (finding for envelope in envelopes for finding in findings_of(envelope))
    findings = [*outcome.findings, *(each for each in carried if each.finding_id not in {*answered, *fixed})]
    ids = {finding.finding_id for finding in findings}
    joined: AgainJson = {
        "job_id": summaries[0]["job_id"],
        "fixed": [each for name, each in fixed.items() if name not in ids],
        "still_open": sorted({name for again in summaries for name in again["still_open"] if name in ids}),
        "new": sorted({name for again in summaries for name in again["new"] if name in ids}),
    }
    return holding(outcome, findings)._replace(again=joined)


def holding(outcome: Outcome, findings: Sequence[Finding]) -> Outcome:
    """Open findings count although the reviewer gave no answer."""
    return outcome._replace(answer=(outcome.answer or Answer(outcome.status, ""))._replace(findings=findings))
