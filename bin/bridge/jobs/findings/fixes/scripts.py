"""Runs findings' scripts outside any job: in the checks' sandbox, each on a copy of a snapshot of the checkout."""

import time
from collections.abc import Sequence
from pathlib import Path

from bridge.agents.turn import Access
from bridge.jobs.findings.ledger import Remembered
from bridge.jobs.findings.rechecks.scripts import reading_of
from bridge.jobs.findings.rechecks.verdicts import Script
from bridge.jobs.proofs.terms import script_seconds
from bridge.store.database import new_id
from bridge.system.denied import DenyList
from bridge.system.settings import Settings
from bridge.system.words import Verb
from bridge.workspace.checks.ignored import ignored_in_checkout
from bridge.workspace.checks.preflight import ready_sandbox
from bridge.workspace.checks.runner import Copier, Runner
from bridge.workspace.checks.sandbox import NoChecks
from bridge.workspace.checks.scratch import paths_of
from bridge.workspace.checks.stage import Stage
from bridge.workspace.disk.snapshots import Snapshots
from bridge.workspace.hidden import hidden_paths
from bridge.workspace.proofs.version import without_secrets


class CheckoutScripts:
    """They have the time that a review's proofs have."""

    def __init__(self, snapshots: Snapshots, settings: Settings) -> None:
        self._snapshots, self._settings = snapshots, settings
        self._denied = DenyList(settings.deny_read, snapshots.workspace.root)
        self._sandbox = ready_sandbox([], settings, snapshots.workspace.root, Access.READ)
        self._deadline = time.monotonic() + settings.of_verb(Verb.REVIEW).proof_seconds
        self._known: dict[tuple[str, str], Script] = {}

    @property
    def obstacle(self) -> str | None:
        return self._sandbox.reason if isinstance(self._sandbox, NoChecks) else None

    def run(self, entry: Remembered, tree: str) -> Script:
        if not entry.script:
            return Script.ABSENT
        if (tree, entry.script) not in self._known:
            self._known[tree, entry.script] = self._run(entry.script, tree, [entry.finding.path or ""])
        return self._known[tree, entry.script]

    def _run(self, script: str, tree: str, changed: Sequence[str]) -> Script:
        if isinstance(self._sandbox, NoChecks) or time.monotonic() >= self._deadline:
            return Script.UNDECIDED
        workspace, objects = self._snapshots.workspace, self._snapshots.objects
        ignored = ignored_in_checkout(workspace, paths_of(objects, tree))
        lent = without_secrets(ignored, lambda name: name if self._denied.covers(name) else None)
        runner = Runner(self._sandbox, new_id(), hidden=self._hidden, runs_scripts=True)
        stage = Stage(workspace, workspace.root, workspace.root)
        copier = Copier(runner, stage, objects, lent, self._snapshots.folder.parent)
        return reading_of(copier.run_all(tree, [script], script_seconds(self._settings), changed, self._deadline)[0])

    def _hidden(self, stage: Stage) -> Sequence[Path]:
        if not self._settings.deny_read:
            return []
        elsewhere = hidden_paths(self._denied, stage.workspace, stage.checkout).paths
        paths = {*self._denied.find(stage.files), *elsewhere, self._snapshots.folder}
        return [path for path in paths if not stage.files.is_relative_to(path)]
