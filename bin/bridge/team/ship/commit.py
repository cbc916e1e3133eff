"""Commits a ship's work to its new branch. Neither the checkout nor the worktree changes, and no hook runs."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from bridge.agents.registry import facts
from bridge.jobs.changes.record import load_change
from bridge.jobs.changes.worktrees import snapshots_of, unapplied, workspace_of
from bridge.store.changes import Worktree, get_worktree
from bridge.store.jobs import Job, get_document
from bridge.store.team.loops import Loop
from bridge.store.team.ships import get_progress, note_progress
from bridge.system.errors import BridgeError
from bridge.system.text import listed, one_line, redact
from bridge.team.loop.history import History
from bridge.team.loop.terms import terms_of
from bridge.team.ship.directive import directive_of
from bridge.workspace.git import Git, path_list
from bridge.workspace.objects import SUBMODULE
from bridge.workspace.root import Workspace

SUBJECT_CHARACTERS = 72


def check_identity(git: Git) -> None:
    if not _as_user(git).optional("var", "GIT_AUTHOR_IDENT"):
        remedy = "Set it with `git config user.name NAME` and `git config user.email ADDRESS`."
        raise BridgeError("git does not know in whose name to commit", remedy)


def commit_work(ship: Loop, workspace: Workspace, history: History) -> str:
    """The commit of the last round's files. It is made once, and replaces that of an earlier round."""
    progress, last = get_progress(ship.id), history.writes[-1].job
    if progress.committed_job != last.id:
        commit = _commit(ship, history, get_worktree(last.worktree_id or ""), last)
        commits = [*progress.commits, commit]
        progress = note_progress(ship.id, commits=commits, committed_job=last.id, passed_by=[], risks=[], go_ahead=None)
    _point_branch(workspace.git, directive_of(ship)["branch"], progress.commits)
    return progress.commits[-1]


def authors_of(history: History) -> frozenset[str]:
    return frozenset(step.job.peer for step in history.writes if step.envelope["files_touched"])


def subject_of(task: str) -> str:
    return one_line(redact(task).strip().splitlines()[0], SUBJECT_CHARACTERS)


def _commit(ship: Loop, history: History, worktree: Worktree, last: Job) -> str:
    terms, git = terms_of(ship), workspace_of(worktree).git
    changes = filter(None, (load_change(step.job.id) for step in history.writes if step.job.worktree_id == worktree.id))
    # The jobs' own records too, since work that the user has applied meanwhile is no longer unapplied.
    work = [*unapplied(worktree).work, *(file for change in changes for file in change.entries)]
    tree = _tree_with(git, str(terms.start_point), sorted({change.path for change in work if change.is_source}))
    if snapshots_of(worktree).take() != get_document(last.id, "after"):
        cause = f"Files in {worktree.path} have changed since the checks ran, so nothing was committed"
        raise BridgeError(cause, "Resume with --note to say what you changed. It is then checked and reviewed again.")
    if tree == git.text("rev-parse", f"{terms.start_point}^{{tree}}"):
        raise BridgeError("The work changes nothing that git would commit", "Resume with --note, or cancel the ship.")
    task, subject = redact(terms.task).strip(), subject_of(terms.task)
    trailers = "".join(f"Co-authored-by: {facts(name).co_author}\n" for name in sorted(authors_of(history)))
    message = "\n\n".join([subject, *([] if task == subject else [task]), trailers])
    signing = ["--gpg-sign"] if git.optional("config", "--type=bool", "commit.gpgSign") == "true" else []
    try:
        return _as_user(git).text("commit-tree", *signing, "-p", str(terms.start_point), tree, stdin=message.encode())
    except BridgeError as error:
        remedy = "commit.gpgSign is on. Make sure that git can sign without asking you, and resume."
        raise BridgeError(error.cause, remedy if signing else error.remedy) from None


def _tree_with(git: Git, start: str, paths: Sequence[str]) -> str:
    """These files as they are on the disk, through git's filters, and all others as in the start."""
    rows = (row.partition("\t") for row in git.fields("ls-tree", "-r", "-d", "-z", start))
    submodules = tuple(f"{path}/" for mode, _, path in rows if mode.startswith(SUBMODULE))
    if inside := [path for path in paths if path.startswith(submodules)]:
        cause = f"The work changes files of a submodule, which a commit here cannot hold: {listed(inside, 5)}"
        raise BridgeError(cause, "Resume with --note to have that left out, or take the work with `bridgectl apply`.")
    with tempfile.TemporaryDirectory() as scratch:
        git = git.using(GIT_INDEX_FILE=str(Path(scratch, "index")))
        git.output("read-tree", "--no-sparse-checkout", start)
        names = path_list(paths)
        git.output("update-index", "--add", "--remove", "--replace", "-z", "--stdin", stdin=names)
        return git.text("write-tree")


def _point_branch(git: Git, branch: str, commits: Sequence[str]) -> None:
    tip = git.commit(f"refs/heads/{branch}")
    if tip not in (None, *commits):
        cause = f"The branch {branch} has a commit that the ship did not make, so it was left alone"
        raise BridgeError(cause, "Rename that branch and resume, or push it yourself and cancel the ship.")
    if tip != commits[-1]:
        if place := git.text("for-each-ref", "--format=%(worktreepath)", f"refs/heads/{branch}"):
            cause = f"The branch {branch} is checked out in {place}, so it was left alone"
            raise BridgeError(cause, "Switch to another branch there, and resume.")
        git.output("branch", "--force", "--no-track", branch, commits[-1])


def _as_user(git: Git) -> Git:
    names = (f"GIT_{role}_{part}" for role in ("AUTHOR", "COMMITTER") for part in ("NAME", "EMAIL"))
    return git.using(**{name: os.environ[name] for name in names if name in os.environ})
