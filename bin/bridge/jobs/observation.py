"""Sees what a write job changed, however it ended, and holds the peer's claims against that."""

import os
from collections.abc import Collection, Sequence
from fnmatch import fnmatchcase

from bridge.agents.faults import Failure, Fault
from bridge.jobs.briefing import claim_warnings
from bridge.jobs.changes import new_objects, record_change
from bridge.jobs.envelope import Outcome
from bridge.jobs.order import Order
from bridge.store.evidence import evidence_of
from bridge.store.jobs import Job, get_document, put_document
from bridge.system.folders import job_folder
from bridge.system.rules import rule
from bridge.system.text import listed, one_line
from bridge.workspace.objects import FileChange
from bridge.workspace.root import Workspace
from bridge.workspace.snapshots import Snapshots


def job_snapshots(job: Job, workspace: Workspace) -> Snapshots:
    return Snapshots(workspace, job_folder(job.id) / "snapshots")


def begin_observing(job: Job, snapshots: Snapshots) -> str:
    snapshots.begin()
    before = snapshots.take()
    put_document(job.id, "before", before)
    return before


def observe(
    job: Job, order: Order, snapshots: Snapshots, outcome: Outcome, byproducts: Collection[str] = ()
) -> Outcome:
    """Needs nothing from the worker's memory, so it can be done for a worker that has died."""
    before = get_document(job.id, "before")
    if before is None:
        return outcome
    files = [file for file in snapshots.changes(before, snapshots.take()) if file.path not in byproducts]
    touched = [file.path for file in files]
    paths = _Paths(snapshots.workspace, order.package, touched)
    claimed = paths.of(outcome.answer.files_touched if outcome.answer else ())
    unattributed = _unattributed(files, claimed | paths.of(evidence_of(job.id).edits))
    if files:
        snapshots.objects.copy_to(new_objects(job.id, snapshots.objects), files)
    record_change(job.id, "job", (job.project, job.worktree_id), files, unattributed)

    outcome = outcome._replace(files_touched=touched).warned(
        *claim_warnings(job.project, job.host, job.peer, "", touched)
    )
    if unclaimed := [path for path in touched if outcome.is_answered and not _covers(claimed, path)]:
        outcome = outcome.warned(f"Changed, but not named by the peer: {listed(unclaimed)}.")
    if sensitive := [
        path for path in touched if any(fnmatchcase(f"/{path}", p) for p in rule("files")["instructions"])
    ]:
        outcome = outcome.warned(f"Agent instructions, settings or CI files changed: {listed(sensitive)}.")
    outcome = _weigh_claims(job, snapshots, outcome, claimed)
    return _weigh_denials(job, outcome, paths.of(evidence_of(job.id).denied_edits) - set(touched))


class _Paths:
    """Reads a peer's paths, which may be absolute, or relative to the root or to the folder that it worked in."""

    def __init__(self, workspace: Workspace, subfolder: str, touched: Sequence[str]) -> None:
        self._workspace, self._subfolder, self._touched = workspace, subfolder, set(touched)

    def of(self, paths: Sequence[str]) -> set[str]:
        return {self._read(path) for path in paths if path.strip()}

    def _read(self, path: str) -> str:
        nested = self._workspace.relative(os.path.join(self._subfolder, path))
        return nested if nested and nested in self._touched else self._workspace.relative(path) or path


def _covers(named: Collection[str], path: str) -> bool:
    """Whether the path is named, or a folder above it."""
    return path in named or ("/" in path and _covers(named, path.rpartition("/")[0]))


def _unattributed(files: Sequence[FileChange], named: Collection[str]) -> set[str]:
    """Both ends of a rename go together, so that undo never takes the one and leaves the other."""
    moves = [file for file in files if not (file.before and file.after)]
    named_blobs = {(bool(f.after), blob) for f in moves if _covers(named, f.path) for blob in f.blobs()}
    other_ends = {f.path for f in moves if any((not f.after, blob) in named_blobs for blob in f.blobs())}
    return {file.path for file in files if not _covers(named, file.path)} - other_ends


def _weigh_claims(job: Job, snapshots: Snapshots, outcome: Outcome, claimed: set[str]) -> Outcome:
    real = {
        "/".join(parts[:n])
        for path in outcome.files_touched
        for parts in [path.split("/")]
        for n in range(1, len(parts) + 1)
    }
    unseen = sorted(claimed - real)
    hidden = [path for path in unseen if _changed_out_of_sight(snapshots, path, job.started_at or 0)]
    if hidden:
        outcome = outcome.warned(f"Ignored by git or in a submodule, so outside diff and undo: {listed(hidden)}.")
    if false := [path for path in unseen if path not in hidden]:
        return outcome.lowered(f"The peer says that it changed {listed(false)}, but no such change was seen.")
    return outcome.warned("No file changed.") if outcome.is_answered and not real and not hidden else outcome


def _changed_out_of_sight(snapshots: Snapshots, path: str, since: float) -> bool:
    file = snapshots.workspace.root / path
    if not snapshots.workspace.relative(path) or not os.path.isfile(file) or file.stat().st_ctime < since:
        return False
    return not snapshots.git.fields("ls-files", "-z", "--", path)


def _weigh_denials(job: Job, outcome: Outcome, refused: set[str]) -> Outcome:
    if not outcome.is_answered:
        return outcome
    if refused:
        outcome = outcome.lowered(f"The peer's edit of {listed(sorted(refused))} was denied or failed.")
    denied = [*sorted(refused), *(one_line(text, 100) for text in evidence_of(job.id).denied_commands)]
    if denied and not outcome.files_touched:
        reason = f"Nothing changed, and the peer was denied: {listed(denied)}."
        return outcome._replace(failure=Failure(Fault.PERMISSION_DENIED, reason))
    return outcome
