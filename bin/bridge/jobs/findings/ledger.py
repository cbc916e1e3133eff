"""The findings that bridge remembers, and the state that each is in now."""

import json
import time
from collections.abc import Sequence
from typing import NamedTuple

from bridge.jobs.findings.anchors import Anchor, Read, is_untouched
from bridge.jobs.findings.branches import WORKTREE
from bridge.jobs.findings.wording import Wording
from bridge.jobs.results.findings import Finding
from bridge.store import findings as store
from bridge.store.changes import applies_of, is_reversed
from bridge.store.database import transaction
from bridge.store.findings import FindingRow, FindingState
from bridge.store.records import UnreadableRecord, known
from bridge.store.withheld import redacted
from bridge.system.words import Word
from bridge.workspace.proofs.controls import only_reads_text
from bridge.workspace.proofs.result import ProofState


class Witness(Word):
    PROOF = "proof"  # bridge saw the finding's script pass
    REVIEWER = "reviewer"


class Fixed(NamedTuple):
    by: str
    within: str  # the review, the job or the change that settled it
    was_edited: bool  # the code at the finding's place had changed by then
    was_line_gone: bool = False


class Remembered(NamedTuple):
    project: str
    branch: str
    id: str
    finding: Finding  # as it was last reported
    anchor: Anchor | None
    job_id: str  # the review that last saw it; of `--peer both`, the whole
    created_at: float
    seen_at: float
    gravest: str  # of all its reports
    other_wordings: Sequence[Wording] = ()  # of another agent, which had too little in common to be replaced
    started_from: str | None = None  # of a worktree's finding: the checkout's branch
    fixed: Fixed | None = None
    dismissed: str | None = None

    @property
    def state(self) -> FindingState:
        return FindingState.DISMISSED if self.dismissed else FindingState.FIXED if self.fixed else FindingState.OPEN

    @property
    def wordings(self) -> list[Wording]:
        return [Wording(self.finding.title, self.finding.body), *self.other_wordings]

    @property
    def script(self) -> str:
        """Empty unless it has run the project's code and failed: a pass of any other would show nothing."""
        proof = self.finding.proof
        if not proof or not proof.script or proof.is_redacted or proof.inconclusive:
            return ""
        is_telling = proof.state is ProofState.UNCONFIRMED and not only_reads_text(proof.script)
        return proof.script if proof.is_proven or is_telling else ""

    def has_its_line(self, read: Read) -> bool:
        return bool(self.anchor and self.finding.path and self.anchor.locate(read(self.finding.path)))

    def located(self, read: Read) -> "Remembered":
        """With the number that its line has now."""
        finding = self.finding
        line = self.anchor.locate(read(finding.path)) if self.anchor and finding.path and not finding.deleted else None
        return self._replace(finding=finding._replace(line=line or finding.line))

    def as_finding(self) -> Finding:
        return self.finding._replace(finding_id=self.id, dismissed=self.dismissed)

    def as_of(self, read: Read) -> "Remembered":
        """Open again if its fix was undone, or the code is back as it was reported."""
        if self.fixed is None:
            return self
        is_back = self.fixed.was_edited and is_untouched(self.finding, self.anchor, read)
        is_back = is_back or (self.fixed.was_line_gone and self.has_its_line(read))
        return self._replace(fixed=None) if is_back or is_reversed(self.fixed.within) else self

    def closed(self, by: Witness, within: str, read: Read) -> "Remembered":
        was_edited = self.anchor is not None and not is_untouched(self.finding, self.anchor, read)
        was_line_gone = was_edited and not self.finding.deleted and not self.has_its_line(read)
        return self._replace(fixed=Fixed(by, within, was_edited, was_line_gone))


_COLUMNS = ("project", "branch", "id", "dismissed")


def save(entry: Remembered) -> None:
    details = {name: value for name, value in entry._asdict().items() if name not in _COLUMNS}
    texts = redacted({"finding": entry.finding.to_json(), "other_wordings": entry.other_wordings}, ("path",))
    reason, body = redacted(entry.dismissed), json.dumps(details | texts)
    store.save_row(FindingRow(entry.project, entry.branch, entry.id, entry.state, reason, body, time.time()))


def close(entry: Remembered, by: Witness, within: str, read: Read) -> None:
    """A dismissal since the entry was read stands."""
    with transaction():
        reason = store.dismissal_reasons(entry.project, entry.branch).get(entry.id)
        save(entry.closed(by, within, read)._replace(dismissed=reason))


def entries_on(project: str, branch: str) -> list[Remembered]:
    """Without those that cannot be read, which `unreadable_on` names."""
    take_in_applied(project)
    return _read_all(project, branch)[0]


def unreadable_on(project: str, branch: str) -> list[str]:
    """Warnings."""
    return _read_all(project, branch)[1]


def _read_all(project: str, branch: str) -> tuple[list[Remembered], list[str]]:
    entries, problems = [], []
    for row in store.rows_on(project, branch):
        try:
            entries.append(entry_of(row))
        except UnreadableRecord as error:
            problems.append(f"{error.cause}. It is left out.")
    return entries, problems


def entry_of(row: FindingRow) -> Remembered:
    try:
        details = known(json.loads(row.details), Remembered._fields)
        details |= {
            "finding": Finding.from_json(details["finding"]),
            "anchor": details["anchor"] and Anchor(*details["anchor"]),
            "other_wordings": [Wording(*each) for each in details["other_wordings"]],
            "fixed": details["fixed"] and Fixed(*details["fixed"]),
        }
        return Remembered(row.project, row.branch, row.id, dismissed=row.reason, **details)
    except (ValueError, KeyError, TypeError) as error:
        raise UnreadableRecord(f"the finding {row.id}", repr(error)) from None


def take_in_applied(project: str) -> None:
    """A worktree's findings follow its work into the checkout."""
    for branch in (name for name in store.branches_with_findings(project) if name.startswith(WORKTREE)):
        for entry in _read_all(project, branch)[0]:
            applies = applies_of(branch.removeprefix(WORKTREE), entry.seen_at)
            if entry.started_from and not all(map(is_reversed, applies)):
                with transaction():
                    reason = entry.dismissed or store.dismissal_reasons(project, entry.started_from).get(entry.id)
                    store.delete_row(project, branch, entry.id)
                    save(entry._replace(branch=entry.started_from, started_from=None, dismissed=reason))
