"""Opens the database, brings it to this release's format, and turns its failures into errors with a remedy.

Every table that belongs to a project names it in a column `project`: the workspace's canonical root.
"""

import os
import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bridge.system.errors import BridgeError
from bridge.system.folders import private_folder
from bridge.system.locations import database_location
from bridge.system.locks import lock

VERSION = 2
MIGRATIONS = Path(__file__).with_name("migrations")
BUSY_SECONDS = 60
# The cache grows only as it is used. Ids are random, so a batch of jobs touches most pages of every index.
# Some builds overwrite every freed page, which makes a prune several times slower; `wipe_deleted` is for that.
_SETTINGS = """PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;
               PRAGMA cache_size = -24000; PRAGMA secure_delete = FAST"""
_AT_WORK = """SELECT 1 FROM jobs WHERE ended_at IS NULL
              UNION ALL SELECT 1 FROM loops WHERE state IN ('running', 'pause_requested', 'cancel_requested')"""

Row = sqlite3.Row
_local = threading.local()


def database_file() -> Path:
    return Path(database_location())


def query(sql: str, *values: object) -> list[Row]:
    """Reads. Where there is no database yet, finds nothing and creates none."""
    if not database_file().exists():
        return []
    with _explained():
        return _connection().execute(sql, values).fetchall()


def query_number(sql: str, *values: object) -> int:
    """Reads one count or the like, which is 0 where there is no database yet."""
    rows = query(sql, *values)
    return int(rows[0][0]) if rows else 0


def execute(sql: str, *values: object) -> sqlite3.Cursor:
    """Writes: by itself, or as part of the surrounding `transaction`."""
    with _explained():
        return _connection().execute(sql, values)


@contextmanager
def transaction() -> Iterator[None]:
    """Makes the block's reads and writes one step that no other writer can enter. It may be nested."""
    with _explained():
        connection = _connection()
        if connection.in_transaction:
            yield
            return
        connection.execute("BEGIN IMMEDIATE")
        with connection:
            yield


def wipe_deleted() -> None:
    """Rebuilds the files, since what is deleted lives on in the search index, free pages and the write-ahead log."""
    execute("INSERT INTO search_index (search_index) VALUES ('rebuild')")
    execute("VACUUM")
    if execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()["busy"]:
        cause = f"The records are deleted, but copies stay in the files of {database_file()} while a program reads it"
        raise BridgeError(cause, "They go when the last program has closed it.", wrong_call=False)


def new_id() -> str:
    return os.urandom(6).hex()


def disconnect() -> None:
    if connection := vars(_local).pop("connection", None):
        connection.close()


def _connection() -> sqlite3.Connection:
    path = database_file()
    if getattr(_local, "path", None) != path or not hasattr(_local, "connection"):
        disconnect()
        _local.connection, _local.path = _open(path), path
    connection: sqlite3.Connection = _local.connection
    return connection


def _open(path: Path) -> sqlite3.Connection:
    if not path.exists():
        _create(path)
    connection = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    connection.row_factory = Row
    version = _version(connection)
    if version == 0:  # a database only ever appears under its name complete
        raise sqlite3.DatabaseError("it is empty, or not bridge's")
    if version > VERSION:
        cause = f"{path} has format {version}, and this bridge reads formats up to {VERSION}"
        raise BridgeError(cause, "Upgrade bridge; the database was left as it is.", wrong_call=False)
    if version < VERSION:
        with lock(path.with_suffix(".lock")):
            _migrate(connection)
        from bridge.system.installation.launchers import renew_hook_launchers  # late: only an upgrade needs it

        renew_hook_launchers()  # the release that installed the hooks will refuse this format
    connection.executescript(_SETTINGS)
    return connection


def _create(path: Path) -> None:
    private_folder().chmod(0o700)
    with lock(path.with_suffix(".lock")):
        if path.exists():
            return
        aside = path.with_suffix(f".{new_id()}")
        try:
            with closing(sqlite3.connect(aside, isolation_level=None)) as connection:
                _migrate(connection)
                connection.execute("PRAGMA journal_mode = WAL")
            aside.rename(path)
        finally:
            aside.unlink(missing_ok=True)


def _migrate(connection: sqlite3.Connection) -> None:
    """Adds the tables at once, but raises `user_version` only while nothing is at work.

    An earlier release refuses a higher number in each new thread and process, so its running jobs would fail.
    """
    for version in range(_table_format(connection) + 1, VERSION + 1):
        steps = "\n".join(file.read_text("utf-8") for file in sorted((MIGRATIONS / str(version)).glob("*.sql")))
        connection.executescript(f"BEGIN IMMEDIATE;\n{steps}\nCOMMIT;")
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if not connection.execute(_AT_WORK).fetchall():
            connection.execute(f"PRAGMA user_version = {VERSION}")


def _table_format(connection: sqlite3.Connection) -> int:
    if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'table_format'").fetchone():
        return _version(connection)
    return int(connection.execute("SELECT version FROM table_format").fetchone()[0])


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except UnicodeEncodeError:
        raise BridgeError("A name or text is not valid UTF-8", "Spell it in UTF-8.") from None
    except sqlite3.OperationalError as error:
        remedy = "Check the disk's free space and the folder's permissions. Inside an agent's sandbox, run outside it."
        raise BridgeError(f"Cannot use {database_file()}: {error}", remedy, wrong_call=False) from error
    except sqlite3.DatabaseError as error:
        if type(error) is not sqlite3.DatabaseError:  # its subclasses mean a wrong statement, not a damaged file
            raise
        remedy = "It was kept as it is. Restore it from a backup, or move it aside to start afresh."
        raise BridgeError(f"{database_file()} is damaged: {error}", remedy, wrong_call=False) from error


if sys.platform != "win32":
    os.register_at_fork(before=disconnect)  # SQLite's locks do not survive a fork
