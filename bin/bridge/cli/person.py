"""Asks the person at the terminal. An agent's shell tool has no terminal, so it cannot answer for them."""

import sys

from bridge.cli.render.output import Line, say


def is_present() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def confirms(*question: Line) -> bool:
    """True only for a yes that was typed. No terminal and no answer both mean no."""
    if not is_present():
        return False
    say(*question)
    print("[y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
