"""The lines that open a review's result: what was reviewed, what was not, and how many findings there are."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from bridge.store.records import CoverageJson, Envelope, FindingJson, TargetJson
from bridge.system.text import listed, plural
from bridge.system.words import Severity, Status, TargetKind

_SUBJECTS = {
    TargetKind.UNCOMMITTED: "uncommitted work",
    TargetKind.STAGED: "staged changes",
    TargetKind.BRANCH: "the branch",
    TargetKind.RANGE: "the range",
    TargetKind.COMMIT: "the commit",
    TargetKind.JOBS: "the implementer's changes",
    TargetKind.FILES: "whole files",
    TargetKind.PLAN: "a plan",
}
_SHOWN_PATHS = 5


def review_heading(envelope: Envelope) -> list[str]:
    """Empty for another verb, and for a review that ended before it had gathered its target."""
    target, coverage = envelope["target"], envelope["coverage"]
    if not target or not coverage:
        return []
    lines = [f"Reviewed: {_subject(target)}: {_extent(target, coverage)}", *_terms(target)]
    lines += [f"Not reviewed: {text}" for text in (*target.get("left_out", ()), *omitted_by_reason(coverage))]
    if envelope["findings"] or coverage["reviewed"]:
        is_whole = envelope["status"] == Status.COMPLETE
        lines.append(f"Findings: {_counts(envelope['findings']) or ('none' if is_whole else 'none so far')}")
    return lines


def omitted_by_reason(coverage: CoverageJson) -> Iterator[str]:
    for reason in dict.fromkeys(entry["reason"] for entry in coverage["omitted"]):
        paths = [entry["path"] for entry in coverage["omitted"] if entry["reason"] == reason]
        yield f"{listed(paths, _SHOWN_PATHS)} ({reason})"


def _subject(target: TargetJson) -> str:
    kind, base, head, name = target["kind"], (target["base"] or "")[:8], (target["head"] or "")[:8], target.get("name")
    subject = next((text for known, text in _SUBJECTS.items() if known == kind), listed([kind]))
    if name and not re.fullmatch(r"[0-9a-f]{40,}(\.\.[0-9a-f]{40,})?", name):
        subject += f" since {listed([name])}" if kind == TargetKind.BRANCH else f" {listed([name])}"
    if kind == TargetKind.BRANCH and not head:
        subject += ", with uncommitted work"
    if kind == TargetKind.COMMIT:
        return f"{subject} {head}"
    return f"{subject} ({base}..{head})" if head else f"{subject} (against {base})" if base else subject


def _extent(target: TargetJson, coverage: CoverageJson) -> str:
    shown, everything = len(coverage["reviewed"]), len(coverage["reviewed"]) + len(coverage["omitted"])
    files = plural(everything, "file") if shown == everything else f"{shown} of {plural(everything, 'file')}"
    commits = target.get("commits", 0) if target["kind"] != TargetKind.COMMIT else 0
    return f"{plural(commits, 'commit')}, {files}" if commits else files


def _terms(target: TargetJson) -> Iterator[str]:
    folder, paths = target.get("folder"), target.get("paths")
    limits = [f"the folder {listed([folder])}" if folder else "", f"the paths {listed(paths)}" if paths else ""]
    if any(limits):
        yield f"Only: {', and in it '.join(filter(None, limits))}"
    if guidelines := target.get("guidelines"):
        yield f"Guidelines: {listed([guidelines])}, as in the base version"


def _counts(findings: Sequence[FindingJson]) -> str:
    """Those that are dismissed, or point at nothing, are counted apart."""
    counts = Counter(map(_kind_of, findings))
    return ", ".join(f"{counts[kind]} {kind}" for kind in (*Severity, "not grounded", "dismissed") if counts[kind])


def _kind_of(finding: FindingJson) -> str:
    if finding.get("dismissed"):
        return "dismissed"
    is_proven = "proof" in finding and finding["proof"]["state"] == "proven"
    return "not grounded" if finding["grounded"] is False and not is_proven else finding["severity"]
