"""Recognises a job that a newer bridge wrote or whose order is damaged, and ends it once its worker is gone."""

import time
from functools import cache

from bridge.jobs.intake.order import load_order
from bridge.store.jobs import Job, State, update_job
from bridge.system.errors import BridgeError
from bridge.system.rules import schema
from bridge.system.words import Status


def unknown_word(job: Job) -> str | None:
    """Says which of the job's state, verb, peer and host this version does not know, if any."""
    if job.state is State.UNKNOWN:
        return "its state is unknown to this version"
    for name in ("verb", "peer", "host"):
        if getattr(job, name) not in _known_values(name):
            return f"its {name} {getattr(job, name)!r} is unknown to this version"
    return None


def end_if_unreadable(job: Job) -> bool:
    """No envelope can be made for such a job, but it must give up its place in the queue. Its records all stay."""
    problem = unknown_word(job) or _order_problem(job)
    if problem:
        now, said = time.time(), f"Its worker is gone, and what it changed was not observed, because {problem}."
        update_job(job.id, state=State.STALLED, status=Status.BLOCKED, activity=said, active_at=now, ended_at=now)
    return bool(problem)


@cache
def _known_values(name: str) -> list[str]:
    return list(schema("envelope")["properties"][name]["enum"])


def _order_problem(job: Job) -> str | None:
    try:
        load_order(job.id)
    except (BridgeError, TypeError, KeyError, ValueError):
        return "its order is missing, or in a form that this version does not know"
    return None
