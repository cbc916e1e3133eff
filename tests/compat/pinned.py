"""What is kept of each release, and how its store is put into a world."""

import base64
import json
import re
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from tests.support.world import ROOT

RELEASES = sorted(Path(__file__).with_name("releases").glob("*"))
WORLD, PYTHON = "/pinned/world", "/pinned/python"


def read_lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def _places(world):
    """Each neutral path with the real one. Claude Code names a folder after a path, with dashes."""
    dashed = [re.sub(r"[^A-Za-z0-9]", "-", path) for path in (WORLD, str(world.folder))]
    return [(WORLD, str(world.folder)), dashed, (PYTHON, sys.executable)]


def neutral(world, text):
    for placeholder, real in _places(world):
        text = text.replace(real, placeholder)
    return text


def local(world, text):
    for placeholder, real in _places(world):
        text = text.replace(placeholder, real)
    return text


def restore(release, world):
    """Leaves the world as an upgrade does: the release's folder is gone, and this checkout is beside where it was."""
    shutil.rmtree(world.project)
    for entry in read_lines(release / "files.jsonl"):
        path = world.folder / local(world, entry["path"])
        path.parent.mkdir(parents=True, exist_ok=True)
        if "link" in entry:
            path.symlink_to(entry["link"])
        elif "mode" in entry:
            path.write_bytes(
                local(world, entry["text"]).encode() if "text" in entry else base64.b64decode(entry["b64"])
            )
            path.chmod(int(entry["mode"], 8))
        else:
            path.mkdir()
    with closing(sqlite3.connect(world.state / "bridge.db")) as database:
        database.executescript(local(world, (release / "database.sql").read_text("utf-8")))
    (world.folder / "plugins").mkdir()
    (world.folder / "plugins" / "upgrade").symlink_to(ROOT)
    return json.loads((release / "ids.json").read_text())
