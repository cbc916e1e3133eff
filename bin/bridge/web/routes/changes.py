"""The routes that apply, undo and discard a job's work. What is written is what the person was shown."""

import hashlib
from collections.abc import Callable, Mapping
from functools import partial

from bridge.jobs.changes import actions
from bridge.jobs.changes.actions import Merged
from bridge.jobs.changes.worktrees import snapshots_of, unapplied
from bridge.store.changes import get_worktree
from bridge.system.errors import BridgeError
from bridge.web.diff import DiffJson, DiffWindow, diff_of_changes
from bridge.web.endpoint import SWITCH, TEXT, ApiCall, get, post
from bridge.workspace.disk.merge import Merge
from bridge.workspace.objects import Objects

WRITER_WAIT_SECONDS = 2


def _pending(call: ApiCall) -> Mapping[str, object]:
    """What an apply would write now. With conflicts that is nothing, so it is the worktree's own work."""
    job = call.job
    with actions.planned_apply(job) as (merge, objects):
        if not merge.conflicts:
            return {**_diff(merge, objects, call.window), "conflicts": []}
    worktree = get_worktree(job.worktree_id or "")
    work = [change.in_git for change in unapplied(worktree).work if change.is_source]
    return {**diff_of_changes(snapshots_of(worktree).objects, work, call.window), "conflicts": merge.conflicts}


def _apply(call: ApiCall) -> Mapping[str, object]:
    return _merged(call, partial(actions.apply, call.job))


def _restore(call: ApiCall) -> Mapping[str, object]:
    return _merged(call, partial(actions.restore, call.job))


def _undo(call: ApiCall) -> Mapping[str, object]:
    change = actions.find_change(call.values["job"], call.project)
    return _merged(call, partial(actions.undo, change, everything=call.body.get("all", False)))


def _merged(call: ApiCall, merging: Callable[..., Merged]) -> Mapping[str, object]:
    """A dry run gives `shown`. With that, the real one writes the same or nothing."""
    dry_run, seen = call.body.get("dry_run", False), dict[str, object]()

    def on_plan(merge: Merge, objects: Objects) -> None:
        digest = hashlib.sha256(ascii([edit.to_json() for edit in merge.edits]).encode()).hexdigest()
        if dry_run:
            seen.update(shown=digest, listing=_diff(merge, objects, call.window))
        elif call.body.get("shown", digest) != digest and not merge.conflicts:
            raise BridgeError(
                "The files have changed since you looked, so nothing was written", "Look again.", wrong_call=False
            )

    return {**merging(dry_run=dry_run, wait=WRITER_WAIT_SECONDS, on_plan=on_plan)._asdict(), **seen}


def _diff(merge: Merge, objects: Objects, window: DiffWindow) -> DiffJson:
    edits = [edit.in_git for edit in merge.edits if edit.is_source and edit.before != edit.after]
    return diff_of_changes(objects, [] if merge.conflicts else edits, window)


def _discard(call: ApiCall) -> Mapping[str, object]:
    """`at_risk` is what the person has agreed to lose."""
    job = call.job
    risk = actions.at_risk(job)
    if call.body.get("dry_run"):
        return {"job_id": job.id, "at_risk": risk}
    if risk and risk != call.body.get("at_risk"):
        raise BridgeError(f"The worktree has {risk}", "It was kept. Look again.", wrong_call=False)
    return {"job_id": job.id, "discarded": actions.discard(job).path}


ROUTES = [
    get("/jobs/{job}/pending", _pending),
    get("/jobs/{job}/presence", lambda call: actions.presence_of(call.job)._asdict()),
    post("/jobs/{job}/apply", _apply, dry_run=SWITCH, shown=TEXT),
    post("/jobs/{job}/restore", _restore, dry_run=SWITCH, shown=TEXT),
    post("/jobs/{job}/undo", _undo, dry_run=SWITCH, shown=TEXT, all=SWITCH),
    post("/jobs/{job}/discard", _discard, dry_run=SWITCH, at_risk={"type": ["string", "null"]}),
]
