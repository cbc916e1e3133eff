"""The lines that open a review's result: what was reviewed, what was not, and how many findings there are."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from bridge.store.records import CoverageJson, Envelope, FindingJson, TargetJson, is_envelope
from bridge.system.text import listed, plural
from bridge.system.words import Severity, Status, TargetKind
from bridge.workspace.review.omissions import UNCHANGED

_SUBJECTS = {
    TargetKind.UNCOMMITTED: "uncommitted work",
    TargetKind.STAGED: "staged changes",
    TargetKind.BRANCH: "the branch",
    TargetKind.RANGE: "the range",
    TargetKind.PULL_REQUEST: "the pull request",
    TargetKind.COMMIT: "the commit",
    TargetKind.JOBS: "the implementer's changes",
    TargetKind.FILES: "whole files",
    TargetKind.PLAN: "a plan",
}


def review_heading(envelope: Envelope) -> list[str]:
    """Empty for another verb, and for a review that ended before it had gathered its target."""
    target, coverage = envelope["target"], envelope["coverage"]
    if not target or not coverage:
        return []
    lines = [f"Reviewed: {subject_of(target)}: {_extent(target, coverage)}", *_terms(target)]
    lines += [f"Not reviewed: {text}" for text in (*target.get("left_out", ()), *_omitted(coverage))]
    if envelope["findings"] or coverage["reviewed"]:
        none = "none" if envelope["status"] == Status.COMPLETE else "none, but the review is not complete"
        lines.append(f"Findings: {_counts(envelope['findings']) or none}")
    if again := envelope.get("again"):
        counts = f"{len(again['fixed'])} fixed, {len(again['still_open'])} still open, {len(again['new'])} new"
        lines.append(f"Since review {again['job_id']}: {counts}")
    return lines


def with_heading(data: Mapping[str, object]) -> Mapping[str, object]:
    """For a front that answers in JSON: a review's result opens with its heading, as `summary`."""
    heading = review_heading(data) if "target" in data and is_envelope(data) else []
    return {"summary": heading, **data} if heading else data


def _omitted(coverage: CoverageJson) -> Iterator[str]:
    for reason in dict.fromkeys(entry["reason"] for entry in coverage["omitted"] if entry["reason"] != UNCHANGED):
        paths = [entry["path"] for entry in coverage["omitted"] if entry["reason"] == reason]
        yield f"{listed(paths)} ({reason})"


def subject_of(target: TargetJson) -> str:
    kind, base, head, name = target["kind"], (target["base"] or "")[:8], (target["head"] or "")[:8], target.get("name")
    subject = next((text for known, text in _SUBJECTS.items() if known == kind), listed([kind]))
    if name and not re.fullmatch(r"[0-9a-f]{40,}(\.\.[0-9a-f]{40,})?", name):
        subject += f" since {listed([name])}" if kind == TargetKind.BRANCH else f" {listed([name])}"
    if kind == TargetKind.BRANCH and not head:
        subject += ", with uncommitted work"
    if kind == TargetKind.COMMIT:
        return f"{subject} {head}"
    if head:
        return f"{subject} ({base}..{head})" if base else f"{subject} (up to {head})"
    return f"{subject} (against {base})" if base else subject


def _extent(target: TargetJson, coverage: CoverageJson) -> str:
    shown, everything = len(coverage["reviewed"]), len(coverage["reviewed"]) + len(coverage["omitted"])
    files = plural(everything, "file") if shown == everything else f"{shown} of {plural(everything, 'file')}"
    if unchanged := sum(entry["reason"] == UNCHANGED for entry in coverage["omitted"]):
        files += f", and {unchanged} unchanged since the last review"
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
