"""Deletes old jobs with all that is kept for them, but never a live job or unapplied work."""

import contextlib
import shutil
from pathlib import Path
from typing import NamedTuple

from bridge.jobs.changes import forget_change
from bridge.jobs.integration import discard
from bridge.jobs.worktrees import work_at_risk
from bridge.store.changes import get_worktree, loose_changes_before
from bridge.store.conversations import delete_empty_conversations
from bridge.store.jobs import Job, delete_job, jobs_ended_before, jobs_in_worktree, live_jobs
from bridge.system.folders import job_folder
from bridge.workspace.evidence import remove_evidence


class Pruned(NamedTuple):
    removed: list[str]
    kept: dict[str, str]  # why, by job


def prune_jobs(before: float, project: str | None, dry_run: bool) -> Pruned:
    old = jobs_ended_before(before, project)
    old_ids, busy_runs = {job.id for job in old}, {job.run_id for job in live_jobs()}
    kept = {job.id: "a job of the same run is still at work" for job in old if job.run_id in busy_runs}
    for worktree_id in {job.worktree_id for job in old if job.worktree_id}:
        users = {job.id for job in jobs_in_worktree(worktree_id)}
        reason = work_at_risk(get_worktree(worktree_id)) if users <= old_ids - set(kept) else "newer jobs"
        kept |= dict.fromkeys(users & old_ids, f"its worktree has {reason}") if reason else {}
    kept |= {
        job.parent_id: "one of its halves is kept"
        for job in old
        if job.id in kept and job.parent_id in old_ids and job.parent_id
    }
    doomed = [job for job in old if job.id not in kept]
    if not dry_run:
        for job in doomed:
            _delete(job)
        for change_id in loose_changes_before(before, project):
            forget_change(change_id)
        if doomed:
            delete_empty_conversations()
    return Pruned([job.id for job in doomed], kept)


def _delete(job: Job) -> None:
    if job.worktree_id and not get_worktree(job.worktree_id).removed_at:
        discard(job)
    forget_change(job.id)
    delete_job(job.id)
    shutil.rmtree(job_folder(job.id), ignore_errors=True)
    with contextlib.suppress(OSError):
        for name in (f"transcripts/{job.id}.txt", f"incidents/{job.id}.json"):
            remove_evidence(Path(job.project), name)
