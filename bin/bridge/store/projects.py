"""A project's rows, in every table that has a column `project`."""

import sqlite3
import time

from bridge.store.database import execute, query, transaction
from bridge.system.errors import BridgeError


def _tables() -> list[str]:
    sql = """SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
             WHERE tables.type = 'table' AND columns.name = 'project'"""
    return [row["name"] for row in query(sql)]


def row_counts() -> dict[str, dict[str, int]]:
    """For each project, how many rows each table has of it."""
    counts: dict[str, dict[str, int]] = {}
    for table in _tables():
        for project, count in query(f"SELECT project, count(*) FROM {table} WHERE project IS NOT NULL GROUP BY 1"):
            counts.setdefault(project, {})[table] = count
    return counts


def is_retired(project: str) -> bool:
    return bool(query("SELECT 1 FROM retired_projects WHERE project = ?", project))


def set_retired(project: str, retired: bool) -> None:
    if retired:
        execute("INSERT OR IGNORE INTO retired_projects VALUES (?, ?)", project, time.time())
    else:
        execute("DELETE FROM retired_projects WHERE project = ?", project)


def worktree_ids(project: str) -> list[str]:
    return [row["id"] for row in query("SELECT id FROM worktrees WHERE project = ?", project)]


def move_rows(old: str, new: str, git_folder: str | None) -> None:
    orders = """UPDATE job_documents SET body = json_set(body, '$.project', json_array(?, ?))
                WHERE name = 'order' AND job_id IN (SELECT id FROM jobs WHERE project = ?)"""
    with transaction():
        execute("PRAGMA defer_foreign_keys = ON")
        execute(orders, new, git_folder, old)
        execute("UPDATE jobs SET checkout = ? WHERE checkout = ?", new, old)
        for table in _tables():
            try:
                execute(f"UPDATE {table} SET project = ? WHERE project = ?", new, old)
            except sqlite3.IntegrityError:
                cause = f"{old} and {new} both have {table.replace('_', ' ')} of the same name, so nothing was moved"
                raise BridgeError(cause, "Remove one of each pair, or purge one project.", wrong_call=False) from None


def delete_rows(project: str) -> None:
    with transaction():
        execute("PRAGMA defer_foreign_keys = ON")
        for table in _tables():
            execute(f"DELETE FROM {table} WHERE project = ?", project)
