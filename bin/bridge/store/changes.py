"""The rows of recorded changes and of worktrees."""

import json
from typing import Any, NamedTuple

from bridge.store.database import execute, query
from bridge.system.words import Word


class ChangeKind(Word):
    """What made a change."""

    JOB = "job"
    UNDO = "undo"
    APPLY = "apply"


class ChangeRow(NamedTuple):
    id: str
    project: str
    worktree_id: str | None
    kind: str
    files: Any
    source_id: str | None
    source_base: str | None
    created_at: float


class Worktree(NamedTuple):
    id: str
    project: str
    path: str
    branch: str
    git_folder: str | None
    base: str | None
    head: str | None
    created_at: float
    removed_at: float | None = None


def save_change(change: ChangeRow) -> None:
    row = change._replace(files=json.dumps(change.files))
    execute("INSERT OR REPLACE INTO changes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *row)


def changes_starting_with(prefix: str) -> list[ChangeRow]:
    rows = query("SELECT * FROM changes WHERE id >= ?1 AND id < ?1 || '~' LIMIT 5", prefix)
    return [ChangeRow(*row)._replace(files=json.loads(row["files"])) for row in rows]


def loose_changes_before(moment: float, project: str | None) -> list[str]:
    """Those of undo and apply, which have no job to be deleted with."""
    sql = "SELECT id FROM changes WHERE kind != 'job' AND created_at <= ?1 AND (?2 IS NULL OR project = ?2)"
    return [row[0] for row in query(sql, moment, project)]


def loose_changes_since(moment: float, project: str) -> list[str]:
    """Newest first."""
    sql = "SELECT id FROM changes WHERE kind != 'job' AND created_at >= ? AND project = ? ORDER BY created_at DESC"
    return [row[0] for row in query(sql, moment, project)]


def applies_of(worktree_id: str, since: float) -> list[str]:
    """Oldest first."""
    sql = "SELECT id FROM changes WHERE source_id = ? AND kind = 'apply' AND created_at >= ? ORDER BY created_at"
    return [row[0] for row in query(sql, worktree_id, since)]


def save_reversal(undo_id: str, change_id: str) -> None:
    execute("INSERT INTO reversals VALUES (?, ?)", undo_id, change_id)


def is_reversed(change_id: str) -> bool:
    return bool(standing_undos(change_id))


def standing_undos(change_id: str) -> list[str]:
    """Its undos that were not themselves undone, oldest first."""
    rows = query("SELECT id FROM reversals WHERE change_id = ? ORDER BY rowid", change_id)
    return [row[0] for row in rows if not is_reversed(row[0])]


def delete_change(change_id: str) -> None:
    execute("DELETE FROM changes WHERE id = ?", change_id)


def save_worktree(worktree: Worktree) -> None:
    execute("INSERT OR REPLACE INTO worktrees VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", *worktree)


def get_worktree(worktree_id: str) -> Worktree:
    return Worktree(*query("SELECT * FROM worktrees WHERE id = ?", worktree_id)[0])
