"""Chooses the remembered findings that a review is to settle, and tells its reviewers of them."""

import re
from collections.abc import Mapping

from bridge.jobs.findings.anchors import Read, is_untouched
from bridge.jobs.findings.ledger import Remembered
from bridge.jobs.findings.rechecks.following import followed
from bridge.jobs.findings.rechecks.kept import Kept
from bridge.jobs.findings.recording import entries_for
from bridge.jobs.findings.telling import as_data, excerpt
from bridge.jobs.results.findings import SEVERITIES
from bridge.jobs.results.grounding import read_from_disk
from bridge.jobs.run.assignment import Assignment
from bridge.jobs.run.restrictions import review_denial
from bridge.store.findings import FindingState
from bridge.system.rules import prompt
from bridge.system.text import fenced
from bridge.workspace.review.material import Material
from bridge.workspace.review.omissions import UNCHANGED

MOST_OPEN, MOST_DISMISSED, MOST_ELSEWHERE = 40, 20, 5  # that a review is told of
_DISMISSED_CHARACTERS = 300


class Agenda:
    def __init__(self, assignment: Assignment, material: Material, read: Read, kept: Kept) -> None:
        self._assignment, self._material, self._read, self._kept = assignment, material, read, kept
        self._job, self._denial = assignment.job, review_denial(assignment.turn)
        self._part_of: Mapping[str | None, int] = {path: n for n, p in enumerate(material.parts) for path in p.paths}
        self._entries = entries_for(self._job, assignment.order)
        self.watched = [self.as_reviewed(entry) for entry in self._entries if self._is_watched(entry)]
        still_open = [entry for entry in self.watched if entry.state is FindingState.OPEN and self._may_tell(entry)]
        self.told = sorted(still_open, key=lambda entry: SEVERITIES.index(entry.finding.severity))[:MOST_OPEN]

    def part_for(self, entry: Remembered) -> int:
        return self._part_of.get(entry.finding.path, 0)

    def was_edited(self, entry: Remembered) -> bool:
        return not is_untouched(entry.finding, entry.anchor, self._read) if entry.anchor else bool(self._part_of)

    def is_edit_shown(self, entry: Remembered) -> bool:
        """For a finding with no place, any edit counts, if one reviewer is shown them all."""
        path = entry.finding.path
        return (path in self._part_of if path else len(self._material.parts) == 1) and self.was_edited(entry)

    def is_open_in_it(self, entry: Remembered) -> bool:
        """Whether an earlier review's open finding still has its line, in a file that this review is shown."""
        path = entry.finding.path or ""
        if entry.state is not FindingState.OPEN or path not in self._part_of or entry.created_at > self._job.created_at:
            return False
        return not (entry.anchor and entry.anchor.code) or entry.finding.deleted or entry.has_its_line(self._read)

    def text_for(self, part: int) -> str:
        sections = [prompt("findings-again")] if self._kept.seen or self._kept.documents else []
        if entries := [entry for entry in self.told if self.part_for(entry) == part]:
            code = "\n\n".join(dict.fromkeys(filter(None, map(self._excerpt, entries))))
            data = as_data(entries) + (f"\n{fenced('', code)}" if code else "")
            sections.append(prompt("findings-open", example=entries[0].id, findings=data))
        if dismissed := self._dismissed_for(part):
            sections.append(prompt("findings-dismissed", findings=as_data(dismissed, _DISMISSED_CHARACTERS)))
        return "\n\n".join(sections)

    def _is_watched(self, entry: Remembered) -> bool:
        """Outside its chain, a review settles a finding only in a file that it is shown as it is on the disk."""
        if entry.id in self._kept.finding_ids:
            return True
        path = entry.finding.path or ""
        if path not in self._part_of or entry.dismissed or entry.created_at > self._job.created_at:
            return False
        is_open = entry.as_of(self._read).fixed is None or self._is_closed_by_sibling(entry)
        return is_open and self._read(path) == read_from_disk(self._assignment.workspace)(path)

    def _is_closed_by_sibling(self, entry: Remembered) -> bool:
        return entry.fixed is not None and entry.fixed.within == self._job.parent_id

    def as_reviewed(self, entry: Remembered) -> Remembered:
        entry = followed(entry, self._material, self._read).as_of(self._read)
        return entry._replace(fixed=None) if self._is_closed_by_sibling(entry) else entry

    def _may_tell(self, entry: Remembered) -> bool:
        path = entry.finding.path
        return not path or (self._material.omitted.get(path, UNCHANGED) == UNCHANGED and not self._denial(path))

    def _dismissed_for(self, part: int) -> list[Remembered]:
        """Those in its files, and the newest of the rest."""
        newest = sorted((e for e in self._entries if e.dismissed and self._may_tell(e)), key=lambda e: -e.seen_at)
        own = [entry.located(self._read) for entry in newest if self._part_of.get(entry.finding.path) == part]
        elsewhere = [entry for entry in newest if entry.finding.path not in self._part_of]
        return [*own[:MOST_DISMISSED], *elsewhere[:MOST_ELSEWHERE]]

    def _excerpt(self, entry: Remembered) -> str | None:
        """Only of a file that may be shown, and only if the material lacks the line."""
        path, line = entry.finding.path or "", entry.finding.line
        if not line or entry.finding.deleted or not (path in self._part_of or path in self._material.omitted):
            return None
        listing, text = self._material.parts[self.part_for(entry)].listings.get(path, ""), self._read(path)
        return excerpt(path, text, line) if text and not re.search(rf"(?m)^{line} [+ ]", listing) else None
