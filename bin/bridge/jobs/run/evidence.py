"""Keeps a job's edits, denials, warnings and last message as they happen, and weighs them at its end."""

from collections import Counter

from bridge.jobs.results.envelope import Outcome
from bridge.store.database import transaction
from bridge.store.events import entries_after
from bridge.store.evidence import Evidence, Kind, add_evidence, drop_evidence, has_evidence
from bridge.system.text import clip, listed, one_line, redacted_clip

ENTRY_CHARACTERS = 4 * 2**10
MESSAGE_CHARACTERS = 64 * 2**10
# Each kind has room of its own, so that no flood of one can push out another.
ROOM = {Kind.EDIT: 4 * 2**20, Kind.DENIED_EDIT: 2**20, Kind.DENIED_COMMAND: 2**18, Kind.WARNING: 2**16}
_KINDS = {kind.value: kind for kind in (*ROOM, Kind.MESSAGE)}
_PATHS = (Kind.EDIT, Kind.DENIED_EDIT)  # compared with the files on disk, so kept as they are


class Recorder:
    def __init__(self, job_id: str) -> None:
        self._job_id = job_id
        self._seen: set[tuple[Kind, str]] = set()
        self._used: Counter[Kind] = Counter()

    def record(self, name: str, text: str) -> None:
        """Takes any entry of the log, and keeps it if it is evidence. The caller holds a transaction."""
        kind = _KINDS.get(name)
        if kind is Kind.MESSAGE:
            drop_evidence(self._job_id, kind)
            add_evidence(self._job_id, kind, redacted_clip(text, MESSAGE_CHARACTERS))
        elif kind and self._used[kind] <= ROOM[kind]:
            self._add(kind, (clip if kind in _PATHS else redacted_clip)(text, ENTRY_CHARACTERS))

    def _add(self, kind: Kind, text: str) -> None:
        if (kind, text) in self._seen:
            return
        self._seen.add((kind, text))
        self._used[kind] += len(text)
        if self._used[kind] <= ROOM[kind]:
            add_evidence(self._job_id, kind, text)
        else:
            add_evidence(self._job_id, Kind.OVERFLOW, kind.value)


def recover_from_log(job_id: str) -> None:
    """A worker of format 1 wrote only its log."""
    with transaction():
        if not has_evidence(job_id):
            recorder = Recorder(job_id)
            for entry in entries_after(job_id):
                recorder.record(entry.kind, entry.text)


def weigh_evidence(outcome: Outcome, evidence: Evidence) -> Outcome:
    outcome = outcome.warned(*evidence.warnings)
    if denied := [one_line(text, 100) for text in evidence.denied_commands]:
        uncounted = ", and more than bridge counted" if Kind.DENIED_COMMAND in evidence.overflowed else ""
        outcome = outcome.warned(f"The peer was not allowed: {listed(denied, 5)}{uncounted}.")
    if Kind.WARNING in evidence.overflowed:
        outcome = outcome.warned("There were more warnings than bridge keeps.")
    if Kind.EDIT in evidence.overflowed:
        outcome = outcome.warned("The peer edited more files than bridge keeps track of; undo may need --all.")
    if Kind.DENIED_EDIT in evidence.overflowed:
        outcome = outcome.lowered("More of the peer's edits were denied or failed than bridge keeps track of.")
    return outcome
