"""Carries a peer's request in mid-run to a person, and their reply back."""

import threading
from collections.abc import Sequence

from bridge.agents.turn import Asked, Decision
from bridge.jobs.run.journal import Journal
from bridge.jobs.run.notify import NEEDS_YOU, notify_of_job
from bridge.store import requests
from bridge.store.database import transaction
from bridge.store.jobs import Job, State, get_job, move_job
from bridge.system.errors import BridgeError
from bridge.system.locks import polls
from bridge.system.text import plural


def await_decision(asked: Asked, journal: Journal, seconds: float) -> Decision:
    kind = "question" if asked.questions else "permission"
    body = {"kind": kind, "summary": asked.summary, "exact": asked.exact, "questions": asked.questions}
    journal.note("asks", asked.summary)
    with transaction():
        request_id = requests.open_request(journal.job_id, body, seconds)
        move_job(journal.job_id, State.RUNNING, State.NEEDS_INPUT)
    # In a thread, since a command that shows a dialog must not hold up the reply.
    threading.Thread(target=notify_of_job, args=(get_job(journal.job_id), NEEDS_YOU, kind, asked.summary)).start()
    for _ in polls():
        if journal.is_cancelled() or not requests.pending_request(journal.job_id):
            break
    with transaction():
        reply = requests.take_reply(journal.job_id, request_id)
        move_job(journal.job_id, State.NEEDS_INPUT, State.RUNNING)
    decision = Decision(**reply) if reply else Decision(False, message="Nobody answered in time.")
    journal.note("reply", " / ".join(decision.answers) or ("allowed once" if decision.allow else decision.message))
    return decision


def refuse(asked: Asked, journal: Journal) -> Decision:
    """For what an automatic reviewer leaves to a person, in a job that has none."""
    journal.note("approver", f"left to a person, and so refused: {asked.summary}")
    return Decision(False, message="Nobody answered, since no person attends this job.")


def reply(job: Job, allow: bool, answers: Sequence[str] = (), request_id: str | None = None) -> dict[str, object]:
    """Settles the request that is waiting. Naming it makes sure that it is still the one that the person read."""
    with transaction():
        pending = requests.pending_request(job.id) if get_job(job.id).state is State.NEEDS_INPUT else None
        if pending is None or request_id not in (None, pending["request_id"]):
            cause = f"That request of job {job.id} is not waiting; it was settled or has expired"
            raise BridgeError(cause, f"Nothing was allowed. See `bridgectl status {job.id}`.", wrong_call=False)
        if allow and request_id is None and requests.has_lapsed_request(job.id):
            cause = "An earlier request of this job has expired, and this reply may be meant for that one"
            raise BridgeError(cause, f"Read `bridgectl status {job.id}`, and name the request with --request-id.")
        if allow and len(answers) != len(pending["questions"]):
            wanted = plural(len(pending["questions"]), "answer") if pending["questions"] else "--allow or --deny"
            raise BridgeError(f"This request takes {wanted}", f"See `bridgectl status {job.id}`.")
        requests.store_reply(job.id, pending["request_id"], Decision(allow, answers)._asdict())
        move_job(job.id, State.NEEDS_INPUT, State.RUNNING)
    return {"job_id": job.id, "request_id": pending["request_id"], "allowed": allow}
