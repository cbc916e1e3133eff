"""Runs a job's checks, and finds out what their results mean by running them on other versions of the files."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from bridge.jobs.assignment import Assignment
from bridge.system.denied import DenyList
from bridge.system.folders import job_folder
from bridge.system.text import listed
from bridge.workspace.checks import output
from bridge.workspace.checks.baselines import Baseline, baseline_key, recall, remember
from bridge.workspace.checks.command import Run, run_command
from bridge.workspace.checks.lending import installs
from bridge.workspace.checks.result import Check, CheckState, not_run
from bridge.workspace.checks.sandbox import Sandbox
from bridge.workspace.checks.scratch import ignored_beside, paths_of, scratch_copy
from bridge.workspace.checks.stage import Stage, stage_of
from bridge.workspace.checks.suite import original_tests
from bridge.workspace.objects import Objects

_FAILING = (CheckState.FAILED, CheckState.TIMED_OUT)


class Trial(NamedTuple):
    """One run of one check."""

    run: Run
    remedy: str | None = None  # if its output points at the sandbox or the machine

    @property
    def baseline(self) -> Baseline:
        return Baseline(self.run.state, sorted(output.failed_tests(self.run.output)))


class CheckRound:
    """The checks on the files as one turn of the peer left them."""

    def __init__(self, assignment: Assignment, sandbox: Sandbox, objects: Objects, before: str, written: str) -> None:
        self._order, self._journal, self._sandbox = assignment.order, assignment.journal, sandbox
        self._objects, self._before, self._written = objects, before, written
        self._workspace, self._turn, self._commands = assignment.workspace, assignment.turn, assignment.order.checks
        self.checks: list[Check] = []
        self.warnings: list[str] = []

    @cached_property
    def _paths(self) -> list[str]:
        return paths_of(self._objects, self._written)

    @cached_property
    def _stage(self) -> Stage:
        order = self._order
        paths = () if self._workspace.root == order.project.root else self._paths
        return stage_of(self._workspace, order.project, paths, order.check_folder, order.subfolder)

    @property
    def root_in_output(self) -> str:
        return str(self._sandbox.root_of(self._stage))

    def run(self) -> None:
        trials = self._try(self._stage, self._commands)
        count = max((n for n, trial in enumerate(trials, 1) if trial.run.state in _FAILING), default=0)
        baselines = self._baselines(trials[:count]) if count else []
        for n, (command, trial) in enumerate(zip(self._commands, trials, strict=True)):
            check = Check(command, trial.run.state, trial.run.exit_code, trial.run.tail, remedy=trial.remedy)
            if output.ran_no_test(trial.run.output):
                check = check._replace(notes=["It ran no test."])
            self.checks.append(_judged(check, trial, baselines[n]) if check.state in _FAILING else check)
        self.warnings += self._doubts()

    def run_original_tests(self) -> None:
        count = max((n for n, check in enumerate(self.checks, 1) if check.passed), default=0)
        original = original_tests(self._objects, self._before, self._written, self._commands) if count else None
        if original is None:
            return
        trials = self._try_copy(original.tree, count, "with the original tests")
        for n, (check, trial) in enumerate(zip(self.checks, trials, strict=False)):
            if check.passed:
                self.checks[n] = _with_original_tests(check, trial, original.altered)

    def _baselines(self, trials: Sequence[Trial]) -> list[Baseline]:
        """The checks before a failing one run too, since it may need what they build."""
        if self._before == self._written:
            return [trial.baseline for trial in trials]
        commands, seconds = self._commands[: len(trials)], self._order.settings["check_timeout_seconds"]
        stage = self._stage._replace(borrowed=ignored_beside(self._stage, self._paths))
        key = baseline_key(self._before, commands, seconds, stage, self._sandbox)
        if known := recall(key):
            return known
        baselines = [trial.baseline for trial in self._try_copy(self._before, len(trials), "before the change")]
        if all(baseline.state is not CheckState.NOT_RUN for baseline in baselines):
            remember(key, baselines)
        return baselines

    def _try_copy(self, tree: str, count: int, label: str) -> list[Trial]:
        ignored, home = ignored_beside(self._stage, self._paths), job_folder(self._journal.job_id)
        can_overlay = self._sandbox.has_overlays
        try:
            with scratch_copy(self._stage, self._objects, tree, ignored, home, can_overlay=can_overlay) as copy:
                return self._try(copy, self._commands[:count], label)
        except OSError as error:  # such as a disk with no room for the copy
            self.warnings.append(f"The checks could not be run {label}: {error}")
            return [Trial(Run(CheckState.NOT_RUN, None, ""))] * count

    def _try(self, stage: Stage, commands: Sequence[str], label: str = "") -> list[Trial]:
        trials = []
        for command in commands:
            self._journal.note("check", f"{command} ({label})" if label else command)
            trials.append(self._try_one(stage, command))
            self._journal.note("output", trials[-1].run.tail)
        return trials

    def _try_one(self, stage: Stage, line: str) -> Trial:
        journal, seconds = self._journal, self._order.settings["check_timeout_seconds"]
        if journal.is_cancelled():
            return _not_tried(line, "the job was cancelled.")
        if not (stage.files / stage.folder).is_dir():
            return Trial(Run(CheckState.FAILED, None, f"The folder {stage.folder}, where this check runs, is gone."))
        with self._sandbox.prepared(stage, line, self._hidden(stage)) as (command, mounts):
            run = run_command(command, seconds, journal.job_id, journal.is_cancelled)
        if run.state not in _FAILING:
            return Trial(run)
        if mounts and run.output.startswith("bwrap: "):
            return _not_tried(line, run.output, output.with_way_out("The sandbox did not start. Mend that, or"))
        remedy = output.sandbox_remedy(line, run.output, command.env, mounts) if self._sandbox.is_confined else None
        if not remedy and (program := output.missing_program(run.output)):
            remedy = f"{program} was not found. Install the project's dependencies, or put it on bridge's PATH."
        return Trial(run, remedy)

    def _hidden(self, stage: Stage) -> list[Path]:
        """A check runs the peer's code and its output goes to the peer, so deny_read binds it too."""
        turn = self._turn
        found = DenyList(turn.deny_read, turn.checkout).find(stage.files) if turn.deny_read else []
        return [path for path in {*found, *turn.hidden} if path.exists()]

    def _doubts(self) -> list[str]:
        """What the results may not show."""
        stage, sandbox, doubts = self._stage, self._sandbox, []
        if not sandbox.is_confined:
            doubts.append(f"The checks ran with no sandbox: {sandbox.why_open}.")
        if not stage.is_checkout and not sandbox.bubblewrap:
            doubts.append(
                "With no bubblewrap, bridge cannot ensure that the checks read the worktree's source and not the "
                "checkout's. Run them again after `apply`."
            )
        environments = [*stage.borrowed.values(), *(stage.files / stage.folder).glob("*env*")]
        for install in installs(list(dict.fromkeys(environments)), stage.checkout):
            if not install.is_editable:
                doubts.append(
                    f"{install.environment} holds a copy of {install.source}, which the checks may have tested in "
                    "place of the change. Install it as editable."
                )
        return doubts


def _judged(check: Check, trial: Trial, baseline: Baseline) -> Check:
    """Output that points at the sandbox clears the change only if the change made nothing worse."""
    before, remedy = _verdict(baseline.state), None
    broken = sorted(set(trial.baseline.failed_tests) - set(baseline.failed_tests))
    if before is CheckState.PASSED:
        note = "It passed before the change, so the change broke it."
    elif before is None:
        note, remedy = "It could not be run on the files as they were.", check.remedy
    elif broken and baseline.failed_tests:
        note = f"It failed before the change too, but these fail only now: {listed(broken, 5)}."
    else:
        note, remedy = "It failed before the change too.", check.remedy
        if check.state is baseline.state is CheckState.TIMED_OUT:
            remedy = remedy or "It runs out of time without the change too. Raise check_timeout_seconds."
    notes = [*check.notes, note, *([check.remedy] if check.remedy and not remedy else [])]
    return check._replace(before=before, remedy=remedy, notes=notes)


def _with_original_tests(check: Check, trial: Trial, altered: Sequence[str]) -> Check:
    state, names = _verdict(trial.run.state), listed(altered)
    if state is CheckState.PASSED:
        return check._replace(original_tests=state)
    if state is None:
        note = f"The change alters {names}, and the check could not be run with these as they were."
    else:
        failed = f": {listed(tests, 5)}" if (tests := trial.baseline.failed_tests) else ""
        note = f"It passes only because the change alters {names}. With these as they were, it fails{failed}."
    return check._replace(original_tests=state, notes=[*check.notes, note, *filter(None, [trial.remedy])])


def _verdict(state: CheckState) -> CheckState | None:
    return CheckState.FAILED if state in _FAILING else state if state is CheckState.PASSED else None


def _not_tried(command: str, reason: str, remedy: str | None = None) -> Trial:
    return Trial(Run(CheckState.NOT_RUN, None, not_run([command], reason)[0].output_tail), remedy)
