"""Where one review's proofs are run: the reviewed version, the sandbox, the checks and the time that they have."""

import re
import time
from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path
from posixpath import normpath

from bridge.jobs.proofs.terms import Checks, checks_for, private_paths, script_seconds
from bridge.jobs.results.cited_paths import files_meant, read_path
from bridge.jobs.run.assignment import Assignment
from bridge.jobs.run.restrictions import review_denial
from bridge.jobs.verbs.checking import denied_on, runner_for
from bridge.system.folders import COPIES, private_folder
from bridge.system.settings import PROJECT_FILE
from bridge.system.text import one_line
from bridge.system.words import Verb
from bridge.workspace.checks.ignored import ignored_in_checkout, is_dependency, with_ignored
from bridge.workspace.checks.judging import Trial
from bridge.workspace.checks.runner import Copier, not_tried
from bridge.workspace.checks.sandbox import Sandbox
from bridge.workspace.checks.stage import Stage
from bridge.workspace.committed import Committed
from bridge.workspace.objects import FileChange
from bridge.workspace.proofs.comparison import Objection, compared, is_clean_pass
from bridge.workspace.proofs.controls import with_syntax_errors
from bridge.workspace.proofs.edits import Refusal, file_at, fixed_tree, malformed
from bridge.workspace.proofs.result import Edit
from bridge.workspace.proofs.version import reviewed_version, without_secrets
from bridge.workspace.review.material import Material

_NO_TIME = "the time for this review's proofs was used up (review.proof_seconds)."


class Bench:
    def __init__(self, assignment: Assignment, sandbox: Sandbox, committed: Committed, material: Material) -> None:
        order, denial = assignment.order, review_denial(assignment.turn)
        self._order, self._journal, self._changed = order, assignment.journal, list(material.changes)
        self.tree, paths, withheld = reviewed_version(committed, material, denial)
        found = _ignored(assignment, paths)
        lent = without_secrets(found, denial)
        if order.is_untrusted:
            lent = {name: path for name, path in lent.items() if is_dependency(name, path)}
        self._withheld = [*withheld, *(found.keys() - lent.keys())]
        self._checks: Checks = checks_for(order)
        self.checks = self._checks.commands
        private = private_paths(order)
        runner = runner_for(assignment, sandbox)._replace(
            hidden=lambda stage: [*denied_on(assignment.turn, stage), *private], runs_scripts=True
        )
        stage = Stage(assignment.workspace, order.project.root, assignment.workspace.root)
        self.copier = Copier(runner, stage, committed.objects, lent, private_folder("jobs", assignment.job.id, COPIES))
        self._check_runs: dict[str, list[Trial]] = {}
        self._labels = {self.tree: "without its fix"}

    def placed(self, edit: Edit, cited: str | None) -> Edit:
        """An edit of no file there is has its path read as a citation's is, if that leaves one file of the change."""
        if not edit.old or malformed([edit]) or file_at(self.copier.objects, self.tree, normpath(edit.path)):
            return edit
        meant = files_meant(read_path(edit.path, self._order.project), {*self._changed, *filter(None, [cited])})
        return edit._replace(path=meant[0]) if len(meant) == 1 else edit

    def with_fix(self, fix: Sequence[Edit]) -> str | Refusal:
        barred = dict.fromkeys(self.copier.ignored, "is a dependency or another file that git ignores")
        barred |= dict.fromkeys(self._withheld, "is withheld from the reviewer")
        return fixed_tree(self.copier.objects, self.tree, fix, barred)

    def changes_of(self, tree: str) -> list[FileChange]:
        return self.copier.objects.compare(self.tree, tree)

    def with_only(self, changes: Sequence[FileChange]) -> str:
        if not changes:
            return self.tree
        tree = self.copier.objects.tree({change.path: change.after for change in changes}, onto=self.tree)
        self._labels.setdefault(tree, "with a part of its fix")
        return tree

    def with_syntax_errors(self, tree: str, paths: Collection[str]) -> str | None:
        if broken := with_syntax_errors(self.copier.objects, tree, paths):
            self._labels[broken] = "with a syntax error in the code, which it should notice"
        return broken

    def run_script(self, tree: str, script: str) -> Trial:
        label = f"the script {self._labels.get(tree, 'with its fix')}"
        trial = self._run(tree, ".", [script], script_seconds(self._order.settings), label)[0]
        if trial.run.exit_code and (name := self._withheld_in(trial.run.output)):
            remedy = f"It names {one_line(name, 100)}, which is withheld from the copy."
            return trial._replace(remedy=remedy, blames_sandbox=True)
        return trial

    def objection_of_checks(self, fixed: str) -> Objection | None:
        for n, command in enumerate(self.checks):
            if is_clean_pass(trial := self._checks_on(fixed)[n]):
                continue
            if objection := compared(command, self._checks_on(self.tree)[n], trial):
                if objection.inconclusive or not self._checks.are_the_projects:
                    return objection
                return Objection(f"{objection.reason} (set in {PROJECT_FILE})", inconclusive=True)
        return None

    def _checks_on(self, tree: str) -> list[Trial]:
        if tree not in self._check_runs:
            label = "the checks without a fix" if tree == self.tree else "the checks with the fix"
            seconds = self._order.settings.check_timeout_seconds
            self._check_runs[tree] = self._run(tree, self._order.check_folder, self.checks, seconds, label)
        return self._check_runs[tree]

    @cached_property
    def _deadline(self) -> float:
        """Counted from the first run."""
        return time.monotonic() + self._order.settings.of_verb(Verb.REVIEW).proof_seconds

    def _run(self, tree: str, folder: str, lines: Sequence[str], seconds: float, label: str) -> list[Trial]:
        """One after the other on one fresh copy."""
        if time.monotonic() >= self._deadline:
            return [not_tried(_NO_TIME)] * len(lines)
        self._journal.note("check", label)
        changed = [*self._changed, *(change.path for change in self.changes_of(tree))]
        copier = self.copier._replace(stage=self.copier.stage._replace(folder=folder))
        trials = copier.run_all(tree, lines, seconds, changed, self._deadline)
        for trial in trials:
            self._journal.note("output", trial.run.tail)
        return trials

    def _withheld_in(self, output: str) -> str | None:
        """A script that fails for want of such a file has shown nothing."""
        names = set(re.findall(r"[\w.@+-]*\w", output))
        missing = set(re.findall(r"(?:No module named|Cannot find module) '(?:[^']*[./])?(\w+)'", output))
        own = ((path, Path(path)) for path in self._withheld)
        return next((name for name, path in own if path.name in names or path.stem in missing), None)


def _ignored(assignment: Assignment, paths: Sequence[str]) -> dict[str, Path]:
    """A worktree's own come before the checkout's."""
    project, workspace = assignment.order.project, assignment.workspace
    in_checkout = ignored_in_checkout(project, paths)
    if workspace.root == project.root:
        return in_checkout
    stage = with_ignored(Stage(workspace, project.root, workspace.root), in_checkout, overlays_builds=False)
    return {**ignored_in_checkout(workspace, paths), **stage.copied, **stage.borrowed}
