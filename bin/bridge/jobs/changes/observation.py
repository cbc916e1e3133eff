"""Sees what a write job changed, however it ended, and holds the peer's claims against that."""

import os
from collections.abc import Sequence

from bridge.agents.faults import Failure, Fault
from bridge.jobs.changes.attribution import covers, unattributed
from bridge.jobs.changes.record import new_objects, record_change
from bridge.jobs.changes.standing import nothing_changed
from bridge.jobs.changes.unfinished import settle_unfinished
from bridge.jobs.changes.unlisted import ignored_changes, unseen_in
from bridge.jobs.changes.worktrees import snapshots_of
from bridge.jobs.intake.order import Order
from bridge.jobs.results.envelope import Outcome
from bridge.jobs.run.briefing import claim_warnings
from bridge.store.changes import ChangeKind, get_worktree
from bridge.store.evidence import evidence_of
from bridge.store.jobs import Job, get_document, put_document
from bridge.system.folders import job_folder
from bridge.system.names import path_matches
from bridge.system.rules import rule
from bridge.system.text import listed, one_line
from bridge.workspace.disk.byproducts import byproducts_in, note_byproducts
from bridge.workspace.disk.checked_out import as_checked_out
from bridge.workspace.disk.manifest import Manifest, compare, folders_above
from bridge.workspace.disk.reading import unread_size
from bridge.workspace.disk.snapshots import FIRST, Snapshots
from bridge.workspace.objects import UNREAD_FILE, UNREAD_FOLDER, FileChange
from bridge.workspace.root import Workspace

MOST_LISTED = 200  # of ignored changes, and of unobserved paths


def job_snapshots(job: Job, workspace: Workspace) -> Snapshots:
    return Snapshots(workspace, job_folder(job.id) / "snapshots")


def begin_observing(job: Job, snapshots: Snapshots) -> str:
    """Returns the git tree of the files before. In a worktree, the ignore rules stay those that it started with."""
    settle_unfinished(snapshots.workspace.root)
    snapshots.begin(like=snapshots_of(get_worktree(job.worktree_id)) if job.worktree_id else None)
    before = snapshots.take()
    put_document(job.id, "before", before)
    return before


def observe(job: Job, order: Order, snapshots: Snapshots, outcome: Outcome) -> Outcome:
    """Needs nothing from the worker's memory, so it can be done for a worker that has died."""
    tree = get_document(job.id, "before")
    if tree is None:
        return outcome
    before = snapshots.load(FIRST)
    now = snapshots.record()
    put_document(job.id, "after", snapshots.tree_of(now))
    if before:
        changes = compare(before, now)
    else:  # the first release began this job, and kept only a git tree
        changes = [change for change in compare(as_checked_out(snapshots, now, tree), now) if change.is_source]
    changes, outcome = _apart_from_checks(job, snapshots, now, changes, outcome)
    touched = [change.path for change in changes if change.is_source]
    paths = _Paths(snapshots.workspace, order.package, [change.path for change in changes])
    claimed = paths.of(outcome.answer.files_touched if outcome.answer else ())
    evidence = evidence_of(job.id)
    if changes:
        snapshots.objects.copy_to(new_objects(job.id, snapshots.objects), changes)
    others = unattributed(changes, claimed | paths.of(evidence.edits))
    record_change(job.id, ChangeKind.JOB, (job.project, job.worktree_id), changes, others)

    outcome = outcome._replace(files_touched=touched).warned(
        *claim_warnings(job.project, job.host, job.peer, "", touched)
    )
    if unclaimed := [path for path in touched if outcome.is_answered and not covers(claimed, path)]:
        outcome = outcome.warned(f"Changed, but not named by the peer: {listed(unclaimed)}.")
    if sensitive := [change.path for change in changes if not change.is_folder and is_instructions(change.path)]:
        outcome = outcome.warned(f"Agent instructions, settings or CI files changed: {listed(sensitive)}.")
    outcome = _with_unlisted(outcome, changes, [before or now, now])
    outcome = _weigh_claims(job, snapshots, now, changes, outcome, claimed)
    return _weigh_denials(job, outcome, paths.of(evidence.denied_edits) - {change.path for change in changes})


def is_instructions(path: str) -> bool:
    """Whether it steers agents, bridge or CI."""
    return path_matches(path, rule("files")["instructions"])


def _apart_from_checks(
    job: Job, snapshots: Snapshots, now: Manifest, changes: list[FileChange], outcome: Outcome
) -> tuple[list[FileChange], Outcome]:
    """What only checks changed counts as ignored, except a file of the user's checkout that they rewrote."""
    # A file that the peer wrote and a check then rewrote differs from both, and is applied as it was checked.
    noted = set(byproducts_in(snapshots, now))
    by_checks = [change for change in changes if change in noted]
    if job.worktree_id and by_checks:
        kept = snapshots_of(get_worktree(job.worktree_id))
        snapshots.objects.copy_to(kept.objects, by_checks)
        note_byproducts(kept, by_checks)
    only = [change for change in by_checks if change.is_source]
    if made := [change.path for change in only if not change.before]:
        outcome = outcome.warned(f"The checks left files that are not part of the change: {listed(made)}.")
    if rewritten := [change.path for change in only if change.before]:
        fate = "which will not be applied" if job.worktree_id else "which `undo --all` takes back"
        outcome = outcome.warned(f"The checks changed files that the peer did not, {fate}: {listed(rewritten)}.")
    apart = {change.path for change in only if job.worktree_id or not change.before}
    return [change._replace(ignored=True) if change.path in apart else change for change in changes], outcome


def _with_unlisted(outcome: Outcome, changes: Sequence[FileChange], snapshots: Sequence[Manifest]) -> Outcome:
    ignored, (unseen, source) = ignored_changes(changes), unseen_in(changes, snapshots)
    harmed = [change for change in ignored if change.change != "added"]
    ordered = [*harmed, *(change for change in ignored if change.change == "added")]
    outcome = outcome._replace(ignored_touched=sorted(ordered[:MOST_LISTED]), unobserved=unseen[:MOST_LISTED])
    if kept := [change.path for change in harmed if change.restorable]:
        outcome = outcome.warned(f"Ignored by git, and changed or deleted; undo can restore them: {listed(kept)}.")
    if lost := [change.path for change in harmed if not change.restorable]:
        warning = f"Ignored by git, and changed or deleted with no copy kept: {listed(lost)}."
        gone = [c.path for c in changes if _has_lost_bytes(c)]
        is_loss = any(covers({path.removesuffix("/") for path in lost}, path) for path in gone)
        outcome = outcome.lowered(warning) if is_loss else outcome.warned(warning)
    if max(len(ignored), len(unseen)) > MOST_LISTED:
        counts = f"{len(ignored)} ignored changes and {len(unseen)} unobserved paths"
        outcome = outcome.warned(f"There are {counts}, of which at most {MOST_LISTED} each are listed.")
    return outcome.lowered(f"Could not be observed: {listed(source)}.") if source else outcome


def _has_lost_bytes(change: FileChange) -> bool:
    """Whether a file that was too large to copy is gone or smaller. Logs and databases grow by themselves."""
    before, after = change.before, change.after
    if not before or before.mode != UNREAD_FILE:
        return False
    return not after or after.mode != UNREAD_FILE or unread_size(after) < unread_size(before)


class _Paths:
    """Reads a peer's paths, which may be absolute, or relative to the root or to the folder that it worked in."""

    def __init__(self, workspace: Workspace, subfolder: str, touched: Sequence[str]) -> None:
        self._workspace, self._subfolder, self._touched = workspace, subfolder, set(touched)

    def of(self, paths: Sequence[str]) -> set[str]:
        return {self._read(path) for path in paths if path.strip()}

    def _read(self, path: str) -> str:
        nested = self._workspace.relative(os.path.join(self._subfolder, path))
        return nested if nested and nested in self._touched else self._workspace.relative(path) or path


def _weigh_claims(
    job: Job, snapshots: Snapshots, now: Manifest, changes: Sequence[FileChange], outcome: Outcome, claimed: set[str]
) -> Outcome:
    real = {path for change in changes for path in (change.path, *folders_above(change.path))}
    unseen = sorted(claimed - real)
    hidden = [path for path in unseen if _changed_out_of_sight(snapshots, now, path, job.started_at or 0)]
    if hidden:
        outcome = outcome.warned(f"In a folder that is not observed, so outside diff and undo: {listed(hidden)}.")
    if false := [path for path in unseen if path not in hidden]:
        return outcome.lowered(f"The peer says that it changed {listed(false)}, but no such change was seen.")
    is_idle = outcome.is_answered and not outcome.files_touched and not claimed
    return outcome.warned(nothing_changed(job)) if is_idle and not outcome.ignored_touched else outcome


def _changed_out_of_sight(snapshots: Snapshots, now: Manifest, path: str, since: float) -> bool:
    file = snapshots.workspace.root / path
    if not snapshots.workspace.relative(path) or not os.path.isfile(file) or file.stat().st_ctime < since:
        return False
    above = now.entries_at(folders_above(path)).values()
    return path.startswith(".git/") or any(entry.version.mode == UNREAD_FOLDER for entry in above)


def _weigh_denials(job: Job, outcome: Outcome, refused: set[str]) -> Outcome:
    if not outcome.is_answered:
        return outcome
    if refused:
        outcome = outcome.lowered(f"The peer's edit of {listed(sorted(refused))} was denied or failed.")
    denied = [*sorted(refused), *(one_line(text, 100) for text in evidence_of(job.id).denied_commands)]
    if denied and not outcome.files_touched:
        reason = f"Nothing changed, and the peer was denied: {listed(denied)}."
        said = outcome.answer.verdict if outcome.answer else outcome.partial_output
        return outcome._replace(failure=Failure(Fault.PERMISSION_DENIED, reason), partial_output=said)
    return outcome
