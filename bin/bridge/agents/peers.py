"""The agents that can be handed a job."""

from pathlib import Path

from bridge.agents.claude import peer as claude
from bridge.agents.codex import peer as codex
from bridge.agents.programs import locate
from bridge.agents.turn import Launch, Peer
from bridge.system.settings import Settings

PEERS: dict[str, Peer] = {"codex": codex, "claude": claude}


def launch_of(name: str, settings: Settings, folder: Path) -> Launch | None:
    """None when the agent is not installed."""
    program = locate(name, settings)
    return Launch(program, PEERS[name].environment(settings), folder) if program else None


def other_than(name: str) -> str:
    return next(peer for peer in PEERS if peer != name)
