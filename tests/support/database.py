"""Changes a world's database behind bridge's back."""

import sqlite3
from contextlib import closing


def alter(world, sql, *values):
    with closing(sqlite3.connect(world.state / "bridge.db")) as database, database:
        assert database.execute(sql, values).rowcount
