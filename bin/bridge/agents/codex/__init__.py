"""Codex."""

from typing import TYPE_CHECKING

from bridge.agents.base import Agent, Capabilities, Facts, HostSigns, Look
from bridge.system.words import Verb

if TYPE_CHECKING:
    from bridge.agents.entries import Sessions
    from bridge.agents.installation import Host
    from bridge.agents.turn import CommandSandbox, Peer

SESSION_VARIABLE = "CODEX_THREAD_ID"
FACTS = Facts(
    title="Codex",
    program="codex",
    homes=(".codex",),
    home_variable="CODEX_HOME",
    package="@openai/codex",
    tested="0.177.3",
    login="codex login",
    binaries=("node_modules/@openai/codex-*/vendor/*/bin/codex", "../codex-*/vendor/*/bin/codex", "vendor/*/bin/codex"),
    variables=(
        "OPENAI_*",
        "CODEX_HOME",
        "CODEX_SQLITE_HOME",
        "CODEX_API_KEY",
        "CODEX_ACCESS_TOKEN",
        "CODEX_CA_CERTIFICATE",
        "CODEX_OSS_*",
        "CODEX_*_URL_OVERRIDE",
        "CODEX_*AUTHAPI_BASE_URL",
        "CODEX_AGENT_IDENTITY_*",
        "SPIFFE_ENDPOINT_SOCKET",
    ),
    keys=("OPENAI_API_KEY", "CODEX_API_KEY", "CODEX_ACCESS_TOKEN"),
    api_keys=("OPENAI_API_KEY", "CODEX_API_KEY"),
    project_folders=(".codex", ".agents"),
    co_author="Codex <noreply@openai.com>",
    commit_address=r"<(noreply|codex)@openai\.com>",
    look=Look("Codex", "Cx", "green", "#0c7d80", "#55c9c3"),
)


def _sessions() -> "Sessions":
    from bridge.agents.codex import sessions

    return sessions


def _peer() -> "Peer":
    from bridge.agents.codex import peer

    return peer


def _host() -> "Host":
    from bridge.agents.codex import host

    return host.HOST


def _sandbox() -> "CommandSandbox":
    from bridge.agents.codex import sandbox

    return sandbox


AGENT = Agent(
    name="codex",
    facts=FACTS,
    load_sessions=_sessions,
    can=Capabilities(tuple(Verb), networks=("none", "github-read"), approvals=True),
    load_peer=_peer,
    signs=HostSigns(
        SESSION_VARIABLE,
        "CODEX_SANDBOX_NETWORK_DISABLED",
        "From Codex, use the $bridge skills: their MCP server runs outside the sandbox.",
        mcp_client="codex-mcp-client",
    ),
    load_host=_host,
    load_sandbox=_sandbox,
)
