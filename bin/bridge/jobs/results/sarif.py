"""A review's envelope as SARIF 2.1.0."""

import json
import os
from pathlib import Path
from urllib.parse import quote

from bridge import __version__
from bridge.jobs.results.envelope import findings_of
from bridge.jobs.results.findings import Finding
from bridge.store.records import Envelope
from bridge.system.errors import BridgeError
from bridge.system.files import write_file
from bridge.system.text import continued
from bridge.system.words import Severity, Status

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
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
    run = {
        "tool": {"driver": {"name": "bridge", "version": __version__, "rules": rules}},
        "invocations": [
            {"executionSuccessful": envelope["status"] == Status.COMPLETE, "toolExecutionNotifications": notes}
        ],
        "results": [_result(finding) for finding in findings_of(envelope) if not finding.dismissed],
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


def _result(finding: Finding) -> dict[str, object]:
    result: dict[str, object] = {
        "ruleId": finding.severity,
        "level": "note" if finding.grounded is False else _LEVELS[finding.severity],
        "message": {"text": _literal(f"{finding.title}\n\n{finding.body}")},
        "properties": {"grounded": finding.grounded, "foundBy": list(finding.found_by)},
    }
    if finding.finding_id:
        result["partialFingerprints"] = {"bridgeFindingId/v1": finding.finding_id}
    if finding.grounded and finding.path:
        place: dict[str, object] = {"artifactLocation": {"uri": quote(os.fsencode(finding.path))}}
        if finding.line and not finding.deleted:
            place["region"] = {"startLine": finding.line}
        result["locations"] = [{"physicalLocation": place}]
    return result


def _literal(text: str) -> str:
    """In a SARIF message, braces are placeholders and brackets are links."""
    return text.translate({ord("{"): "{{", ord("}"): "}}", ord("["): "\\[", ord("]"): "\\]"})
