"""Reads from the checks' output how each of a change's new tests goes on the old code."""

import re
from collections.abc import Callable, Collection, Sequence
from pathlib import PurePosixPath

from bridge.workspace.checks import output
from bridge.workspace.checks.judging import Trial
from bridge.workspace.checks.result import CheckState
from bridge.workspace.proofs.comparison import why_unended
from bridge.workspace.proofs.new_tests import FileOfTests
from bridge.workspace.proofs.result import NewTest, OnOldCode

MOST_ROUNDS = 3
_PLACEHOLDER = r"\$\{[^}]*\}|#\{[^}]*\}|%[sdipj]"
_NO_RESULT = "The checks stop before it, or their output does not say how it went."

RunChecks = Callable[[Collection[str]], Sequence[Trial]]  # on the old code, with the new version of these test files


def tried_on_old_code(files: Sequence[FileOfTests], run: RunChecks) -> list[NewTest]:
    """A file that cannot even be loaded may keep the others from running, so they are tried again without it."""
    results = {file.path: _all(file, OnOldCode.UNKNOWN, "It stands in a file of new code.") for file in files}
    pending = [file for file in files if file.version]
    for _ in range(MOST_ROUNDS):
        if not pending:
            break
        results |= _read_round(pending, run([file.path for file in pending]), run)
        open_in = {file.path: [test.reason == _NO_RESULT for test in results[file.path]] for file in pending}
        smaller = ([file for file in pending if some(open_in[file.path])] for some in (any, all))
        pending = next((left for left in smaller if len(left) < len(pending)), [])
    return [test for tests in results.values() for test in tests]


def _read_round(files: Sequence[FileOfTests], trials: Sequence[Trial], run: RunChecks) -> dict[str, list[NewTest]]:
    failing = [n for n, trial in enumerate(trials) if trial.run.exit_code and not trial.blames_sandbox]
    said = "\n".join(trials[n].run.output for n in failing)
    lines, ids = output.failure_lines(said), output.failed_tests(said)
    named = {file.path: [name for name in file.names if _is_named(file, name, lines)] for file in files}
    whole = [file for file in files if _fails_as_a_whole(file, ids, named[file.path])]
    is_silent = any(not output.failed_tests(trials[n].run.output) for n in failing)
    if is_silent and not whole and not any(named.values()):
        whole = _to_blame(files, [(trials[n], plain) for n, plain in enumerate(run([])) if n in failing])
    rest = _unnamed(trials, is_cut_short=is_silent or bool(whole) or output.stopped_early(said))
    results = {}
    for file in files:
        if file in whole:
            results[file.path] = _all(file, OnOldCode.FAILED, "Its file fails as a whole, as when it uses a new name.")
            continue
        failed = named[file.path]
        results[file.path] = [
            _named_as_failing(file, test, ids) if failed and test.name in (None, *failed) else test
            for test in _all(file, *rest)
        ]
    return results


def _named_as_failing(file: FileOfTests, test: NewTest, ids: Collection[str]) -> NewTest:
    """Tests in different classes may share a name."""
    sharing = file.names.count(test.name or "")
    failing = len({one.partition("[")[0] for one in ids if _is_named(file, test.name or "", [one])})
    if sharing > max(1, failing):
        reason = f"{sharing} tests in its file have this name, and not all of them are seen to fail."
        return test._replace(on_old_code=OnOldCode.UNKNOWN, reason=reason)
    return test._replace(on_old_code=OnOldCode.FAILED, reason="")


def _unnamed(trials: Sequence[Trial], *, is_cut_short: bool) -> tuple[OnOldCode, str]:
    """What holds for a test that no failure names."""
    for trial in trials:
        if trial.run.exit_code is None:
            return OnOldCode.UNKNOWN, f"A check gave no result on the old code: {why_unended(trial)}."
        if trial.blames_sandbox:
            return OnOldCode.UNKNOWN, f"A check fails on the old code, perhaps for the sandbox. {trial.remedy}"
        if trial.other_code:
            return OnOldCode.UNKNOWN, f"A check was run on the old code, but {trial.other_code}."
    if is_cut_short:
        return OnOldCode.UNKNOWN, _NO_RESULT
    return OnOldCode.PASSED, "It passes without the change too, or no check runs it."


def _all(file: FileOfTests, result: OnOldCode, reason: str) -> list[NewTest]:
    names: Sequence[str | None] = file.added or [None]
    return [NewTest(file.path, name, result, reason) for name in names]


def _is_named(file: FileOfTests, name: str, lines: Sequence[str]) -> bool:
    """Not as a part of a longer name, nor as a test of the same name in another file."""
    words = ".+".join(map(re.escape, re.split(_PLACEHOLDER, name)))
    ending = r"(?![\w/]|\.py\b| [a-z])" if name.isidentifier() else r"\s*(?:$|[:#(]|\d+ ?m?s$)"
    own = PurePosixPath(file.path).name
    return any(
        not any(name in other and other != name and other in line for other in file.names)
        and all(other == own for other in re.findall(r"([^\s/]+\.py)::", line))
        for line in lines
        if re.search(rf"(?<!\w){words}{ending}", line)
    )


def _fails_as_a_whole(file: FileOfTests, ids: Collection[str], named: Collection[str]) -> bool:
    path = PurePosixPath(file.path)
    if any("_FailedTest" in one and path.stem in re.split(r"\W", one) for one in ids):  # unittest's word for it
        return True
    return not named and any(one.rpartition("/")[2] == path.name for one in ids)


def _to_blame(files: Sequence[FileOfTests], runs: Sequence[tuple[Trial, Trial]]) -> list[FileOfTests]:
    """For checks that fail with the new tests and name none. Each comes with its run on the old code alone."""
    blamed = []
    for trial, plain in runs:
        passed = plain.run.state is CheckState.PASSED
        for file in files:
            name = PurePosixPath(file.path).name
            was_missing = any(name in line for line in output.missing_files(plain.run.output))
            if was_missing or (
                (passed or output.ran_no_test(plain.run.output)) and (name in trial.run.output or len(files) == 1)
            ):
                blamed.append(file)
    return blamed
