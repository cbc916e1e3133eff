"""A database of format 1 becomes one of format 2, also under a release that is still using it."""

import sqlite3
from contextlib import closing

import pytest

from bridge.jobs.run.evidence import recover_from_log
from bridge.store import database
from bridge.store.evidence import evidence_of
from bridge.store.jobs import get_job

JOB = """INSERT INTO jobs (id, project, verb, host, peer, title, state, run_id, created_at, active_at, ended_at)
         VALUES ('a', '/p', 'advise', 'claude', 'codex', 'Hi', 'finished', 'a', 1, 1, 2)"""
LOOP = "INSERT INTO loops VALUES ('l', '/p', 'running', '{}', 1, 1, 0, 0, 'null', NULL, NULL)"


@pytest.fixture
def released(inside):
    """The connection of a process of the first release."""
    inside.state.mkdir(parents=True)
    with closing(sqlite3.connect(inside.state / "bridge.db", isolation_level=None)) as connection:
        for file in sorted((database.MIGRATIONS / "1").glob("*.sql")):
            connection.executescript(file.read_text())
        connection.executescript(f"PRAGMA user_version = 1; PRAGMA journal_mode = WAL; {JOB}")
        yield connection


def version_after_opening():
    database.disconnect()
    return database.query("PRAGMA user_version")[0][0]


def columns(connection):
    sql = "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'"
    return set(connection.execute(sql))


def test_rows_survive_and_the_released_tables_keep_their_columns(released):
    """A running worker of format 1 reads and writes whole rows, so a new column would break it."""
    before = columns(released)
    assert (version_after_opening(), get_job("a").title) == (2, "Hi")
    tables = {table for table, _ in before}
    assert {column for column in columns(released) if column[0] in tables} == before


@pytest.mark.parametrize("work", ["UPDATE jobs SET ended_at = NULL", LOOP])
def test_the_number_that_the_first_release_refuses_waits_for_its_work(released, work):
    released.execute(work)
    assert (version_after_opening(), version_after_opening(), evidence_of("a").edits) == (1, 1, [])
    released.executescript("UPDATE jobs SET ended_at = 3; UPDATE loops SET state = 'done'")
    assert version_after_opening() == 2


def test_what_a_worker_of_format_1_logs_after_the_migration_is_evidence(released):
    version_after_opening()
    entries = [("denied", "rm -r /"), ("message", "first"), ("edit", "app.py"), ("message", "last")]
    released.executemany("INSERT INTO job_events (job_id, at, kind, text) VALUES ('a', 1, ?, ?)", entries)
    recover_from_log("a")
    recover_from_log("a")
    assert evidence_of("a") == (["app.py"], [], ["rm -r /"], [], [], "last", [])


def test_a_migration_that_fails_leaves_format_1_whole(released, inside):
    released.execute("CREATE TABLE in_the_way (x)")
    released.execute("CREATE INDEX job_evidence_by_job ON in_the_way (x)")
    before = columns(released)
    assert inside.run("status").returncode == 1
    assert (columns(released), released.execute("PRAGMA user_version").fetchone()) == (before, (1,))
