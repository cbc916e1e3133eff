"""Findings: their order, and the merging of those that say the same."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, cast

from bridge.store.records import FindingJson
from bridge.system.words import Severity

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

    def reaches(self, threshold: str) -> bool:
        """One that points at something which is not there never counts."""
        return self.grounded is not False and SEVERITIES.index(self.severity) <= SEVERITIES.index(threshold)

    def to_json(self) -> FindingJson:
        return cast(FindingJson, self._asdict() | {"found_by": list(self.found_by)})

    @staticmethod
    def from_json(data: FindingJson) -> "Finding":
        text = (data["title"], data["body"], data["path"], data["line"], data["quote"])
        return Finding(Severity(data["severity"]), *text, data["grounded"], data["deleted"], data["found_by"])


def place_of(path: str | None, line: int | None) -> str:
    return ":".join(str(part) for part in (path, line) if part)


def merged(findings: Iterable[Finding]) -> list[Finding]:
    """Without duplicates, gravest first, and the ungrounded last."""
    places: dict[object, list[Finding]] = {}
    for finding in findings:
        place = (finding.path, finding.line, finding.deleted, finding.grounded)
        neighbours = places.setdefault(place, [])
        twin = next((n for n, other in enumerate(neighbours) if _is_twin(other, finding)), None)
        if twin is None:
            neighbours.append(finding)
        else:
            neighbours[twin] = _joined(neighbours[twin], finding)
    return sorted(
        (finding for neighbours in places.values() for finding in neighbours),
        key=lambda finding: (finding.grounded is False, SEVERITIES.index(finding.severity), -len(finding.found_by)),
    )


def _is_twin(first: Finding, second: Finding) -> bool:
    """Two agents word one fault differently, so between them the same line is enough."""
    same_line = bool(first.grounded and first.line) and not set(first.found_by) & set(second.found_by)
    return same_line or first.title.casefold().split() == second.title.casefold().split()


def _joined(first: Finding, second: Finding) -> Finding:
    first, second = sorted((first, second), key=lambda finding: SEVERITIES.index(finding.severity))
    said_already = second.body in first.body and second.title in f"{first.title} {first.body}"
    addition = "" if said_already else f"\n\n{', '.join(second.found_by)}: {second.title}. {second.body}"
    return first._replace(body=first.body + addition, found_by=sorted({*first.found_by, *second.found_by}))
