"""Which branch a review's findings belong to. Names with a colon are no branch of git's."""

import os

from bridge.jobs.findings.marks import BRANCHES
from bridge.jobs.intake.order import Order
from bridge.store.jobs import Job, children_of, get_document
from bridge.system.words import TargetKind
from bridge.workspace.root import Workspace

NO_BRANCH = "HEAD"  # a detached HEAD, or a folder outside git
WORKTREE = "worktree:"
PULL_REQUEST = "pr:"


def present_branch(workspace: Workspace) -> str:
    return workspace.branch or NO_BRANCH


def branches_of(job: Job, order: Order) -> list[str]:
    """The review's own branch, and then any other whose findings it knows: the work may have moved to a new one."""
    again = order.request.again
    earlier = ([child.id for child in children_of(again)] or [again]) if again else []
    inherited = [branch for job_id in earlier for branch in get_document(job_id, BRANCHES) or ()]
    return list(dict.fromkeys([*_own_branches(job, order), *inherited]))


def _own_branches(job: Job, order: Order) -> list[str]:
    checked_out, target = job.branch or NO_BRANCH, order.target
    if target and target.pull:
        return [f"{PULL_REQUEST}{target.pull.number}"]
    if target and target.kind == TargetKind.PLAN and all(map(os.path.isabs, target.documents)):
        return [f"plan:{job.run_id}"]  # it is no file of the project
    return [f"{WORKTREE}{job.worktree_id}", checked_out] if job.worktree_id else [checked_out]
