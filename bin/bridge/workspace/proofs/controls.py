"""What it takes to see whether a script's result depends on running the project's code."""

import re
import shlex
from collections.abc import Collection, Sequence
from pathlib import PurePosixPath

from bridge.system.rules import rule
from bridge.workspace.checks.judging import Trial
from bridge.workspace.checks.suite import is_test_or_runner
from bridge.workspace.objects import FileChange, Objects, Version
from bridge.workspace.proofs.edits import file_at, stored
from bridge.workspace.review.content import is_named

_BEFORE_A_COMMAND = {"if", "then", "else", "elif", "fi", "while", "until", "do", "done", "!", "{", "}", "$"}
_SYNTAX_ERROR = b"\n)]}\n"  # at the end, so that a search of the text finds all that it found, on the same lines


def inputs_among(fixed: Sequence[FileChange], script: str, cited: str | None) -> list[FileChange]:
    """The changes of a fix that may be to what the script feeds the code: tests, data, and files that it names."""
    words = set(re.findall(r"[\w.@+-]*\w", script))

    def is_input(change: FileChange) -> bool:
        path = PurePosixPath(change.path)
        is_in_script = (cited and path.name in words) if change.before else words & {path.name, path.stem}
        return bool(is_in_script) or is_test_or_runner(change.path) or not is_named(change.path, "source")

    return [change for change in fixed if not (change.before and change.path == cited) and is_input(change)]


def with_syntax_errors(objects: Objects, tree: str, paths: Collection[str]) -> str | None:
    """None if none of the files is in a language that refuses such a file as a whole."""
    broken = {}
    for path in paths:
        is_parsed = PurePosixPath(path).suffix in rule("proofs")["parsed_whole"]
        if is_parsed and isinstance(version := file_at(objects, tree, path), Version):
            content = objects.git.output("cat-file", "blob", version.blob)
            broken[path] = Version(version.mode, stored(objects, content + _SYNTAX_ERROR))
    return objects.tree(broken, onto=tree) if broken else None


def noticed_syntax_error(passing: Trial, broken: Trial) -> bool:
    """A script that wants the program to refuse something passes either way, but its output differs."""
    before, after = (len(re.findall(r"(?i)syntax ?error", trial.run.output)) for trial in (passing, broken))
    return bool(broken.run.exit_code) or after > before


def only_reads_text(script: str) -> bool:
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
