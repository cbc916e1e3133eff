"""Fills a world with more than a person would type."""

import os
import sqlite3
from contextlib import closing


def multiply_jobs(world, count):
    """Copies the one job that has run, with its envelope, until there are `count`."""
    with closing(sqlite3.connect(world.state / "bridge.db")) as database, database:
        columns = [row[1] for row in database.execute("PRAGMA table_info(jobs)") if row[1] not in ("number", "id")]
        (source,), (have,) = (database.execute(f"SELECT {what} FROM jobs").fetchone() for what in ("id", "count(*)"))
        ids = [(os.urandom(6).hex(), source) for _ in range(count - have)]
        names = ", ".join(columns)
        database.executemany(f"INSERT INTO jobs (id, {names}) SELECT ?, {names} FROM jobs WHERE id = ?", ids)
        database.executemany("INSERT INTO job_documents SELECT ?, name, body FROM job_documents WHERE job_id = ?", ids)


def multiply_posts(world, count):
    world.run("board", "post", "Please look at the parser")
    with closing(sqlite3.connect(world.state / "bridge.db")) as database, database:
        names = ", ".join(row[1] for row in database.execute("PRAGMA table_info(board_posts)") if row[1] != "id")
        database.executemany(
            f"INSERT INTO board_posts ({names}) SELECT {names} FROM board_posts WHERE id = 1", [()] * (count - 1)
        )


def write_files(world, count, lines=1):
    for number in range(count):
        path = world.write(f"src/{number % 250}/m{number}.py", f"value = 'mark-{number}-'\n" * lines)
        os.utime(path, (1e9, 1e9))  # as old as a real checkout's files, so that git trusts its index
