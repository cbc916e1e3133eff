"""Starts from a peer's name, and finds its program and environment."""

from pathlib import Path

from bridge.agents.programs import locate
from bridge.agents.registry import PEERS
from bridge.agents.turn import Launch
from bridge.system.settings import Settings


def launch_of(name: str, settings: Settings, folder: Path) -> Launch | None:
    """None when the agent is not installed."""
    program = locate(name, settings)
    return Launch(program, PEERS[name].peer.environment(settings), folder) if program else None
