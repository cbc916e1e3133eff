"""Refuses a request that its peer cannot carry out, and names the peers that could."""

from collections.abc import Callable

from bridge.agents.base import Capabilities
from bridge.agents.registry import PEERS, agents_behind
from bridge.jobs.intake.order import check_ceiling
from bridge.jobs.intake.request import AUTO, Request
from bridge.system.errors import BridgeError
from bridge.system.settings import Settings

_Need = Callable[[Capabilities], bool]


def check_peer_can(request: Request, peer: str, settings: Settings, peer_flag: str = "--peer") -> None:
    agents, network = agents_behind(peer), request.network or "none"
    needs: dict[str, _Need] = {
        f"cannot {request.verb}": lambda can: request.verb in can.verbs,
        f"cannot keep commands to {network}": lambda can: network in can.networks,
        "cannot ask for approvals": lambda can: can.approvals or not (request.approvals or request.approver == AUTO),
    }
    for lack, need in needs.items():
        if unable := next((agent for agent in agents if not need(agent.can)), None):
            raise BridgeError(f"{unable.facts.title} {lack}", _name_another(need, peer_flag))
    if network != "none" and (request.approvals or request.access == "full"):
        cause = f"Only a sandbox that nothing can leave keeps commands to {network}"
        raise BridgeError(cause, "Use it without --approvals or --access full.")
    caps: dict[str, _Need] = {"max_turns": lambda can: can.turn_cap, "max_budget_usd": lambda can: can.spending_cap}
    for option, has_cap in caps.items():
        capped = [agent for agent in agents if has_cap(agent.can)]  # of two agents, one is enough
        if getattr(request, option) and not capped:
            cause = f"{agents[0].facts.title} has no cap on {'turns' if option == 'max_turns' else 'spending'}"
            raise BridgeError(cause, "Bound it with --timeout-seconds.")
        for agent in capped:
            check_ceiling(request, option, settings, f"{agent.name}.{option}")


def _name_another(need: _Need, peer_flag: str) -> str:
    return f"Use {peer_flag} {' or '.join(name for name, agent in PEERS.items() if need(agent.can))}."
