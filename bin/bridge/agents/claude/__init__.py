"""Claude Code."""

from typing import TYPE_CHECKING

from bridge.agents.base import Agent, Capabilities, Facts, HostSigns, Look
from bridge.system.words import Verb

if TYPE_CHECKING:
    from bridge.agents.entries import Sessions
    from bridge.agents.installation import Host
    from bridge.agents.turn import Peer

SESSION_VARIABLE = "CLAUDE_CODE_SESSION_ID"
FACTS = Facts(
    title="Claude Code",
    program="claude",
    homes=(".claude", ".claude.json"),
    home_variable="CLAUDE_CONFIG_DIR",
    package="@anthropic-ai/claude-code",
    tested="2.1.358",
    login="claude auth login",
    binaries=("bin/claude",),
    variables=(
        *("ANTHROPIC_*", "CLAUDE_CONFIG_DIR", "CLAUDE_CODE_OAUTH_TOKEN", "CLAUDE_CODE_USE_*"),
        *("CLAUDE_CODE_SKIP_*_AUTH", "CLAUDE_CODE_CLIENT_*", "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC"),
        *("CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS", "CLAUDE_CODE_MAX_OUTPUT_TOKENS", "CLAUDE_CODE_GIT_BASH_PATH"),
        *("DISABLE_TELEMETRY", "DISABLE_ERROR_REPORTING", "DISABLE_PROMPT_CACHING", "API_TIMEOUT_MS"),
    ),
    keys=("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"),
    api_keys=("ANTHROPIC_API_KEY",),
    project_folders=(".claude",),
    commit_address=r"<noreply@anthropic\.com>",
    look=Look("Claude", "Cl", "yellow", "#b8562f", "#ee9a74"),
)


def _sessions() -> "Sessions":
    from bridge.agents.claude import sessions

    return sessions


def _peer() -> "Peer":
    from bridge.agents.claude import peer

    return peer


def _host() -> "Host":
    from bridge.agents.claude import host

    return host.HOST


AGENT = Agent(
    name="claude",
    facts=FACTS,
    load_sessions=_sessions,
    can=Capabilities(tuple(Verb), turn_cap=True, spending_cap=True, reports_cost=True, approvals=True),
    load_peer=_peer,
    signs=HostSigns(
        "CLAUDECODE",
        "SANDBOX_RUNTIME",
        "Run this one command outside Claude Code's Bash sandbox, or from your own terminal.",
        shows_commands=True,
    ),
    load_host=_host,
)
