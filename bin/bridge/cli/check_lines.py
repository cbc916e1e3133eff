"""Renders a job's checks for people."""

from collections.abc import Iterator, Sequence
from textwrap import indent
from typing import Any

from bridge.cli.output import Line, Styled

TAIL_LINES = 12


def check_lines(checks: Sequence[dict[str, Any]]) -> Iterator[Line]:
    if checks:
        yield from ("", Styled("bold", "Checks, run by bridge"))
    for check in checks:
        yield ["  ", Styled("green", "passed  ") if check["passed"] else Styled("red", "failed  "), check["command"]]
        if not check["passed"]:
            yield Styled("dim", indent("\n".join(check["output_tail"].splitlines()[-TAIL_LINES:]), "    "))
