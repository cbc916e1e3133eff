"""Deletes old findings that are fixed, or whose branch is gone. An open or dismissed one on a live branch stays."""

from pathlib import Path

from bridge.jobs.findings import ledger
from bridge.jobs.findings.actions import reader_for
from bridge.jobs.findings.branches import NO_BRANCH, WORKTREE
from bridge.store import findings as store
from bridge.store.changes import get_worktree
from bridge.store.database import transaction
from bridge.store.findings import FindingState
from bridge.store.records import UnreadableRecord
from bridge.system.errors import BridgeError
from bridge.workspace.root import Workspace, find_workspace


def prune_findings(before: float, project: str | None, dry_run: bool) -> list[str]:
    """To be called before the jobs are pruned, whose records say which fixes were undone and which work was applied."""
    pruned = []
    for name in [project] if project else store.projects_with_findings():
        try:
            workspace = find_workspace(name)
        except BridgeError:  # it may have moved, and be adopted yet
            continue
        if workspace.root == Path(name):
            ledger.take_in_applied(name)
            for branch in store.branches_with_findings(name):
                pruned += _prune_branch(workspace, branch, before, dry_run)
    return pruned


def _prune_branch(workspace: Workspace, branch: str, before: float, dry_run: bool) -> list[str]:
    is_gone, read, pruned = not _exists(workspace, branch), reader_for(workspace, branch), []
    with transaction():
        for row in store.rows_on(str(workspace.root), branch):
            try:
                entry = ledger.entry_of(row).as_of(read)
            except UnreadableRecord:
                continue
            if row.changed_at <= before and (is_gone or entry.state is FindingState.FIXED):
                pruned.append(row.id)
                if not dry_run:
                    store.delete_row(row.project, branch, row.id)
            elif entry.state != row.state and not dry_run:
                ledger.save(entry)
    return pruned


def _exists(workspace: Workspace, branch: str) -> bool:
    if branch.startswith(WORKTREE):
        return not get_worktree(branch.removeprefix(WORKTREE)).removed_at
    if branch in (NO_BRANCH, workspace.branch):
        return True
    return ":" not in branch and bool(workspace.git_folder and workspace.git.commit(f"refs/heads/{branch}"))
