"""Applies the proven fixes of findings as one change, and records what their scripts then say."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.jobs.changes.actions import Merged, apply_fixes
from bridge.jobs.findings import ledger
from bridge.jobs.findings.fixes.handling import Handling, Way
from bridge.jobs.findings.fixes.scripts import CheckoutScripts
from bridge.jobs.findings.ledger import Remembered, Witness
from bridge.jobs.findings.rechecks.verdicts import Script
from bridge.jobs.intake.queue import writers_turn
from bridge.jobs.results.grounding import read_from_disk
from bridge.system.errors import BridgeError
from bridge.system.folders import private_folder
from bridge.system.settings import Settings
from bridge.system.text import listed
from bridge.workspace.disk.snapshots import Snapshots
from bridge.workspace.objects import Objects
from bridge.workspace.proofs.edits import Refusal, fixed_tree
from bridge.workspace.proofs.result import Edit
from bridge.workspace.root import Workspace


class Applied(NamedTuple):
    handlings: dict[str, Handling]  # by finding
    change: Merged | None = None
    can_run_scripts: bool = False


def apply_proven(workspace: Workspace, settings: Settings, entries: Sequence[Remembered], wait: float) -> Applied:
    if not any(entry.script for entry in entries):
        return Applied({entry.id: _without_fix(entry) for entry in entries})
    with (
        tempfile.TemporaryDirectory(dir=private_folder("fixes"), ignore_cleanup_errors=True) as folder,
        writers_turn(str(workspace.root), wait),
    ):
        snapshots = Snapshots(workspace, Path(folder, "snapshots"))
        snapshots.begin()
        objects, scripts, handlings = snapshots.objects, CheckoutScripts(snapshots, settings), {}
        before = after = snapshots.take()
        for entry in entries:
            handlings[entry.id], after = _tried(objects, scripts, entry, before, after)
        results = {entry.id: scripts.run(entry, after) for entry in entries}
        change = apply_fixes(workspace.root, objects.compare(before, after), objects) if after != before else None
    if change and not change.change_id:
        cause = f"The fixes conflict with edits that were made meanwhile: {listed(change.conflicts or change.left)}"
        raise BridgeError(cause, "Nothing was changed. Call again.", wrong_call=False)
    for entry in entries:
        if results[entry.id] is Script.PASSES:
            within = change.change_id if change and handlings[entry.id].way is not Way.ALREADY else None
            ledger.close(entry, Witness.PROOF, within or "", read_from_disk(workspace))
        handlings[entry.id] = _with_all_fixes(handlings[entry.id], results[entry.id], scripts.obstacle)
    return Applied(handlings, change, can_run_scripts=not scripts.obstacle)


def _tried(
    objects: Objects, scripts: CheckoutScripts, entry: Remembered, before: str, tree: str
) -> tuple[Handling, str]:
    """Adds the finding's fix to the tree. The script runs first, since some fixes would apply a second time."""
    proof, at_first = entry.finding.proof, scripts.run(entry, before)
    if at_first is Script.PASSES:
        return Handling(Way.ALREADY, "Its script passes already."), tree
    if proof is None or not proof.is_proven or proof.is_redacted or scripts.run(entry, tree) is Script.PASSES:
        return _without_fix(entry), tree
    if at_first is Script.UNDECIDED and _holds_insertions(objects, tree, proof.fix):
        return Handling(Way.LEFT, "Its fix is in place already, but its script gave no result."), tree
    fixed = fixed_tree(objects, tree, proof.fix)
    if isinstance(fixed, Refusal):
        return Handling(Way.PEER, f"Its fix no longer applies: {fixed.reason}."), tree
    if scripts.run(entry, fixed) is Script.FAILS:
        return Handling(Way.PEER, "Its fix was not applied, because its script now fails with it too."), tree
    return Handling(Way.APPLIED, " ".join(proof.doubts)), fixed


def _without_fix(entry: Remembered) -> Handling:
    proof = entry.finding.proof
    if proof and proof.is_redacted:
        return Handling(Way.PEER, "Its proof held a secret, and was not kept as it was.")
    return Handling(Way.PEER, f"It has no proven fix. {proof.reason if proof else ''}".strip())


def _holds_insertions(objects: Objects, tree: str, edits: Sequence[Edit]) -> bool:
    backwards = [Edit(edit.path, edit.new, edit.old) for edit in reversed(edits)]
    return all(edit.old in edit.new for edit in edits) and isinstance(fixed_tree(objects, tree, backwards), str)


def _with_all_fixes(handling: Handling, result: Script, obstacle: str | None) -> Handling:
    if handling.way is Way.PEER and result is Script.PASSES:
        return Handling(Way.APPLIED, "Its script passes with the other fixes.")
    if handling.way in (Way.APPLIED, Way.ALREADY) and result is Script.FAILS:
        return Handling(Way.PEER, "Its script fails with the other fixes.")
    if handling.way is not Way.APPLIED:
        return handling
    why = f": {obstacle}" if obstacle else ""
    seen = "and its script passes" if result is Script.PASSES else f"but its script gave no result{why}"
    return Handling(Way.APPLIED, f"Its fix was applied, {seen}. {handling.note}".strip())
