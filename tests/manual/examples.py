"""Runs the `$ ` commands of a page's console blocks, and puts what they print below them."""

import contextlib
import os
import pty
import re
import subprocess

from tests.manual.sample import DOCS, make_sample
from tests.manual.scenarios import SCENARIOS, Terms
from tests.manual.stable import Stable

CONSOLE_BLOCK = r"(?s)(?<=```console\n).*?(?=```)"


def with_real_output(page, world):
    with contextlib.ExitStack() as stack:
        make_sample(world)
        terms, stable = SCENARIOS[page](world, stack) or Terms(), Stable(world, page)

        def filled(block):
            commands = re.findall(r"(?m)^\$ (.*)", block[0])
            return "".join(f"$ {command}\n{_output(world, command, terms, stable)}" for command in commands)

        return re.sub(CONSOLE_BLOCK, filled, (DOCS / page).read_text())


def _output(world, command, terms, stable):
    def term(table, default):
        return next((value for pattern, value in table.items() if re.match(pattern, command)), default)

    run = _confirming if terms.confirmed and re.match(terms.confirmed, command) else _plainly
    code, output = run(world, stable.real(command))
    assert code == term(terms.exit_codes, 0), f"`{command}` exited with {code}:\n{stable.shown(output)}"
    kept = term(terms.kept_lines, "")
    lines = "".join(f"{line.rstrip()}\n" if re.search(kept, line) else "…\n" for line in output.splitlines())
    return stable.shown(re.sub(r"(?m)(^…\n)+", "…\n", lines))


def _plainly(world, command):
    result = world.execute("bash", "-c", f"exec 2>&1; {command}")
    return result.returncode, result.stdout


def _confirming(world, command):
    """At a terminal, where a person answers each question with yes."""
    ours, theirs = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    env, shown = world.env | {"NO_COLOR": "1"}, b""
    with subprocess.Popen(["bash", "-c", command], cwd=world.project, env=env, **streams) as process:
        os.close(theirs)
        with contextlib.suppress(OSError):  # how a terminal says that its other end is closed
            while chunk := os.read(ours, 4096):
                shown += chunk
                if shown.endswith(b"[y/N] "):
                    os.write(ours, b"y\n")
    os.close(ours)
    return process.returncode, shown.decode()
