"""The rows of what a job's result rests on."""

from enum import Enum
from typing import NamedTuple

from bridge.store.database import execute, query


class Kind(str, Enum):
    EDIT = "edit"
    DENIED_EDIT = "denied-edit"
    DENIED_COMMAND = "denied"
    WARNING = "warning"
    MESSAGE = "message"
    OVERFLOW = "overflow"


class Evidence(NamedTuple):
    edits: list[str]
    denied_edits: list[str]
    denied_commands: list[str]
    warnings: list[str]
    last_message: str | None
    overflowed: list[Kind]  # the lists above that hold only the first of their entries


def add_evidence(job_id: str, kind: Kind, text: str) -> None:
    execute("INSERT INTO job_evidence VALUES (?, ?, ?)", job_id, kind, text)


def drop_evidence(job_id: str, kind: Kind) -> None:
    execute("DELETE FROM job_evidence WHERE job_id = ? AND kind = ?", job_id, kind)


def has_evidence(job_id: str) -> bool:
    return bool(query("SELECT 1 FROM job_evidence WHERE job_id = ? LIMIT 1", job_id))


def evidence_of(job_id: str) -> Evidence:
    texts: dict[Kind, list[str]] = {kind: [] for kind in Kind}
    for kind, text in query("SELECT kind, text FROM job_evidence WHERE job_id = ? ORDER BY rowid", job_id):
        texts[Kind(kind)].append(text)
    return Evidence(
        edits=texts[Kind.EDIT],
        denied_edits=texts[Kind.DENIED_EDIT],
        denied_commands=texts[Kind.DENIED_COMMAND],
        warnings=texts[Kind.WARNING],
        last_message=next(iter(texts[Kind.MESSAGE]), None),
        overflowed=[Kind(text) for text in texts[Kind.OVERFLOW]],
    )
