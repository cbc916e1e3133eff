"""OpenCode."""

from typing import TYPE_CHECKING

from bridge.agents.base import Agent, Capabilities, Facts, Look
from bridge.system.words import Verb

if TYPE_CHECKING:
    from bridge.agents.entries import Sessions
    from bridge.agents.turn import Peer

FACTS = Facts(
    title="OpenCode",
    program="opencode",
    homes=(".config/opencode", ".local/share/opencode"),
    package="opencode-ai",
    tested="1.19.5",
    login="opencode auth login",
    binaries=("bin/opencode",),
    # Its other variables can bring in settings, tools and permissions.
    variables=("OPENCODE_API_KEY", "OPENCODE_AUTH_CONTENT", "OPENCODE_DB", "OPENCODE_DISABLE_*", "OPENCODE_MODELS_*"),
    look=Look("OpenCode", "Oc", "magenta", "#7a4bb5", "#c3a2ee"),
    reads_shared_skills=True,
    session_id="ses_[0-9A-Za-z]{26}",
)


def _sessions() -> "Sessions":
    from bridge.agents.opencode import sessions

    return sessions


def _peer() -> "Peer":
    from bridge.agents.opencode import peer

    return peer


AGENT = Agent(
    name="opencode",
    facts=FACTS,
    load_sessions=_sessions,
    can=Capabilities((Verb.ADVISE, Verb.REVIEW), reports_cost=True, commands=False),
    load_peer=_peer,
)
