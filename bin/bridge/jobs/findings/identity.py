"""Decides which reported finding is which remembered one. In doubt they are two, which hides nothing."""

import re
from collections.abc import Callable, Collection, Sequence
from itertools import count
from typing import NamedTuple

from bridge.jobs.findings.anchors import Anchor, Read, digest_of
from bridge.jobs.findings.ledger import Remembered
from bridge.jobs.findings.wording import Wording, echo_each_other, is_terse, likeness, share_a_kind
from bridge.jobs.results.findings import SEVERITIES, Finding
from bridge.workspace.review.listing import split_lines

SAME_WORDS, SOME_WORDS, FEW_WORDS = 0.5, 0.25, 0.15
_LEADING_ID = r"\W*(?:(?:finding|id)\W+)?([0-9a-f]{8})\b[\])*`]*[\s:.—–-]*"
_NEARBY_LINES = 3


class Report(NamedTuple):
    finding: Finding
    anchor: Anchor | None
    named: str | None = None  # the id that the reviewer gave it


class Match(NamedTuple):
    entry: Remembered
    likeness: float  # of their words


class Readers(NamedTuple):
    read: Read  # as reviewed
    read_old: Read  # before the change


Mends = Callable[[Finding, Remembered], bool]  # whether the one's fix makes the other's failing script pass


def without_id(finding: Finding, ids: Collection[str]) -> tuple[Finding, str | None]:
    """A reviewer begins the title of a finding that still holds with its id."""
    found = re.match(_LEADING_ID, finding.title, re.IGNORECASE)
    if found and found[1].lower() in ids:
        return finding._replace(title=finding.title[found.end() :] or finding.title), found[1].lower()
    return finding, None


def match(
    reports: Sequence[Report], entries: Sequence[Remembered], versions: Readers, job_id: str, mends: Mends
) -> dict[int, Match]:
    """By the report's index. One to one, the best pairs first, and an open finding before a dismissed one."""
    pairs = [
        (index, found)
        for index, report in enumerate(reports)
        for entry in entries
        if (found := _match(report, entry, versions, job_id)) and not _is_shown_apart(report, entry, mends)
    ]

    def rank(pair: tuple[int, Match]) -> tuple[bool, bool, bool, float, bool]:
        report, (entry, score) = reports[pair[0]], pair[1]
        is_on_its_line = bool(report.anchor and entry.anchor and report.anchor.code == entry.anchor.code)
        return report.named == entry.id, score >= SAME_WORDS, not entry.dismissed, score, is_on_its_line

    matches: dict[int, Match] = {}
    for index, found in sorted(pairs, key=rank, reverse=True):
        if index not in matches and all(other.entry.id != found.entry.id for other in matches.values()):
            matches[index] = found
    return matches


def new_id(report: Report, taken: Collection[str]) -> str:
    """From the finding itself, so that a machine with no records gives the same report the same id."""
    finding = report.finding
    seed = [finding.path, report.anchor and report.anchor.code, finding.title.casefold().split()]
    return next(name for attempt in count() if (name := digest_of(ascii([*seed, attempt]))) not in taken)


def _match(report: Report, entry: Remembered, versions: Readers, job_id: str) -> Match | None:
    new, old = report.finding, entry.finding
    if report.named == entry.id and not entry.dismissed:
        return Match(entry, 1)
    is_graver = _rank(new.severity) < _rank(entry.gravest)
    if (new.grounded is False and not new.is_proven) or (entry.dismissed and is_graver):
        return None
    is_same_place = _is_same_place(report, entry, versions)
    if not is_same_place and (entry.dismissed or not _may_have_been_rewritten(report, entry, versions)):
        return None
    code, ours = _code_at(new, versions), Wording(new.title, new.body)
    score, theirs = max((likeness(ours, wording, code), wording) for wording in entry.wordings)
    is_same_kind = share_a_kind(ours, theirs)
    if is_same_kind is False and ours.title.casefold() != theirs.title.casefold():
        return None
    if score >= SAME_WORDS and echo_each_other(ours, theirs, code):
        return Match(entry, score)
    score = min(score, SAME_WORDS - 0.01)
    if not (is_same_place and report.anchor and report.anchor.code):
        return None
    if entry.dismissed or entry.fixed:  # a false match would hide a fault
        return Match(entry, score) if is_same_kind and score >= FEW_WORDS else None
    # One fault may have few words in common between two reports. Both wordings are then kept, and shown.
    is_other_agent = not set(new.found_by) & set(old.found_by)
    is_alike = is_same_kind or score >= SOME_WORDS
    says_little = is_other_agent and (is_terse(ours, code) or is_terse(theirs, code))
    is_as_grave = abs(_rank(new.severity) - _rank(old.severity)) <= 1 or entry.job_id == job_id
    return Match(entry, score) if is_as_grave and (is_alike or says_little) else None


def _is_shown_apart(report: Report, entry: Remembered, mends: Mends) -> bool:
    """Where both are proven, a run says more than their words."""
    new, old = report.finding, entry.finding
    if not (new.proof and old.proof and new.is_proven and old.is_proven and entry.script):
        return False
    is_repeated = new.proof.script == old.proof.script or list(new.proof.fix) == list(old.proof.fix)
    return not (is_repeated or (report.named == entry.id and not entry.dismissed) or mends(new, entry))


def _is_same_place(report: Report, entry: Remembered, versions: Readers) -> bool:
    new, old = report.finding, entry.finding
    if not (report.anchor and report.anchor.code and entry.anchor and entry.anchor.code):
        return (new.path, new.line) == (old.path, old.line)
    read = versions.read_old if new.deleted else versions.read
    is_other_file = new.path != old.path
    if new.deleted != old.deleted or (is_other_file and entry.anchor.locate(read(old.path or ""))):
        return False
    text = read(new.path or "") or ""
    return bool(entry.anchor.quoted_lines(text, is_other_file=is_other_file) & report.anchor.quoted_lines(text))


def _may_have_been_rewritten(report: Report, entry: Remembered, versions: Readers) -> bool:
    """Its line is gone, and the report stands among the same lines, as after a fix that did not work."""
    path, anchor = entry.finding.path, entry.anchor
    if entry.fixed or anchor is None or report.anchor is None or path is None or path != report.finding.path:
        return False
    if anchor.code and not anchor.has_neighbour_of(report.anchor):
        return False
    return anchor.locate((versions.read_old if entry.finding.deleted else versions.read)(path)) is None


def _code_at(finding: Finding, versions: Readers) -> str:
    text = finding.path and (versions.read_old if finding.deleted else versions.read)(finding.path)
    line = finding.line or 0
    nearby = split_lines(text or "")[max(0, line - 1 - _NEARBY_LINES) : line + _NEARBY_LINES] if line else []
    return " ".join([finding.path or "", *nearby])


def _rank(severity: str) -> int:
    return SEVERITIES.index(severity)
