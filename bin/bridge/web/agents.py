"""The route for the agents' names and colours."""

from bridge.agents.registry import PEERS
from bridge.web.endpoint import ApiCall, get


def _agents(_: ApiCall) -> dict[str, dict[str, dict[str, str]]]:
    return {
        "agents": {name: {"title": PEERS[name].facts.title, **PEERS[name].look._asdict()} for name in sorted(PEERS)}
    }


ROUTES = [get("/agents", _agents)]
