"""Keeps a job's edits, denials, remedies, warnings and last message as they happen, and weighs them at its end."""

from collections import Counter

from bridge.agents.faults import Fault
from bridge.jobs.results.envelope import Outcome
from bridge.store.database import transaction
from bridge.store.events import entries_after
from bridge.store.evidence import Evidence, EvidenceKind, add_evidence, drop_evidence, has_evidence
from bridge.system.text import clip, listed, one_line, redacted_clip

ENTRY_CHARACTERS = 4 * 2**10
MESSAGE_CHARACTERS = 64 * 2**10
# Each kind has room of its own, so that no flood of one can push out another.
ROOM = {
    EvidenceKind.EDIT: 4 * 2**20,
    EvidenceKind.DENIED_EDIT: 2**20,
    EvidenceKind.DENIED_COMMAND: 2**18,
    EvidenceKind.WARNING: 2**16,
    EvidenceKind.REMEDY: 2**13,
}
_KINDS = {kind.value: kind for kind in (*ROOM, EvidenceKind.MESSAGE)}
_PATHS = (EvidenceKind.EDIT, EvidenceKind.DENIED_EDIT)  # compared with the files on disk, so kept as they are


class Recorder:
    def __init__(self, job_id: str) -> None:
        self._job_id = job_id
        self._seen: set[tuple[EvidenceKind, str]] = set()
        self._used: Counter[EvidenceKind] = Counter()

    def record(self, name: str, text: str) -> None:
        """Takes any entry of the log, and keeps it if it is evidence. The caller holds a transaction."""
        kind = _KINDS.get(name)
        if kind is EvidenceKind.MESSAGE:
            drop_evidence(self._job_id, kind)
            add_evidence(self._job_id, kind, redacted_clip(text, MESSAGE_CHARACTERS))
        elif kind and self._used[kind] <= ROOM[kind]:
            self._add(kind, (clip if kind in _PATHS else redacted_clip)(text, ENTRY_CHARACTERS))

    def _add(self, kind: EvidenceKind, text: str) -> None:
        if (kind, text) in self._seen:
            return
        self._seen.add((kind, text))
        self._used[kind] += len(text)
        if self._used[kind] <= ROOM[kind]:
            add_evidence(self._job_id, kind, text)
        else:
            add_evidence(self._job_id, EvidenceKind.OVERFLOW, kind.value)


def recover_from_log(job_id: str) -> None:
    """A worker of format 1 wrote only its log."""
    with transaction():
        if not has_evidence(job_id):
            recorder = Recorder(job_id)
            for entry in entries_after(job_id):
                recorder.record(entry.kind, entry.text)


def weigh_evidence(outcome: Outcome, evidence: Evidence) -> Outcome:
    outcome = outcome.warned(*evidence.warnings)
    if outcome.failure and outcome.failure.fault is Fault.PERMISSION_DENIED and evidence.remedies:
        outcome = outcome._replace(failure=outcome.failure._replace(remedy=" ".join(evidence.remedies)))
    if denied := [one_line(text, 100) for text in evidence.denied_commands]:
        uncounted = ", and more than bridge counted" if EvidenceKind.DENIED_COMMAND in evidence.overflowed else ""
        outcome = outcome.warned(f"The peer was not allowed: {listed(denied, 5)}{uncounted}.")
    if EvidenceKind.WARNING in evidence.overflowed:
        outcome = outcome.warned("There were more warnings than bridge keeps.")
    if EvidenceKind.EDIT in evidence.overflowed:
        outcome = outcome.warned("The peer edited more files than bridge keeps track of; undo may need --all.")
    if EvidenceKind.DENIED_EDIT in evidence.overflowed:
        outcome = outcome.lowered("More of the peer's edits were denied or failed than bridge keeps track of.")
    return outcome
