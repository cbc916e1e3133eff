"""Tells a Codex session that has stopped waiting that its work has ended."""

from pathlib import Path

from bridge.agents.codex.peer import tell_thread
from bridge.agents.peers import launch_of
from bridge.system.settings import Settings


def tell_of_end(thread: str, subject: str, status: str, tool: str, settings: Settings, project: Path) -> None:
    """Only bridge's own words may be given, since the message arrives in the user's name."""
    if launch := launch_of("codex", settings, project):
        tell_thread(launch, thread, f"[bridge] {subject} has ended as {status}. Read its result with {tool}.")
