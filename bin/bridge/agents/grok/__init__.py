"""Grok."""

from typing import TYPE_CHECKING

from bridge.agents.base import Agent, Facts

if TYPE_CHECKING:
    from bridge.agents.entries import Sessions

FACTS = Facts(
    title="Grok",
    program="grok",
    homes=(".grok",),
    home_variable="GROK_HOME",
    package="@xai-official/grok",
    tested="1.0.41",
    login="grok login",
    reads_shared_skills=True,
)


def _sessions() -> "Sessions":
    from bridge.agents.grok import sessions

    return sessions


AGENT = Agent("grok", FACTS, _sessions)
