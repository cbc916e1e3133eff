"""Refuses at once what would otherwise stop a later step of a loop, after the earlier ones have been paid for."""

from bridge.agents.faults import Failure, Fault
from bridge.agents.peers import launch_of
from bridge.agents.registry import PEERS, facts
from bridge.jobs.intake.capabilities import check_peer_can
from bridge.jobs.intake.effort import first_effort
from bridge.jobs.intake.order import Order, resolve_order
from bridge.jobs.intake.request import check_request, flag
from bridge.jobs.results.remedies import remedy_for
from bridge.store.team.loops import Loop
from bridge.system.errors import BridgeError
from bridge.team.loop.decision import Move
from bridge.team.loop.requests import base_request
from bridge.team.loop.terms import terms_of
from bridge.workspace.root import find_workspace
from bridge.workspace.settings import load_settings


def check_feasible(loop: Loop) -> None:
    project = find_workspace(loop.project)
    settings = load_settings(project.root)
    implement, review = base_request(Move.IMPLEMENT, loop), base_request(Move.REVIEW, loop)
    for request in (implement, review):
        check_request(request)
        check_peer_can(request, str(request.peer), settings, flag(str(request.started_by)))
        _check_peer(Order(request, settings, project))
    resolve_order(implement, project, settings)
    if terms_of(loop).prove or terms_of(loop).only_proven:
        from bridge.workspace.checks.sandbox import NoChecks, find_sandbox  # late, for the start-up time of `status`

        if isinstance(missing := find_sandbox(settings, project.root), NoChecks):
            raise BridgeError(f"Proofs cannot run, so nothing ran: {missing.reason}", missing.remedy, wrong_call=False)
    agents = [PEERS[str(request.peer)] for request in (implement, review)]
    if terms_of(loop).max_cost_usd and not any(agent.can.reports_cost for agent in agents):
        cause = f"{agents[0].facts.title} reports no cost, so --max-cost-usd would cap nothing"
        raise BridgeError(cause, "Use --max-tokens.")


def _check_peer(order: Order) -> None:
    peer = order.request.peer or ""
    launch = launch_of(peer, order.settings, order.project.root)
    if launch is None:
        cause = f"{facts(peer).title} is not installed, so nothing ran"
        raise BridgeError(cause, remedy_for(Fault.PEER_MISSING, peer, ""), wrong_call=False)
    effort = first_effort(order, peer, launch, lambda _: None)  # the job itself will say what it could not ask
    if isinstance(effort, Failure):
        raise BridgeError(effort.reason, effort.remedy or "")
