"""Writes down a world's store as text, with nothing in it of this machine or of the agents' own prompts."""

import base64
import json
import os
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from tests.compat.pinned import WORLD, neutral
from tests.support.prepare import CACHE, ROOT

PROJECTS = ("project", "remote", "second", "second-remote", "plain", "carried")
KEPT = (*PROJECTS, "home/.config/bridge", "home/.local/state", "home/.codex/hooks.json")
# Private keys are not committed; what they signed stays valid without them. `sandbox` is a home of Codex's.
LEFT_OUT = ("bridge.db*", "*.sample", "bridge/keys/*", "bridge/sandbox")
AGENTS_WORDS = "Left out."
YEAR_2100 = 4102444800


def portable(world, text):
    text = neutral(world, text.replace(str(ROOT.parent), f"{WORLD}/plugins"))
    refuse_private(world, text.encode())
    return text


def refuse_private(world, data):
    names = (world.folder.name, ROOT.parent.name, CACHE.name, f"{Path.home()}/", sys.prefix, f"@{socket.gethostname()}")
    for name in (*names, "PRIVATE KEY"):
        at = data.find(name.encode())
        assert at < 0, data[max(0, at - 200) : at + 200]


def database_text(world):
    with closing(sqlite3.connect(world.state / "bridge.db")) as database:
        database.execute("UPDATE board_claims SET expires_at = ?", [YEAR_2100])  # or it would lapse within a month
        # The full-text index makes its own tables, and fills them from the rows that it is given.
        own = "sql IS NOT NULL AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'search_index_*'"
        schema = database.execute(f"SELECT type, name, sql FROM sqlite_master WHERE {own}").fetchall()
        lines = [f"{sql};" for _, _, sql in schema]
        for table in (name for kind, name, _ in schema if kind == "table"):
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            columns += ["rowid"] * (table == "search_index")
            target = f"{table} ({', '.join(columns)})" if "rowid" in columns else table
            for row in database.execute(f"SELECT {', '.join(f'quote({name})' for name in columns)} FROM {table}"):
                lines.append(f"INSERT INTO {target} VALUES ({', '.join(row)});")
        (version,) = database.execute("PRAGMA user_version").fetchone()
    ending = ["COMMIT;", f"PRAGMA user_version = {version};", "PRAGMA journal_mode = WAL;", ""]
    return portable(world, "\n".join(["BEGIN;", *lines, *ending]))


def file_entries(world, sessions):
    paths = [path for top in KEPT for path in _walk(world.folder / top)]
    for objects in (path for path in paths if path.name == "objects"):
        _refuse_private_objects(world, objects)
    entries = [_entry(world, path) for path in paths if path.is_symlink() or path.is_file() or not os.listdir(path)]
    for session in sessions:
        (path,) = world.home.glob(f".c*/**/*{session}.jsonl")
        trim = _codex_conversation if ".codex" in path.parts else _claude_conversation
        rows = trim(map(json.loads, path.read_text().splitlines()))
        path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
        entries.append(_entry(world, path))
    return entries


def _walk(path):
    if not any(map(path.match, LEFT_OUT)):
        yield path
        for child in sorted(path.iterdir()) if path.is_dir() and not path.is_symlink() else ():
            yield from _walk(child)


def _entry(world, path):
    entry = {"path": portable(world, str(path.relative_to(world.folder)))}
    if path.is_symlink():
        return entry | {"link": portable(world, os.readlink(path))}
    if path.is_dir():
        return entry
    data, mode = path.read_bytes(), f"{path.stat().st_mode & 0o777:o}"
    try:
        return entry | {"mode": mode, "text": portable(world, data.decode())}
    except UnicodeDecodeError:
        refuse_private(world, data)
        return entry | {"mode": mode, "b64": base64.b64encode(data).decode()}


def _refuse_private_objects(world, objects):
    contents = world.execute("git", "cat-file", "--batch-all-objects", "--batch", env={"GIT_OBJECT_DIRECTORY": objects})
    assert contents.returncode == 0, contents
    refuse_private(world, contents.stdout.encode(errors="surrogateescape"))


def _codex_conversation(rows):
    """Every message and call, since bridge counts them, but only the words of bridge and the scripted model."""
    for row in rows:
        payload = row["payload"]
        if row["type"] == "session_meta":
            yield row | {"payload": {key: value for key, value in payload.items() if "instructions" not in key}}
        elif row["type"] != "response_item":
            continue
        elif "output" in payload:
            yield row | {"payload": payload | {"output": AGENTS_WORDS}}
        elif payload.get("role") == "user" and "# Task" not in payload["content"][0]["text"]:
            yield row | {"payload": payload | {"content": [{"type": "input_text", "text": AGENTS_WORDS}]}}
        elif payload.get("role") in ("user", "assistant") or "call_id" in payload:
            yield row


def _claude_conversation(rows):
    parent = None
    for row in rows:
        if row["type"] in ("user", "assistant") and not row.get("isMeta"):
            yield row | {"parentUuid": parent}
            parent = row["uuid"]
