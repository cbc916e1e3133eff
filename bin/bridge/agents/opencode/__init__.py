"""OpenCode."""

from typing import TYPE_CHECKING

from bridge.agents.base import Agent, Facts

if TYPE_CHECKING:
    from bridge.agents.entries import Sessions

FACTS = Facts(
    title="OpenCode",
    program="opencode",
    homes=(".config/opencode", ".local/share/opencode"),
    package="opencode-ai",
    tested="1.19.5",
    login="opencode auth login",
    reads_shared_skills=True,
)


def _sessions() -> "Sessions":
    from bridge.agents.opencode import sessions

    return sessions


AGENT = Agent("opencode", FACTS, _sessions)
