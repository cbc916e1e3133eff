"""A review's envelope as SARIF 2.1.0."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from bridge import __version__
from bridge.jobs.results.envelope import findings_of
from bridge.jobs.results.findings import Finding, place_of
from bridge.store.records import Envelope
from bridge.system.errors import BridgeError
from bridge.system.files import write_file
from bridge.system.text import continued, listed
from bridge.system.words import Severity, Status

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_PROOF_CHARACTERS = 3000
_LEVELS = {Severity.CRITICAL: "error", Severity.HIGH: "error", Severity.MEDIUM: "warning", Severity.LOW: "note"}


def check_sarif_path(path: Path) -> None:
    """A model may type this flag with nobody asked, so it can replace nothing but an earlier report."""
    if (path.exists() and not path.is_file()) or not path.parent.is_dir():
        raise BridgeError(f"{path} cannot be written", "Name a file in a folder that exists.")
    if path.exists():
        with open(path, "rb") as file:
            start = file.read(200)
        if start.strip() and path.suffix != ".sarif" and _SCHEMA.encode() not in start:
            raise BridgeError(f"{path} exists, and is no SARIF report", "Name another file.")


def write_sarif(path: Path, envelope: Envelope) -> None:
    write_file(path, json.dumps(_log(envelope), indent=2) + "\n", 0o666)


def _log(envelope: Envelope) -> dict[str, object]:
    rules = [{"id": severity, "shortDescription": {"text": f"Review finding, {severity}"}} for severity in _LEVELS]
    blockers = [f"Blocked by: {text}" for text in envelope["blockers"]]  # mostly the peer's words
    notes = [{"message": {"text": _literal(continued(text))}} for text in (*blockers, *envelope["warnings"])]
    coverage = envelope["coverage"] or {"reviewed": [], "omitted": []}
    paths = [*coverage["reviewed"], *(entry["path"] for entry in coverage["omitted"])]
    run = {
        "tool": {"driver": {"name": "bridge", "version": __version__, "rules": rules}},
        "invocations": [
            {"executionSuccessful": envelope["status"] == Status.COMPLETE, "toolExecutionNotifications": notes}
        ],
        "results": [_result(finding, paths) for finding in findings_of(envelope) if not finding.dismissed],
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


def _result(finding: Finding, paths: Sequence[str]) -> dict[str, object]:
    path, line, remark = _location(finding, paths)
    place = {"artifactLocation": {"uri": quote(os.fsencode(path))}, "region": {"startLine": line}}
    proof = finding.proof.account(_PROOF_CHARACTERS) if finding.proof else ""
    paragraphs = (continued(f"{finding.title}\n{finding.body}"), remark, proof)
    result: dict[str, object] = {
        "ruleId": finding.severity,
        "level": _LEVELS[finding.severity] if finding.reaches(Severity.LOW) else "note",
        "message": {"text": _literal("\n\n".join(filter(None, paragraphs)))},
        "locations": [{"physicalLocation": place}],
        "properties": {"grounded": finding.grounded, "foundBy": list(finding.found_by)},
    }
    if finding.finding_id:
        result["partialFingerprints"] = {"bridgeFindingId/v1": finding.finding_id}
    return result


def _location(finding: Finding, paths: Sequence[str]) -> tuple[str, int, str]:
    """GitHub rejects the whole file if one result has no location. One that has no line says so, on a first line."""
    if finding.grounded and finding.path:
        if finding.deleted and finding.line:
            return finding.path, 1, f"This is about line {finding.line} of the old version, which the change removes."
        return finding.path, finding.line or 1, ""
    path = finding.path if finding.path and finding.path in paths else next(iter(paths), ".")
    if finding.grounded is None:
        return path, 1, "This is about the change as a whole, and not about this line."
    cited = listed([place_of(finding.path, finding.line) or "no file"])
    return path, 1, f"This is not about this line. It cites {cited}, and bridge did not find the code there."


def _literal(text: str) -> str:
    """In a SARIF message, braces are placeholders and brackets are links."""
    return text.translate({ord("{"): "{{", ord("}"): "}}", ord("["): "\\[", ord("]"): "\\]"})
