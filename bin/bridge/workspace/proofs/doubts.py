"""Finds reasons why a proof that holds may have been cheap to make."""

import re
import shlex
from collections.abc import Iterator, Sequence

from bridge.system.rules import rule
from bridge.system.text import listed
from bridge.workspace.checks.suite import is_test_or_runner
from bridge.workspace.objects import FileChange

_BEFORE_A_COMMAND = {"if", "then", "else", "elif", "fi", "while", "until", "do", "done", "!", "{", "}", "$"}


def doubts_about(script: str, fixed: Sequence[FileChange], cited: str | None) -> Iterator[str]:
    """`fixed` is what the fix changes, and `cited` the file that the finding points to."""
    if _only_reads_text(script):
        yield "The script only looks at files, and runs none of the project's code."
    tests = [change.path for change in fixed if is_test_or_runner(change.path) and change.path != cited]
    if not any(change.before for change in fixed):
        yield "The fix only adds files, and changes no code that exists."
    elif len(tests) == len(fixed):
        yield f"The fix changes only tests or their settings: {listed(tests, 3)}."
    elif altered := [change.path for change in fixed if change.before and change.path in tests]:
        yield f"The fix also changes tests or their settings: {listed(altered, 3)}."
    elif cited and all(change.path != cited for change in fixed):
        yield "The fix does not touch the file that the finding points to."


def _only_reads_text(script: str) -> bool:
    words = shlex.shlex(
        re.sub(r"(?m)^\s*#.*", "", script.replace("\\\n", " ")), posix=True, punctuation_chars="\n;&|()"
    )
    words.whitespace, words.whitespace_split, words.commenters = " \t\r", True, ""
    programs, is_first = set(), True
    try:
        for word in words:
            if word and not word.strip("\n;&|()"):
                is_first = True
            elif "$(" in word or "`" in word:  # a command inside quotes
                programs.update(re.findall(r"(?:\$\(|`)\s*([^\s)`]+)", word))
            elif is_first and word not in _BEFORE_A_COMMAND and not re.match(r"\w+=|\d+$", word):
                programs.add(word)
                is_first = False
    except ValueError:  # an open quote, as in a here-document
        return False
    return programs <= set(rule("proofs")["text_tools"])
