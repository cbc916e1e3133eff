"""Records a review's findings, settles the earlier ones by what it brings, and keeps what it saw."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from bridge.jobs.findings import ledger
from bridge.jobs.findings.anchors import anchor_of
from bridge.jobs.findings.branches import branches_of
from bridge.jobs.findings.identity import Readers
from bridge.jobs.findings.ledger import Remembered, Witness
from bridge.jobs.findings.rechecks.again import holding, with_earlier_findings
from bridge.jobs.findings.rechecks.agenda import Agenda
from bridge.jobs.findings.rechecks.kept import Kept, keep
from bridge.jobs.findings.rechecks.verdicts import Said, Script, Signs, said_of, witness_of
from bridge.jobs.findings.recording import entries_for, record_findings, seen_by
from bridge.jobs.results.answer import Answer
from bridge.jobs.results.envelope import Outcome
from bridge.jobs.results.findings import Finding
from bridge.jobs.run.assignment import Assignment
from bridge.store.database import transaction
from bridge.system.text import listed
from bridge.system.words import Status
from bridge.workspace.objects import Objects
from bridge.workspace.review.listing import CONTEXT_LINES
from bridge.workspace.review.material import Material, Part
from bridge.workspace.review.omissions import UNCHANGED
from bridge.workspace.review.target import Target

if TYPE_CHECKING:
    from bridge.jobs.findings.rechecks.scripts import ReviewedScripts


class Recheck:
    def __init__(self, assignment: Assignment, material: Material, versions: Readers, kept: Kept) -> None:
        """With no change to show, it adds an empty part if a reviewer has something new to judge a finding by."""
        self._assignment, self._material, self._versions, self._kept = assignment, material, versions, kept
        self._job, self._order, self._request = assignment.job, assignment.order, assignment.order.request
        self.agenda = agenda = Agenda(assignment, material, versions.read, kept)
        self._answers: dict[int, Answer] = {}
        has_own_focus = bool(self._request.task.strip()) and "task" not in self._request.kept
        if agenda.told and not material.parts and (has_own_focus or any(map(agenda.was_edited, agenda.told))):
            material.parts.append(Part())

    def hear(self, outcomes: Sequence[Outcome]) -> None:
        """One for each part. A reviewer that did not finish has settled nothing, and seen nothing."""
        self._answers = {
            n: one.answer for n, one in enumerate(outcomes) if one.answer and one.status == Status.COMPLETE
        }

    def conclude(self, outcome: Outcome, target: Target, objects: Objects) -> Outcome:
        reported = record_findings(self._job, self._order, outcome.findings, self._versions, self._mends)
        outcome = outcome.with_findings([self._with_earlier_proof(finding) for finding in reported])
        ids, watched = {finding.finding_id for finding in reported}, [entry.id for entry in self.agenda.watched]
        new = [finding for finding in reported if finding.finding_id not in watched]
        settled = [self._settled(entry, new) for entry in self.agenda.watched if entry.id not in ids]
        if earlier := self._request.again:
            was_open = [*self._kept.open_ids, *(entry.id for entry in self.agenda.told)]
            outcome = with_earlier_findings(outcome, earlier, settled, watched, was_open)
            if unsettled := [entry.id for entry in settled if self._is_unsettled(entry)]:
                outcome = outcome.warned(f"Open, because no reviewer settled them: {listed(unsettled, 10)}.")
        else:
            outcome = self._with_unreported(outcome)
        for branch in branches_of(self._job, self._order):
            outcome = outcome.warned(*ledger.unreadable_on(self._job.project, branch))
        still = [finding.finding_id for finding in outcome.findings if finding.finding_id]
        kept = self._kept._replace(finding_ids=list(dict.fromkeys([*watched, *still])), open_ids=still)
        done = [path for path, reason in self._material.omitted.items() if reason == UNCHANGED]
        done += [path for part in self._answers for path in self._material.parts[part].paths]
        keep(self._job, target, self._material, objects, done, kept)
        return outcome

    @cached_property
    def _scripts(self) -> "ReviewedScripts":
        from bridge.jobs.findings.rechecks.scripts import ReviewedScripts  # late, for the start-up of other reviews

        return ReviewedScripts(self._assignment, self._material)

    def _mends(self, finding: Finding, entry: Remembered) -> bool:
        return self._scripts.mends(finding, entry)

    def _with_unreported(self, outcome: Outcome) -> Outcome:
        """A reviewer's silence does not outweigh a proof. Other open findings in its files are only named."""
        reported = {finding.finding_id for finding in outcome.findings}
        entries = (self.agenda.as_reviewed(entry) for entry in entries_for(self._job, self._order))
        silent = [entry for entry in entries if entry.id not in reported and self.agenda.is_open_in_it(entry)]
        proven = [entry for entry in silent if entry.finding.is_proven and entry.script]
        held = [entry.as_finding() for entry in proven if self._scripts.run(entry) is not Script.PASSES]
        if others := [entry.id for entry in silent if entry not in proven]:
            outcome = outcome.warned(f"Open from an earlier review, and not reported again: {listed(others, 10)}.")
        return holding(outcome, [*outcome.findings, *held]) if held else outcome

    def _with_earlier_proof(self, finding: Finding) -> Finding:
        """A finding that is reported again stays proven for as long as its script fails."""
        entry = next((entry for entry in self.agenda.watched if entry.id == finding.finding_id), None)
        if entry is None or finding.is_proven or not (entry.script and entry.finding.is_proven):
            return finding
        result = self._scripts.run(entry)
        if result is not Script.PASSES:
            return finding._replace(proof=entry.finding.proof)
        with transaction():
            now = self._now(entry)
            ledger.save(now._replace(finding=now.finding._replace(proof=finding.proof)))
        return finding

    def _said(self, entry: Remembered) -> Said | None:
        answer = self._answers.get(self.agenda.part_for(entry))
        return said_of(entry.id, answer) if answer and any(told.id == entry.id for told in self.agenda.told) else None

    def _is_unsettled(self, entry: Remembered) -> bool:
        return bool(self._material.parts) and not (entry.fixed or entry.dismissed or entry.finding.is_proven)

    def _settled(self, entry: Remembered, new: Sequence[Finding]) -> Remembered:
        """Of one that was not reported again."""
        if entry.dismissed:
            return entry
        if entry.fixed:
            may_be_back = entry.script and entry.finding.is_proven and self._material.parts
            is_back = may_be_back and self._scripts.run(entry) is Script.FAILS
            return self._stored(entry._replace(fixed=None), None) if is_back else entry
        evidence = Signs(
            is_proven=entry.finding.is_proven,
            said=self._said(entry),
            was_edit_shown=self.agenda.is_edit_shown(entry),
            has_successor=any(_is_near(finding, entry.finding) for finding in new),
            was_disputed=self._request.holds_reply,
        )
        if entry.script and (self._request.again or witness_of(evidence)):
            evidence = evidence._replace(script=self._scripts.run(entry))
        witness = witness_of(evidence)
        if witness and evidence.script is Script.FAILS:
            self._assignment.journal.warn(f"The reviewer has closed {entry.id}, though its unproven script fails.")
        return self._stored(entry, witness) if witness or self._request.again else entry

    def _stored(self, entry: Remembered, witness: Witness | None) -> Remembered:
        """What has happened to it since this review began stands: a dismissal, or what another reviewer made of it."""
        job, read = self._job, self._versions.read
        if witness:
            entry = entry.closed(witness, job.parent_id or job.id, read)
        elif entry.anchor and entry.anchor.is_untouched(read(entry.finding.path or "")) and not entry.finding.deleted:
            entry = entry._replace(anchor=anchor_of(entry.finding, *self._versions))
        with transaction():
            now = self._now(entry)
            is_held_open = now.seen_at > job.created_at and not now.fixed
            if now.dismissed or (witness and is_held_open):
                return now
            has_judged = bool(witness) or self._said(entry) is not None
            if not has_judged and now.fixed and now.fixed.within == job.parent_id:
                return now
            stored = seen_by(job, branches_of(job, self._order), entry)
            ledger.save(stored if has_judged else stored._replace(job_id=now.job_id, seen_at=now.seen_at))
        return entry

    def _now(self, entry: Remembered) -> Remembered:
        return next((each for each in entries_for(self._job, self._order) if each.id == entry.id), entry)


def _is_near(new: Finding, old: Finding) -> bool:
    return new.path == old.path and (not new.grounded or abs((new.line or 0) - (old.line or 0)) <= CONTEXT_LINES)
