"""The rows of a job's evidence: edits, denials, remedies, warnings and the last message."""

from typing import NamedTuple

from bridge.store.database import execute, query
from bridge.system.words import Word


class EvidenceKind(Word):
    EDIT = "edit"
    DENIED_EDIT = "denied-edit"
    DENIED_COMMAND = "denied"
    WARNING = "warning"
    REMEDY = "remedy"
    MESSAGE = "message"
    OVERFLOW = "overflow"


class Evidence(NamedTuple):
    edits: list[str]
    denied_edits: list[str]
    denied_commands: list[str]
    warnings: list[str]
    remedies: list[str]  # for the denials: only the adapter knows why each happened
    last_message: str | None
    overflowed: list[EvidenceKind]  # the lists above that hold only the first of their entries


def add_evidence(job_id: str, kind: EvidenceKind, text: str) -> None:
    execute("INSERT INTO job_evidence VALUES (?, ?, ?)", job_id, kind, text)


def drop_evidence(job_id: str, kind: EvidenceKind) -> None:
    execute("DELETE FROM job_evidence WHERE job_id = ? AND kind = ?", job_id, kind)


def has_evidence(job_id: str) -> bool:
    return bool(query("SELECT 1 FROM job_evidence WHERE job_id = ? LIMIT 1", job_id))


def evidence_of(job_id: str) -> Evidence:
    texts: dict[EvidenceKind, list[str]] = {kind: [] for kind in EvidenceKind}
    for kind, text in query("SELECT kind, text FROM job_evidence WHERE job_id = ? ORDER BY rowid", job_id):
        texts[EvidenceKind(kind)].append(text)
    return Evidence(
        edits=texts[EvidenceKind.EDIT],
        denied_edits=texts[EvidenceKind.DENIED_EDIT],
        denied_commands=texts[EvidenceKind.DENIED_COMMAND],
        warnings=texts[EvidenceKind.WARNING],
        remedies=texts[EvidenceKind.REMEDY],
        last_message=next(iter(texts[EvidenceKind.MESSAGE]), None),
        overflowed=[EvidenceKind(text) for text in texts[EvidenceKind.OVERFLOW]],
    )
