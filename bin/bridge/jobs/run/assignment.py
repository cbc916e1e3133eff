"""Prepares a job that has left the queue: its workspace, its peer's program, its effort and its restrictions."""

import time
from pathlib import Path
from typing import NamedTuple

from bridge.agents.faults import Failure, Fault
from bridge.agents.peers import launch_of
from bridge.agents.registry import PEERS, facts
from bridge.agents.turn import Turn
from bridge.jobs.intake.continuation import session_to_continue
from bridge.jobs.intake.effort import default_seconds, first_effort
from bridge.jobs.intake.order import Order
from bridge.jobs.intake.request import AUTO
from bridge.jobs.run.briefing import briefing
from bridge.jobs.run.journal import Journal
from bridge.jobs.run.prompt import describe_access
from bridge.jobs.run.restrictions import restricted
from bridge.jobs.run.session import Session
from bridge.jobs.run.spending import Spending
from bridge.jobs.verbs.table import VERBS
from bridge.store.changes import get_worktree
from bridge.store.conversations import set_session
from bridge.store.database import transaction
from bridge.store.jobs import Job, update_job
from bridge.system.folders import private_folder
from bridge.workspace.checks.environment import tool_settings
from bridge.workspace.root import Workspace


class Assignment(NamedTuple):
    job: Job
    order: Order
    workspace: Workspace
    turn: Turn
    journal: Journal
    spending: Spending
    instructions: str = ""  # more for the prompt, about the place where the peer works

    @property
    def briefing(self) -> str:
        parts = (describe_access(self.turn), self.instructions, briefing(self.job.project, self.job.peer))
        return "\n\n".join(filter(None, parts))

    def session(self) -> Session:
        """The job's own session, which its conversation goes on in."""
        return Session(self.job.peer, self.order, self.turn, self.journal, self.spending, self._record_session)

    def side_session(self, name: str) -> Session:
        """A fresh session that runs beside the job's own."""
        turn = self.turn._replace(session=None, fork=False, scratch=private_folder("jobs", self.job.id, name))
        turn = turn.without_approvals()
        return Session(self.job.peer, self.order, turn, self.journal, self.spending)

    def _record_session(self, session: str) -> None:
        with transaction():
            update_job(self.job.id, session_id=session, activity="thinking", active_at=time.time())
            set_session(self.job.conversation_id or "", session)


def assign(job: Job, order: Order, journal: Journal) -> Assignment | Failure:
    """Finds out all that can stop a job before a model is called."""
    request, settings, model = order.request, order.settings, order.model(job.peer)
    launch = launch_of(job.peer, settings, order.project.root)
    if launch is None:
        return Failure(Fault.PEER_MISSING, f"{facts(job.peer).title} is not installed, so nothing ran.")
    effort = first_effort(order, job.peer, launch, journal.warn)
    if isinstance(effort, Failure):
        return effort
    seconds = request.timeout_seconds or default_seconds(request.verb, effort, settings)
    order = order._replace(request=request._replace(timeout_seconds=seconds))
    source = session_to_continue(job, request)
    if isinstance(source, Failure):
        return source
    workspace = order.project
    if job.worktree_id:
        from bridge.jobs.changes.worktrees import ready_workspace  # late: a job that only reads needs no snapshot code

        workspace = ready_workspace(job, get_worktree(job.worktree_id), order, journal)
    if not (workspace.root / order.package).is_dir():
        reason = f"The folder {order.package} is not in {workspace.root}, so nothing ran."
        return Failure(Fault.WORKSPACE_UNUSABLE, reason, "Call from the project's root, or name another --start-point.")
    git_folders = [workspace.root / ".git", workspace.git_folder, order.project.git_folder]
    turn = Turn(
        launch=launch._replace(folder=workspace.root / order.package),
        scratch=private_folder("jobs", job.id),
        root=workspace.root,
        checkout=order.project.root,
        writable=workspace.root / order.subfolder,
        deny_read=settings.deny_read,
        access=order.access,
        protected=[folder for folder in dict.fromkeys(git_folders) if folder and folder.exists()],
        images=[Path(path) for path in request.images],
        model=model,
        effort=effort,
        session=source,
        fork=bool(request.fork),
        approvals=request.approvals or request.approver == AUTO,
        approves_itself=request.approver == AUTO,
        network=request.network or "none",
        max_turns=request.max_turns or settings.of_agent(job.peer).max_turns,
        only_reads=not request.writes,
        expects_tests=VERBS[request.verb].runs_tests and not request.plan,
    )
    turn = turn._replace(launch=turn.launch._replace(env=tool_settings(turn) | launch.env))
    turn = restricted(turn, job, order, workspace)
    for warning in turn.confinement.warnings:
        journal.warn(warning)
    return Assignment(job, order, workspace, turn, journal, _spending(job.peer, order, journal))


def _spending(peer: str, order: Order, journal: Journal) -> Spending:
    cap = order.request.max_budget_usd or order.settings.of_agent(peer).max_budget_usd
    if cap and not PEERS[peer].can.spending_cap:  # one of two agents
        journal.warn(f"{facts(peer).title} has no cap on spending, so only its time bounds its part of this job.")
        return Spending(None)
    return Spending(cap)
