"""Runs a job's checks, and finds out what their results mean by running them on other versions of the files."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from bridge.agents.environment import provider_keys
from bridge.agents.restrictions import UNREADABLE, values_of
from bridge.agents.turn import Turn
from bridge.jobs.run.assignment import Assignment
from bridge.system.denied import DenyList
from bridge.system.folders import COPIES, private_folder
from bridge.system.text import listed
from bridge.workspace.checks import doubts, judging
from bridge.workspace.checks.baselines import Baseline, baseline_key, recall, remember
from bridge.workspace.checks.command import Run
from bridge.workspace.checks.ignored import ignored_beside, ignored_in_checkout, with_ignored
from bridge.workspace.checks.judging import Trial
from bridge.workspace.checks.lending import copies
from bridge.workspace.checks.result import Check, CheckState
from bridge.workspace.checks.runner import Copier, Runner
from bridge.workspace.checks.sandbox import Sandbox
from bridge.workspace.checks.scratch import paths_of
from bridge.workspace.checks.stage import Stage
from bridge.workspace.checks.suite import OriginalTests, original_tests
from bridge.workspace.objects import Objects


class Versions(NamedTuple):
    """git trees of the workspace's files."""

    objects: Objects
    at_first: str  # before the conversation's first change
    before: str  # before this job
    written: str


def stage_for(assignment: Assignment, objects: Objects, tree: str) -> Stage:
    order, workspace = assignment.order, assignment.workspace
    stage = Stage(workspace, order.project.root, workspace.root, order.check_folder, order.subfolder)
    if stage.is_checkout:
        return stage
    # A large build is not lent: it may be newer than the change, and would then pass for current.
    return with_ignored(stage, ignored_in_checkout(order.project, paths_of(objects, tree)), overlays_builds=False)


def runner_for(assignment: Assignment, sandbox: Sandbox) -> Runner:
    journal = assignment.journal
    return Runner(sandbox, journal.job_id, journal.is_cancelled, partial(denied_on, assignment.turn))


def denied_on(turn: Turn, stage: Stage) -> list[Path]:
    """A check runs the peer's code and its output goes to the peer, so it may read no more than the peer."""
    rules = values_of(turn.restrictions, UNREADABLE)
    if not (turn.deny_read or rules):
        return []
    inside = DenyList((), turn.checkout, absolute=rules).globs(turn.checkout)
    shallow = [one for one in rules if "**/" not in one]  # any other would need a search of the whole disk
    found = DenyList(turn.deny_read, turn.checkout, absolute=[*inside, *shallow]).find(stage.files)
    return [path for path in {*found, *turn.hidden} if path.exists() and not stage.files.is_relative_to(path)]


class CheckRound:
    """The checks on the files as one turn of the peer left them. That turn began at `asked_at`."""

    def __init__(self, assignment: Assignment, sandbox: Sandbox, versions: Versions, asked_at: float) -> None:
        self._order, self._journal, self._runner = assignment.order, assignment.journal, runner_for(assignment, sandbox)
        self._sandbox, self._versions, self._asked_at = sandbox, versions, asked_at
        self._started_at = assignment.job.started_at or asked_at
        self._stage = stage_for(assignment, versions.objects, versions.written)
        self.root_in_output = sandbox.root_of(self._stage)
        self.checks: list[Check] = []
        self.warnings: list[str] = []

    def run(self) -> None:
        self.warnings += doubts.altered_runners(self._own_ignored, self._asked_at)
        with copies(self._stage):
            trials = self._try(self._stage, self._versions.written, self._order.checks)
            self.checks = [*map(judging.first_reading, self._order.checks, trials)]
            self.warnings += self._doubts()
        count = max((n for n, trial in enumerate(trials, 1) if trial.run.state.is_failure), default=0)
        if count:
            self._explain_failures(trials[:count])

    def run_original_tests(self) -> None:
        count = max((n for n, check in enumerate(self.checks, 1) if check.passed), default=0)
        original = self._original_tests(self._versions.at_first) if count else None
        if original and original.altered:
            for n, trial in enumerate(self._try_copy(original.tree, count, "with the original tests")):
                if self.checks[n].passed:
                    self.checks[n] = judging.with_original_tests(self.checks[n], trial, original.altered)

    def _explain_failures(self, trials: Sequence[Trial]) -> None:
        """The checks before a failing one run again too, since it may need what they build."""
        before = at_first = self._baselines(self._versions.before, trials)
        if self._versions.at_first != self._versions.before and any(one.state.is_failure for one in before):
            at_first = self._baselines(self._versions.at_first, trials)
        for n, trial in enumerate(trials):
            if trial.run.state.is_failure:
                self.checks[n] = judging.with_baselines(self.checks[n], trial, before[n], at_first[n])
        unclear = [n for n, trial in enumerate(trials) if trial.remedy and self.checks[n].is_fixable]
        if unclear and (original := self._original_tests(self._versions.before)):
            again = self._try_copy(original.tree, unclear[-1] + 1, "with the original tests")
            for n in (n for n in unclear if again[n].run.state is CheckState.PASSED):
                self.checks[n] = judging.with_only_new_tests_failing(self.checks[n], trials[n])

    def _original_tests(self, tree: str) -> OriginalTests | None:
        return original_tests(self._versions.objects, tree, self._versions.written, self._order.checks)

    def _baselines(self, tree: str, trials: Sequence[Trial]) -> list[Baseline]:
        if tree == self._versions.written:
            return [trial.baseline for trial in trials]
        commands, seconds = self._order.checks[: len(trials)], self._order.settings.check_timeout_seconds
        key = baseline_key(tree, commands, seconds, self._stage, self._ignored, self._sandbox)
        if known := recall(key):
            return known
        baselines = [trial.baseline for trial in self._try_copy(tree, len(trials), "before the change")]
        if all(baseline.state is not CheckState.NOT_RUN for baseline in baselines):
            remember(key, baselines)
        return baselines

    @property
    def copier(self) -> Copier:
        home = private_folder("jobs", self._journal.job_id, COPIES)
        return Copier(self._runner, self._stage, self._versions.objects, self._ignored, home)

    @property
    def _own_ignored(self) -> dict[str, Path]:
        return ignored_beside(self._stage.files, self._paths)

    @property
    def _ignored(self) -> dict[str, Path]:
        return {**self._own_ignored, **self._stage.copied, **self._stage.borrowed}

    @cached_property
    def _paths(self) -> list[str]:
        return paths_of(self._versions.objects, self._versions.written)

    def _try_copy(self, tree: str, count: int, label: str) -> list[Trial]:
        try:
            with self.copier.copy_of(tree) as copy:
                return self._try(copy, tree, self._order.checks[:count], label)
        except OSError as error:  # such as a disk with no room for the copy
            self.warnings.append(f"The checks could not be run {label}: {error}")
            return [Trial(Run(CheckState.NOT_RUN, None, ""))] * count

    def _try(self, stage: Stage, tree: str, commands: Sequence[str], label: str = "") -> list[Trial]:
        """`stage` has the files of `tree`. A reviewer's script may spoil them, so it gets a copy of its own."""
        trials, seconds = [], self._order.settings.check_timeout_seconds
        for command in commands:
            self._journal.note("check", f"{command} ({label})" if label else command)
            if command in self._order.request.scripts:
                copier = self.copier._replace(runner=self._runner._replace(runs_scripts=True))
                trials.append(copier.run(tree, command, seconds))
            else:
                trials.append(self._runner.run(stage, command, seconds))
            self._journal.note("output", trials[-1].run.tail)
        return trials

    def _doubts(self) -> Iterator[str]:
        """What the results may not show."""
        stage, sandbox, versions, ignored = self._stage, self._sandbox, self._versions, self._ignored
        if not sandbox.is_confined:
            yield f"The checks ran with no sandbox: {sandbox.why_open}."
        if not stage.is_checkout and not sandbox.bubblewrap:
            yield (
                "With no bubblewrap, bridge cannot ensure that the checks read the worktree's source and not the "
                "checkout's. Run them again after `apply`."
            )
        if stage.left_out:
            yield (
                f"The checks ran without {listed(stage.left_out, 5)}, which the checkout has but git ignores. "
                "If the tests need that, list it in .worktreeinclude, or make it in worktree_setup."
            )
        if keys := sorted(provider_keys() & set(self._order.settings.check_env)):
            yield f"check_env names {listed(keys)}, but no check gets a provider's key. NAME=value gives it a dummy."
        if any(check.passed for check in self.checks):
            changed = [change.path for change in versions.objects.compare(versions.before, versions.written)]
            yield from doubts.stale_builds(stage, ignored, changed, self._started_at)
            yield from doubts.copied_installs(ignored, stage.checkout)
