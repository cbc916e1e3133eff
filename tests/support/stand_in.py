"""A program in Codex's place, for what the real one cannot be made to do and for bulk load."""

import json
import sys
from textwrap import dedent

from tests.support.model import answer

PRELUDE = f"""\
#!{sys.executable} -S
import json, os, signal, subprocess, sys, time
if sys.argv[1] != "exec":
    print({{"mcp": "[]", "--version": "codex-cli 9.9.9"}}.get(sys.argv[1], ""))
    sys.exit()
prompt = sys.stdin.read()
def emit(**event):
    print(json.dumps(event), flush=True)
def start():
    emit(type="thread.started", thread_id="00000000-0000-0000-0000-%012d" % os.getpid())
def say(verdict="Done.", **fields):
    text = json.dumps({{**{json.dumps(answer()["answer"])}, "verdict": verdict, **fields}})
    emit(type="item.completed", item=dict(type="agent_message", text=text))
def finish(verdict="Done.", **fields):
    say(verdict, **fields)
    emit(type="turn.completed", usage=dict(input_tokens=10, cached_input_tokens=0, output_tokens=1))
"""
# Waits for `release`, then answers with the task's first word.
HELD = """
    start()
    while not os.path.exists(os.environ["HOME"] + "/go"):
        time.sleep(0.05)
    finish(prompt.split("# Task")[1].split()[0])
"""


def release(world):
    (world.home / "go").touch()


def stand_in(world, body="start(); finish()"):
    """`body` is Python, with `prompt` and the functions above at hand."""
    return world.program("codex", PRELUDE + dedent(body))
