"""What a job that was cut short had changed, and how to take that back."""

from typing import NamedTuple

from bridge.jobs.changes.record import Change, load_change
from bridge.jobs.changes.standing import standing_of
from bridge.jobs.changes.unlisted import ignored_changes
from bridge.jobs.verbs.table import writes
from bridge.store.jobs import Job, children_of
from bridge.system.text import listed, plural

NAMED_FILES, NAMES_CHARACTERS = 5, 200


class CallStyle(NamedTuple):
    """How the reader calls bridge."""

    prefix: str = "bridgectl "
    names_files: bool = True  # a peer chooses the names, so they must not arrive as the user's words


IN_A_TERMINAL = CallStyle()


def left_behind(job: Job, style: CallStyle = IN_A_TERMINAL) -> list[str]:
    """A sentence or two for the job, or for each agent's part of it. Nothing for a job that only read."""
    if not writes(job.verb):
        return []
    return [_account(each, style) for each in children_of(job.id) or [job]]


def written_by_bridge(change_id: str, style: CallStyle = IN_A_TERMINAL) -> list[str]:
    """For what a call wrote with no job, as `fix` does with proven fixes."""
    if (change := load_change(change_id)) is None:
        return []
    files = _files(_paths(change), style)
    return [f"bridge itself had changed {files}. `{style.prefix}undo {change_id}` takes that back."]


def changed_paths(job: Job) -> list[str] | None:
    """None where bridge has not seen what the job changed."""
    if not job.is_over:
        return None
    if job.started_at is None or not writes(job.verb):
        return []
    change = load_change(job.id)
    return None if change is None else _paths(change)


def _files(paths: list[str], style: CallStyle) -> str:
    names = listed(paths, NAMED_FILES)
    return names if style.names_files and len(names) <= NAMES_CHARACTERS else plural(len(paths), "file")


def _paths(change: Change) -> list[str]:
    return sorted({*(file.path for file in change.files), *(each.path for each in ignored_changes(change.entries))})


def _account(job: Job, style: CallStyle) -> str:
    def command(name: str, flag: str = "") -> str:
        return f"`{style.prefix}{name} {job.id}{flag}`"

    paths = changed_paths(job)
    if paths is None:
        return f"What job {job.id} changed is not known. See {command('status')}."
    if not paths:
        return f"Job {job.id} had changed no file."
    changed = f"Job {job.id} had changed {_files(paths, style)}"
    if standing := standing_of(job):
        return f"{changed}. That has been {standing}."
    if job.worktree_id:
        return f"{changed}, in its worktree only. {command('apply')} takes that, and {command('discard')} drops it."
    change = load_change(job.id)
    if change and change.unattributed:  # it was stopped before it could name what its commands wrote
        undoing = f"{command('undo', ' --all')} takes that back, with any edit that you made while it ran"
    else:
        undoing = f"{command('undo')} takes that back"
    return f"{changed}. {undoing}."
