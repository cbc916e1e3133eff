"""What happened to a job, and whether one can go on from it."""

import time
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from bridge.agents.registry import PEERS
from bridge.jobs.changes.standing import has_earlier_work, standing_of
from bridge.jobs.run.history import lost_history
from bridge.jobs.tracking import JobJson, describe, envelope_of
from bridge.jobs.unreadable import unknown_word
from bridge.jobs.verbs.table import writes
from bridge.store.changes import get_worktree
from bridge.store.events import entries_after
from bridge.store.jobs import Job, State, children_of, get_document, put_document
from bridge.store.records import Envelope, UnreadableRecord
from bridge.system.errors import BridgeError
from bridge.system.packages import never_installing
from bridge.system.process import processes
from bridge.system.text import size
from bridge.workspace.git import Git

NOTE_BYTES = 16 * 2**10
LOG_PAGE = 200
DIRTY_PATHS = 200


class CheckoutJson(TypedDict):
    path: str
    branch: str | None
    head: str | None
    dirty_paths: list[str] | None


class NoteJson(TypedDict):
    observed: bool
    summary: str
    unfinished: list[str]
    checks: list[str]
    noted_at: float


class AccountJson(JobJson):
    """A job's state, with what it left behind and what to do next."""

    fault: str | None
    reason: str | None
    files_touched: list[str] | None
    processes_left: int
    processes_known: bool
    session_intact: bool | None
    checkout: CheckoutJson | None
    reported: NoteJson | None
    next_step: str


class LogEntryJson(TypedDict):
    cursor: int
    at: float
    kind: str
    text: str


class LogPage(TypedDict):
    job_id: str
    state: str
    entries: list[LogEntryJson]
    cursor: int
    more: bool


def account_of(job: Job) -> AccountJson:
    envelope, unreadable = _envelope_or_why_not(job)
    agent = PEERS.get(job.peer)  # a newer bridge may have more
    intact = _is_intact(job, job.session_id) if agent and job.session_id else None
    checkout = _checkout(job)
    family = [job, *children_of(job.id)]
    return {
        **describe(job),
        "fault": envelope["fault"] if envelope else None,
        "reason": envelope["verdict"] if envelope else job.activity if job.is_over else None,
        "files_touched": envelope["files_touched"] if envelope else None,
        "processes_left": sum(len(processes.marked(each.id)) for each in family),
        "processes_known": all(get_document(each.id, "none-left") for each in family),
        "session_intact": intact,
        "checkout": checkout,
        "reported": get_document(job.id, "note"),
        "next_step": unreadable or _next_step(job, envelope, bool(intact), checkout is not None),
    }


def add_note(job: Job, summary: str, unfinished: list[str], checks: list[str]) -> dict[str, object]:
    """The caller's own words, which replace any earlier note. bridge has not observed them."""
    text = "".join([summary, *unfinished, *checks])
    if not text.strip() or len(text.encode(errors="replace")) > NOTE_BYTES:
        raise BridgeError(f"A note must hold some text, and at most {size(NOTE_BYTES)}", "Give a short summary.")
    note: NoteJson = {
        "observed": False,
        "summary": summary,
        "unfinished": unfinished,
        "checks": checks,
        "noted_at": time.time(),
    }
    put_document(job.id, "note", note)
    return {"job_id": job.id, "reported": note}


def log_page(job: Job, cursor: int = 0, limit: int = LOG_PAGE) -> LogPage:
    entries = entries_after(job.id, cursor, limit + 1)
    page = entries[:limit]
    return {
        "job_id": job.id,
        "state": job.state.value,
        "entries": [{"cursor": entry.cursor, "at": entry.at, "kind": entry.kind, "text": entry.text} for entry in page],
        "cursor": page[-1].cursor if page else cursor,
        "more": len(entries) > limit,
    }


def _envelope_or_why_not(job: Job) -> tuple[Envelope | None, str | None]:
    if problem := unknown_word(job):
        return None, str(UnreadableRecord(f"job {job.id}", problem))
    try:
        return envelope_of(job) if job.is_over else None, None
    except UnreadableRecord as error:
        return None, str(error)


def _git_folder(job: Job) -> str | None:
    match get_document(job.id, "order"):
        case {"project": [_, str(git_folder)]}:
            return git_folder
    return None


def _is_intact(job: Job, session: str) -> bool | None:
    """None if the session cannot be read without installing a package."""
    with suppress(BridgeError), never_installing():
        return not lost_history(job, session)
    return None


def _checkout(job: Job) -> CheckoutJson | None:
    """As it is now, not as the job left it."""
    worktree = get_worktree(job.worktree_id) if job.worktree_id else None
    folder = Path(worktree.path if worktree else job.project)
    git_folder = worktree.git_folder if worktree else _git_folder(job)
    if not folder.is_dir():
        return None
    if not git_folder or not Path(git_folder).is_dir():
        return {"path": str(folder), "branch": None, "head": None, "dirty_paths": None}
    git = Git(folder, Path(git_folder))
    dirty = git.dirty_paths()[:DIRTY_PATHS]
    return {"path": str(folder), "branch": git.branch(), "head": git.commit("HEAD"), "dirty_paths": dirty}


def _next_step(job: Job, envelope: Envelope | None, can_resume: bool, has_checkout: bool) -> str:
    if job.state is State.NEEDS_INPUT:
        return f"Decide with `bridgectl reply {job.id}` and --allow, --deny or --answer TEXT."
    if envelope is None:
        return f"Wait with `bridgectl wait {job.id}`, or stop it with `bridgectl cancel {job.id}`."
    if children := children_of(job.id):
        return f"Each agent has its own job: {', '.join(f'{child.id} ({child.peer})' for child in children)}."
    stalled = job.state is State.STALLED
    steps = [envelope["remedy"]] if envelope["remedy"] and not stalled else []
    if (standing := standing_of(job)) == "applied":
        steps.append(f"Its work is in your files. `bridgectl undo {job.id}` takes it out again.")
    elif envelope["files_touched"] and has_checkout and (job.worktree_id or not standing):
        keep = f"`apply {job.id}` or `discard {job.id}`" if job.worktree_id else f"keep it or `undo {job.id}`"
        steps.append(f"Look at `bridgectl diff {job.id}`, then {keep}.")
    elif has_checkout and has_earlier_work(job):
        steps.append(f"Look at `bridgectl diff {job.id} --unapplied`, then `apply {job.id}` or `discard {job.id}`.")
    if can_resume and has_checkout and "--resume" not in "".join(steps):
        acknowledgement = " --acknowledge-stall" if stalled and writes(job.verb) else ""
        steps.append(f"Go on with `bridgectl {job.verb} --resume {job.id}{acknowledgement}`.")
    return " ".join(steps) or "Start a new job."
