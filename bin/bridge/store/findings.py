"""The rows of findings."""

from typing import NamedTuple

from bridge.store.database import execute, query
from bridge.system.words import Word


class FindingState(Word):
    OPEN = "open"
    FIXED = "fixed"
    DISMISSED = "dismissed"


class FindingRow(NamedTuple):
    project: str
    branch: str
    id: str
    state: str
    reason: str | None
    details: str
    changed_at: float


def save_row(row: FindingRow) -> None:
    execute("INSERT INTO findings VALUES (?, ?, ?, ?, ?, ?, ?)", *row)


def delete_row(project: str, branch: str, finding_id: str) -> None:
    execute("DELETE FROM findings WHERE project = ? AND branch = ? AND id = ?", project, branch, finding_id)


def rows_on(project: str, branch: str) -> list[FindingRow]:
    sql = "SELECT * FROM findings WHERE project = ? AND branch = ? ORDER BY id"
    return [FindingRow(*row) for row in query(sql, project, branch)]


def rows_starting_with(project: str, prefix: str) -> list[FindingRow]:
    sql = "SELECT * FROM findings WHERE project = ?1 AND id >= ?2 AND id < ?2 || '~' ORDER BY id, branch"
    return [FindingRow(*row) for row in query(sql, project, prefix)]


def branches_with_findings(project: str) -> list[str]:
    return [row[0] for row in query("SELECT DISTINCT branch FROM findings WHERE project = ? ORDER BY 1", project)]


def projects_with_findings() -> list[str]:
    return [row[0] for row in query("SELECT DISTINCT project FROM findings")]


def dismissal_reasons(project: str, branch: str) -> dict[str, str]:
    sql = "SELECT id, reason FROM findings WHERE project = ? AND branch = ? AND state = 'dismissed'"
    return {row[0]: row[1] for row in query(sql, project, branch)}
