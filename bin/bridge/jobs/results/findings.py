"""Findings: their order, and the merging of those that say the same."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, cast

from bridge.store.records import FindingJson
from bridge.system.words import Severity
from bridge.workspace.proofs.result import Proof

SEVERITIES = tuple(severity.value for severity in Severity)


class Finding(NamedTuple):
    severity: Severity
    title: str
    body: str
    path: str | None
    line: int | None
    quote: str | None
    grounded: bool | None = None
    deleted: bool = False  # the quote is from lines that the change deleted, and `line` is its old number
    found_by: Sequence[str] = ()
    proof: Proof | None = None  # only from a review that was asked for proofs
    finding_id: str | None = None  # only from a review
    dismissed: str | None = None  # the reason

    @property
    def is_proven(self) -> bool:
        return self.proof is not None and self.proof.is_proven

    def reaches(self, threshold: str) -> bool:
        """One that points at something which is not there counts only if it is proven. A dismissed one never does."""
        counts = self.is_proven or (self.grounded is not False and (self.proof is None or self.proof.counts))
        return counts and not self.dismissed and SEVERITIES.index(self.severity) <= SEVERITIES.index(threshold)

    def to_json(self) -> FindingJson:
        data = self._asdict() | {"found_by": list(self.found_by), "proof": self.proof and self.proof.to_json()}
        if self.proof is None:
            del data["proof"]
        if self.finding_id is None:
            del data["finding_id"], data["dismissed"]
        return cast(FindingJson, data)

    @staticmethod
    def from_json(data: FindingJson) -> "Finding":
        text = (data["title"], data["body"], data["path"], data["line"], data["quote"])
        finding = Finding(Severity(data["severity"]), *text, data["grounded"], data["deleted"], data["found_by"])
        finding = finding._replace(finding_id=data.get("finding_id"), dismissed=data.get("dismissed"))
        return finding._replace(proof=Proof.from_json(data["proof"]) if "proof" in data else None)


def place_of(path: str | None, line: int | None) -> str:
    return ":".join(str(part) for part in (path, line) if part)


def merged(findings: Iterable[Finding]) -> list[Finding]:
    """Without duplicates: the proven first, the ungrounded and the dismissed last, and otherwise gravest first."""
    places: dict[object, list[Finding]] = {}
    for finding in findings:
        place = finding.finding_id or (finding.path, finding.line, finding.deleted, finding.grounded)
        neighbours = places.setdefault(place, [])
        twin = next((n for n, other in enumerate(neighbours) if _is_twin(other, finding)), None)
        if twin is None:
            neighbours.append(finding)
        else:
            neighbours[twin] = _joined(neighbours[twin], finding)
    return sorted(
        (finding for neighbours in places.values() for finding in neighbours),
        key=_rank,
    )


def _rank(finding: Finding) -> tuple[bool, bool, bool, int, int]:
    standing = (bool(finding.dismissed), not finding.is_proven, finding.grounded is False)
    return *standing, SEVERITIES.index(finding.severity), -len(finding.found_by)


def _is_twin(first: Finding, second: Finding) -> bool:
    """Two agents word one fault differently, so between them the same line is enough."""
    same_line = bool(first.grounded and first.line) and not set(first.found_by) & set(second.found_by)
    return bool(first.finding_id) or same_line or first.title.casefold().split() == second.title.casefold().split()


def _joined(first: Finding, second: Finding) -> Finding:
    first, second = sorted((first, second), key=lambda finding: SEVERITIES.index(finding.severity))
    said_already = second.body in first.body and second.title in f"{first.title} {first.body}"
    addition = "" if said_already else f"\n\n{', '.join(second.found_by)}: {second.title}. {second.body}"
    proof = min(filter(None, (first.proof, second.proof)), key=lambda proof: proof.rank, default=None)
    return first._replace(body=first.body + addition, found_by=sorted({*first.found_by, *second.found_by}), proof=proof)
