"""A project with a bare remote, and a person who starts ships in it."""

import contextlib
import json
import os
import pty
import subprocess

from tests.support.model import answer
from tests.support.world import BRIDGECTL, Result

ORDINARY = answer("ordinary: a small change.")
MENDS = [{"shell": "sed -i 's/a - b/a + b/' app.py"}, answer("Mended.", files_touched=["app.py"])]
CHECK = ("--check", "grep -q 'a + b' app.py")


def with_remote(world):
    world.git("init", "--quiet", "--bare", world.folder / "remote")
    world.git("remote", "add", "origin", world.folder / "remote")
    world.git("push", "--quiet", "origin", "main")
    world.configure("allow_ship = true")
    return world


def remote_refs(world):
    return dict(line.split()[::-1] for line in world.git("ls-remote", "--refs", "origin").splitlines())


def as_person(world, *arguments, typed="y\n", env=None):
    """Runs bridgectl with a terminal for its questions, and --json. `stderr` is what the terminal showed."""
    ours, theirs = pty.openpty()
    argv = [str(BRIDGECTL), "--json", *map(str, arguments)]
    streams = {"stdin": theirs, "stderr": theirs, "stdout": subprocess.PIPE}
    with subprocess.Popen(argv, cwd=world.project, env=world.env | (env or {}), text=True, **streams) as process:
        os.close(theirs)
        os.write(ours, typed.encode())
        shown = b""
        with contextlib.suppress(OSError):  # how a terminal says that its other end is closed
            while chunk := os.read(ours, 4096):
                shown += chunk
        stdout = process.stdout.read()
    os.close(ours)
    return Result(argv, process.returncode, stdout, shown.decode())


def record_notifications(world, settings=""):
    """Returns what reads them."""
    file = world.folder / "notified"
    world.configure(f"notify = 'cat >> {file}'\n{settings}")
    return lambda: list(map(json.loads, file.read_text().splitlines())) if file.exists() else []
