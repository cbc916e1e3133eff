"""Renders for people what bridge saw of a finding's proof, and of a change's new tests."""

from collections.abc import Iterator, Sequence

from bridge.cli.render.checks import TAIL_LINES
from bridge.cli.render.output import Line, Styled, quoted
from bridge.store.records import NewTestJson, ProofJson
from bridge.system.text import clip, one_line
from bridge.workspace.proofs.result import NewTest, OnOldCode, Proof, ProofState

SHOWN_LINES = 16  # of a script or a fix; --json has all
_STYLES = {ProofState.PROVEN: "green", ProofState.UNCONFIRMED: "yellow"}


def proof_lines(stored: ProofJson) -> Iterator[Line]:
    proof = Proof.from_json(stored)
    style = "yellow" if proof.inconclusive else _STYLES.get(proof.state, "dim")
    label = "no proof" if proof.state is ProofState.NONE else proof.state.value
    yield ["    ", Styled(style, f"{label}: "), one_line(proof.reason, 1000), "" if proof.counts else " Not counted."]
    yield from (Styled("yellow", f"    But: {one_line(doubt, 500)}") for doubt in proof.doubts)
    if proof.is_proven:
        yield from _block("The script", _start_of(proof.script or ""))
    if proof.exit_code or (proof.inconclusive and proof.output_tail):
        ending = f", exit code {proof.exit_code}" if proof.exit_code else ""
        tail = "\n".join(proof.output_tail.strip("\n").splitlines()[-TAIL_LINES:])
        yield from _block(f"Its output{ending}", tail or "(none)")
    if proof.is_proven:
        yield from _block("The fix", _start_of(proof.fix_as_text()))


def new_test_lines(stored: Sequence[NewTestJson]) -> Iterator[Line]:
    tests = [NewTest.from_json(test) for test in stored]
    if tests:
        yield from ("", Styled("bold", "New tests, run by bridge on the old code"))
    for test in tests:
        state = Styled("green" if test.on_old_code is OnOldCode.FAILED else "yellow", f"{test.on_old_code:<9}")
        yield ["  ", state, one_line(test.title, 300), Styled("dim", test.reason and f"  {one_line(test.reason, 500)}")]


def _block(title: str, text: str) -> Iterator[Line]:
    yield Styled("dim", f"    {title}:")
    yield quoted(text, 4)


def _start_of(text: str) -> str:
    lines = clip(text, 4000).strip("\n").split("\n")
    more = [f"[… {len(lines) - SHOWN_LINES} more lines …]"] if len(lines) > SHOWN_LINES else []
    return "\n".join([*lines[:SHOWN_LINES], *more])
