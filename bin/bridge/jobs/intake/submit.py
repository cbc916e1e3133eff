"""Checks a request, records it as a job, and starts its worker. The one way in for every front and feature."""

import time
from contextlib import ExitStack
from pathlib import Path

from bridge.agents.callers import way_out_of_sandbox
from bridge.agents.faults import Failure, Fault
from bridge.agents.registry import BOTH, PAIR
from bridge.jobs.intake.capabilities import check_peer_can
from bridge.jobs.intake.continuation import conversation_for, with_conversation_terms
from bridge.jobs.intake.digest import request_digest
from bridge.jobs.intake.order import Order, default_peer, resolve_order, save_order
from bridge.jobs.intake.proofs import check_proofs
from bridge.jobs.intake.request import Request, check_request
from bridge.jobs.results.envelope import Outcome, build_envelope
from bridge.jobs.tracking import find_job, leave, wait_for
from bridge.jobs.verbs.table import writes
from bridge.store.changes import get_worktree
from bridge.store.conversations import Conversation, save_conversation
from bridge.store.database import new_id, transaction
from bridge.store.jobs import Job, State, get_job, insert_job, job_with_key, jobs_in_conversation, live_jobs, worker_of
from bridge.store.records import Envelope
from bridge.system.errors import BridgeError
from bridge.system.folders import private_folder
from bridge.system.host import inherited_depth
from bridge.system.locks import lock
from bridge.system.process.detach import detach
from bridge.system.text import one_line
from bridge.workspace.root import Workspace, find_workspace
from bridge.workspace.settings import load_settings

START_SECONDS = 10


class Refused(BridgeError):
    """A call that may not even be recorded. Its data is an envelope all the same."""

    def __init__(self, envelope: Envelope) -> None:
        super().__init__(envelope["verdict"], envelope["remedy"] or "", wrong_call=False)
        self.data = dict(envelope)


def submit(request: Request) -> Job:
    check_request(request)
    request = request._replace(depth=max(request.depth, inherited_depth()))
    _refuse_if_nested(request)
    reference = request.resume or request.fork
    parent = find_job(reference) if reference else None
    earlier = find_job(request.again) if request.again else None
    project = _project(request, parent or earlier)
    if earlier:
        from bridge.jobs.intake.again import with_earlier_review  # late: it loads all the code for reviews' targets

        check_request(request := with_earlier_review(request, earlier, project))
    order = resolve_order(request, project, load_settings(project.root), parent.id if parent else None)
    order = with_conversation_terms(order, parent)
    check_proofs(order)
    if order.checks and (request.writes or order.proves):
        order = _with_checks_examined(order)
    with ExitStack() as launching:
        with transaction():
            if first := _earlier_job(order):
                return first
            jobs = _record(order, parent, launching)
        for job in reversed(jobs):
            detach("bridge.jobs.run.worker:work", job.id, worker_of(job.id), watchdog="bridge.jobs.run.recovery:watch")
    return wait_for(jobs[0], START_SECONDS, lambda job: job.pid is not None)


def _refuse_if_nested(request: Request) -> None:
    if request.depth:
        failure = Failure(Fault.RECURSION_DEPTH, "Delegated work cannot be delegated again, so nothing ran.")
    elif way_out := way_out_of_sandbox():
        failure = Failure(
            Fault.SANDBOX_UNAVAILABLE, "This call ran inside the host's sandbox, so no job began.", way_out
        )
    else:
        return
    order = Order(request, load_settings(), Workspace(Path.cwd(), None))
    job = _new_job(order, request.peer or default_peer(request.host, order.settings), None)
    raise Refused(build_envelope(job, order, Outcome(failure=failure)))


def _project(request: Request, parent: Job | None) -> Workspace:
    project = find_workspace(request.workspace or (parent and parent.project))
    if parent and parent.project != str(project.root):
        raise BridgeError(f"Job {parent.id} belongs to {parent.project}", "Leave out --workspace.")
    return project


def _with_checks_examined(order: Order) -> Order:
    """A job whose own checks cannot run ends before its peer starts. With other checks it goes on, and says so."""
    from bridge.workspace.checks import preflight, sandbox  # late, for the start-up time of every other job

    preflight.refuse_malformed(order.checks)
    if order.request.check or not order.request.writes:
        return order
    found = preflight.ready_sandbox(order.checks, order.settings, order.project.root, order.access)
    if isinstance(found, sandbox.NoChecks):
        warning = f"The checks cannot run, so the change goes unchecked: {found.reason}. {found.remedy}"
        return order._replace(warnings=(*order.warnings, warning))
    return order


def _digest(order: Order) -> str:
    return request_digest(order.request, order.target.selection.folder if order.target else order.subfolder)


def _earlier_job(order: Order) -> Job | None:
    key = order.request.request_key
    if key is None:
        twins = live_jobs() if order.request.joins_twin else []
        identity = (str(order.project.root), _digest(order))
        return next(
            (j for j in twins if (j.project, j.request_digest) == identity and j.state is not State.CANCEL_REQUESTED),
            None,
        )
    first = job_with_key(str(order.project.root), key)
    # The first release reviewed the whole project whichever folder was named, and digested it so.
    if first and first.request_digest not in (_digest(order), request_digest(order.request, order.subfolder)):
        raise BridgeError(f"The request key {key!r} was used for other input, by job {first.id}", "Use a new key.")
    return first


def _record(order: Order, parent: Job | None, launching: ExitStack) -> list[Job]:
    """The job that the caller is given comes first."""
    request = order.request
    if request.peer == BOTH:
        check_peer_can(request, BOTH, order.settings)
        whole = _new_job(order, BOTH, parent)
        orders = [
            order._replace(request=request._replace(peer=name, worktree=request.writes), warnings=()) for name in PAIR
        ]
        halves = [_with_conversation(half, None)._replace(parent_id=whole.id, run_id=whole.run_id) for half in orders]
        jobs, orders = [whole, *halves], [order, *orders]
    else:
        jobs, orders = [_with_conversation(order, parent)], [order]
        check_peer_can(request, jobs[0].peer, order.settings)
    jobs[0] = jobs[0]._replace(request_key=request.request_key, request_digest=_digest(order))
    for job, its_order in zip(jobs, orders, strict=True):
        private_folder("jobs", job.id)
        launching.enter_context(lock(worker_of(job.id).launch_lock))
        insert_job(job)
        save_order(job.id, its_order)
    if request.in_background:
        leave(jobs[0])
    return jobs


def _with_conversation(order: Order, parent: Job | None) -> Job:
    """A job with its conversation, and the place where it works."""
    request, conversation = order.request, conversation_for(order, parent)
    job = _new_job(order, conversation.peer, parent)
    if request.takes_over and (inherited := get_job(request.takes_over[-1]).worktree_id):
        conversation = conversation._replace(worktree_id=inherited)
    elif _needs_worktree(request, conversation, parent):
        if request.leaves_no_trace:
            raise BridgeError("This fork needs a worktree, and the session may not write", "Use resume in its place.")
        from bridge.jobs.changes.worktrees import plan_worktree  # late: a job that only reads needs no snapshot code

        conversation = conversation._replace(worktree_id=plan_worktree(job.id, order.project).id)
    save_conversation(conversation)
    worktree_id = get_job(request.changes_of[0]).worktree_id if request.changes_of else conversation.worktree_id
    checkout = get_worktree(worktree_id).path if worktree_id else job.project
    return job._replace(
        conversation_id=conversation.id, worktree_id=worktree_id, checkout=checkout if request.writes else None
    )


def _needs_worktree(request: Request, conversation: Conversation, parent: Job | None) -> bool:
    if conversation.worktree_id:
        worktree = get_worktree(conversation.worktree_id)
        never_made = not worktree.base and all(job.is_over for job in jobs_in_conversation(conversation.id))
        return request.worktree and bool(worktree.removed_at or never_made)
    earlier = jobs_in_conversation(parent.conversation_id or "") if parent and request.fork else []
    return request.worktree or any(writes(job.verb) or job.worktree_id for job in earlier)


def _new_job(order: Order, peer: str, parent: Job | None) -> Job:
    request, job_id, now = order.request, new_id(), time.time()
    return Job(
        id=job_id,
        project=str(order.project.root),
        verb=request.verb,
        host=request.host,
        peer=peer,
        title=one_line(request.title or request.task.strip() or (order.target.kind if order.target else ""), 80),
        run_id=request.run_id or (parent.run_id if parent else job_id),
        created_at=now,
        active_at=now,
        branch=order.project.branch,
    )
