"""The only list of agents."""

from bridge.agents import antigravity, claude, codex, grok, opencode
from bridge.agents.base import Agent, Facts
from bridge.system.words import Verb

AGENTS = {
    agent.name: agent
    for agent in (
        codex.AGENT,
        claude.AGENT,
        opencode.AGENT,
        grok.AGENT,
        antigravity.AGENT,
    )
}
PEERS = {name: agent for name, agent in AGENTS.items() if agent.load_peer}
HOSTS = {name: agent for name, agent in AGENTS.items() if agent.load_host}
PROJECT_FOLDERS = tuple(folder for agent in AGENTS.values() for folder in agent.facts.project_folders)
BOTH = "both"
PAIR = (codex.AGENT.name, claude.AGENT.name)  # whom `--peer both` and `@all` ask


def facts(name: str) -> Facts:
    return AGENTS[name].facts


def title(name: str) -> str:
    """Also of a name that is no agent here, as in an imported artifact."""
    return facts(name).title if name in AGENTS else name[:1].upper() + name[1:]


def peers_for(verb: Verb) -> list[str]:
    return [name for name, agent in PEERS.items() if verb in agent.can.verbs]


def agents_behind(peer: str) -> list[Agent]:
    return [PEERS[name] for name in (PAIR if peer == BOTH else [peer])]


def other_than(*names: str) -> str:
    """Whom to ask for a second opinion, unless the user says."""
    return next(peer for peer in PEERS if peer not in names)
