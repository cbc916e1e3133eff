"""The routes that list and search jobs."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from bridge.handoff.search import index_jobs, term_for, words_of
from bridge.jobs import tracking
from bridge.jobs.changes.whereabouts import WorkState, whereabouts
from bridge.jobs.results.heading import subject_of
from bridge.store.handoff.search import unindexed_jobs
from bridge.store.job_filter import OUTCOMES, JobFilter, branches_with_jobs, filtered_jobs
from bridge.store.jobs import Job, children_of, get_document
from bridge.system.errors import BridgeError
from bridge.system.text import listed
from bridge.web.endpoint import ApiCall, get

LISTED = 50
_INDEXED_AT_ONCE = 100  # before a search is answered


def index_in_background(project: str) -> None:
    def index() -> None:
        with suppress(BridgeError, OSError):  # each search then says how many results it has not read
            index_jobs(unindexed_jobs(project))

    threading.Thread(target=index, daemon=True).start()


def row_of(job: Job) -> Mapping[str, object]:
    states = {work["state"] for each in children_of(job.id) or [job] if (work := whereabouts(each))}
    target, is_untitled = _target(job.id, job.title)
    return {
        **tracking.describe(job),
        "branch": job.branch,
        "target": target,
        "name": target[0].upper() + target[1:] if target and is_untitled else job.title,
        "work_state": next((state for state in _MOST_TELLING_FIRST if state in states), None),
    }


_MOST_TELLING_FIRST = sorted(WorkState, key=lambda state: state is not WorkState.APPLIED)


@lru_cache(maxsize=4096)
def _target(job_id: str, title: str) -> tuple[str | None, bool]:
    """A review's target in words, and whether its title says no more than the target's kind."""
    match get_document(job_id, "order"):
        case {"target": {"kind": str(kind), "documents": documents, "base": base, "head": head, **rest}}:
            name = listed(list(documents), 3) if documents else str(rest.get("name") or "")
            return subject_of({"kind": kind, "base": base, "head": head, "tree": None, "name": name}), title == kind
    return None, False


def _all(call: ApiCall) -> Mapping[str, object]:
    root, limit = call.actor.workspace.root, call.number("limit", LISTED)
    jobs = tracking.list_jobs(call.project, limit)
    return {
        "project": root.name,
        "branch": call.actor.workspace.branch,
        "jobs": list(map(tracking.describe, jobs)),
        "more": len(jobs) >= limit,
    }


def _search(call: ApiCall) -> Mapping[str, object]:
    wanted, limit = _filter(call), call.number("limit", LISTED)
    unread = unindexed_jobs(call.project) if wanted.words else []
    index_jobs(unread[-_INDEXED_AT_ONCE:])
    jobs = filtered_jobs(call.project, wanted, limit + 1)
    shown = [job for number, job in enumerate(map(tracking.current, jobs)) if number < limit or not job.is_over]
    return {
        "jobs": list(map(row_of, shown)),
        "more": len(jobs) > limit,
        "results_not_searched": max(0, len(unread) - _INDEXED_AT_ONCE),
        "branches": branches_with_jobs(call.project),
    }


def _filter(call: ApiCall) -> JobFilter:
    given = call.values.get
    if given("outcome") not in (None, *OUTCOMES):
        raise BridgeError("There is no such outcome", f"Give one of {', '.join(OUTCOMES)}.")
    words = [(word.strip('"'), term_for(f"{word.removesuffix('*')}*")) for word in words_of(given("text", ""))]
    since, until = (call.number(name) or None for name in ("since", "until"))
    return JobFilter(given("verb"), given("peer"), given("branch"), given("outcome"), since, until, words)


ROUTES = [get("/jobs", _all), get("/search", _search)]
