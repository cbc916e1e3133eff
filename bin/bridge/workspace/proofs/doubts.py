"""Finds what a reader should know about the fix of a proof that holds."""

from collections.abc import Iterator, Sequence

from bridge.system.text import listed
from bridge.workspace.checks.suite import is_test_or_runner
from bridge.workspace.objects import FileChange


def altered_tests(fixed: Sequence[FileChange], cited: str | None) -> list[FileChange]:
    return [change for change in fixed if change.before and is_test_or_runner(change.path) and change.path != cited]


def doubts_about(fixed: Sequence[FileChange], cited: str | None) -> Iterator[str]:
    """`fixed` is what the fix changes, and `cited` the file that the finding points to."""
    if not any(change.before for change in fixed):
        yield "The fix only adds files, and changes no code that exists."
    elif altered := altered_tests(fixed, cited):
        yield f"The fix also changes tests or their settings: {listed([change.path for change in altered], 3)}."
    elif cited and all(change.path != cited for change in fixed):
        yield "The fix does not touch the file that the finding points to."
