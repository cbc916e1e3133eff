"""Decides which conversation a job belongs to, and which native session it goes on from. Never "the latest"."""

import time

from bridge.agents.faults import Failure, Fault
from bridge.agents.registry import PEERS, facts
from bridge.jobs.intake.approver import with_approver
from bridge.jobs.intake.order import Order, default_peer, load_order
from bridge.jobs.intake.request import Request
from bridge.jobs.tracking import refuse_if_both
from bridge.jobs.verbs.table import writes
from bridge.store.conversations import Conversation, conversation_named, conversation_on, get_conversation
from bridge.store.database import new_id
from bridge.store.jobs import Job, State, get_job, jobs_in_conversation, jobs_starting_with
from bridge.store.records import UnreadableRecord
from bridge.system.errors import BridgeError


def conversation_for(order: Order, parent: Job | None) -> Conversation:
    """The one that the request names, or else a new one that is not stored yet."""
    request, project = order.request, str(order.project.root)
    peer = request.peer or _owner_of(request.session_id) or default_peer(request.host, order.settings, request.verb)
    name = request.conversation
    if not request.continues and order.settings.of_verb(request.verb).standing_conversation:
        name = f"advice-{peer}"
    known = _conversation_of(parent, request) if parent else _named(project, name, request.session_id)
    if known is None:
        return Conversation(new_id(), project, peer, name, request.session_id, None, None, time.time())
    if known.peer not in PEERS:
        raise UnreadableRecord("that conversation", f"its peer {known.peer!r} is unknown to this version")
    if request.peer not in (None, known.peer):
        raise BridgeError(f"That conversation is with {known.peer}, not {request.peer}", "Leave out --peer.")
    if failure := _unacknowledged_stall(known.id, request):
        raise BridgeError(failure.reason, failure.remedy or "")
    if parent and request.fork:
        return Conversation(new_id(), project, known.peer, None, None, parent.id, None, time.time())
    return known


def with_conversation_terms(order: Order, parent: Job | None) -> Order:
    """A follow-up or fork keeps its conversation's package, approver, checks and fix rounds, by default."""
    request = order.request
    named = None if parent else _named(str(order.project.root), request.conversation, request.session_id)
    jobs = jobs_so_far(parent.conversation_id if parent else named and named.id)
    earlier = load_order(jobs[-1].id) if jobs else None
    order = with_approver(order, earlier)
    if earlier and order.package == "." and not request.workspace:
        order = order._replace(package=earlier.package)
    written = [job for job in jobs if writes(job.verb)]
    if not written or not request.writes:
        return order
    last = load_order(written[-1].id)
    order = order._replace(kept_fix_rounds=min(last.fix_rounds, order.settings.max_fix_rounds))
    if request.check or not last.checks:
        return order
    request = order.request._replace(scripts=last.request.scripts)
    return order._replace(request=request, kept_checks=last.checks, check_folder=last.check_folder)


def session_to_continue(job: Job, request: Request) -> str | Failure | None:
    """Called when the job leaves the queue, because a job ahead of it may have started the session meanwhile."""
    conversation = get_conversation(job.conversation_id or "")
    if failure := _unacknowledged_stall(conversation.id, request):
        return failure
    session = (
        get_job(conversation.forked_from).session_id
        if request.fork and conversation.forked_from
        else conversation.session_id
    )
    if session is None and (request.resume or request.fork):
        return Failure(Fault.SESSION_MISSING, "That job ended before its peer had begun a session.")
    if session and not PEERS[job.peer].peer.session_file(session):
        return Failure(Fault.SESSION_MISSING, f"{facts(job.peer).title} no longer has the session {session}.")
    return session


def _named(project: str, name: str | None, session: str | None) -> Conversation | None:
    return conversation_named(project, name) if name else conversation_on(project, session or "")


def jobs_so_far(conversation_id: str | None) -> list[Job]:
    """A conversation's jobs, oldest first. For a fork, these include its ancestors' jobs up to the fork."""
    if not conversation_id:
        return []
    conversation = get_conversation(conversation_id)
    parents = jobs_starting_with(conversation.forked_from, None) if conversation.forked_from else []  # unless pruned
    inherited = jobs_so_far(parents[0].conversation_id) if parents else []
    before_the_fork = [job for job in inherited if job.created_at <= conversation.created_at]
    return [*before_the_fork, *jobs_in_conversation(conversation_id)]


def _conversation_of(parent: Job, request: Request) -> Conversation:
    refuse_if_both(parent)
    assert parent.conversation_id
    if request.fork and not all(job.is_over for job in jobs_in_conversation(parent.conversation_id)):
        raise BridgeError(f"The conversation of job {parent.id} is still at work", "Wait for it, then fork.")
    return get_conversation(parent.conversation_id)


def _owner_of(session: str | None) -> str | None:
    return next((name for name, agent in PEERS.items() if session and agent.peer.session_file(session)), None)


def _unacknowledged_stall(conversation_id: str, request: Request) -> Failure | None:
    ran = [job for job in jobs_in_conversation(conversation_id) if job.session_id]
    if request.acknowledge_stall or not ran or ran[-1].state is not State.STALLED or not writes(ran[-1].verb):
        return None
    remedy = f"Look at `bridgectl diff {ran[-1].id}`, then call again with --acknowledge-stall."
    return Failure(
        Fault.WORKER_LOST, f"Job {ran[-1].id} stalled while it was writing, and may have left half an edit.", remedy
    )
