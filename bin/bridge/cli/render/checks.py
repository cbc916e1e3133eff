"""Renders a job's checks for people."""

from collections.abc import Iterator, Sequence

from bridge.cli.render.output import Line, Styled, quoted
from bridge.store.records import CheckJson
from bridge.system.text import one_line
from bridge.workspace.checks.result import Check, CheckState

TAIL_LINES = 12
_STYLES = {CheckState.PASSED: "green", CheckState.NOT_RUN: "yellow"}


def check_lines(stored: Sequence[CheckJson]) -> Iterator[Line]:
    """A passing check's notes, and every remedy, are among the job's warnings."""
    checks = [Check.from_json(check) for check in stored]
    if checks:
        yield from ("", Styled("bold", "Checks, run by bridge"))
    width = max((len(check.state.value) for check in checks), default=0) + 2
    for check in checks:
        state = Styled(_STYLES.get(check.state, "red"), check.state.value.ljust(width))
        yield ["  ", state, one_line(check.command, 1000)]
        if not check.passed:
            yield Styled("dim", quoted("\n".join(check.output_tail.splitlines()[-TAIL_LINES:]), 4))
            yield from (f"    {one_line(note, 1000)}" for note in check.notes)
