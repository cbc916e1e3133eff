"""A write job in this process, with a function in the peer's place: everything of a job that touches the disk."""

import subprocess
import time

from bridge.jobs.changes import actions
from bridge.jobs.changes.observation import begin_observing, job_snapshots, observe
from bridge.jobs.changes.worktrees import plan_worktree, ready_workspace
from bridge.jobs.intake.order import Order
from bridge.jobs.intake.request import Request
from bridge.jobs.results.answer import Answer
from bridge.jobs.results.envelope import Outcome
from bridge.jobs.run.journal import Journal
from bridge.store.changes import get_worktree
from bridge.store.database import new_id
from bridge.store.jobs import Job, State, get_job, insert_job, update_job
from bridge.system.folders import private_folder
from bridge.workspace.root import find_workspace
from bridge.workspace.settings import load_settings


def shell(command):
    return lambda folder: subprocess.run(["sh", "-ec", command], cwd=folder, check=True)


def undo(job, **options):
    return actions.undo(actions.find_change(job.id), **options)


def run_job(root, act, *, worktree=False, named=(), start_commit=None, end=observe):
    """`act` is given the folder that the job works in. Returns the job and its outcome."""
    project, job_id, now = find_workspace(root), new_id(), time.time()
    order = Order(Request("implement", "Go"), load_settings(), project, start_commit=start_commit)
    worktree_id = plan_worktree(job_id, project).id if worktree else None
    job = Job(job_id, str(root), "implement", "terminal", "codex", "Go", job_id, now, now, worktree_id=worktree_id)
    insert_job(job := job._replace(started_at=now))
    private_folder("jobs", job_id)
    workspace = ready_workspace(job, get_worktree(worktree_id), order, Journal(job_id)) if worktree else project
    snapshots = job_snapshots(job, workspace)
    begin_observing(job, snapshots)
    act(snapshots.workspace.root)
    outcome = end(job, order, snapshots, Outcome(Answer("complete", "Done.", files_touched=named)))
    update_job(job_id, state=State.FINISHED, status=outcome.status, ended_at=time.time())
    return get_job(job_id), outcome
