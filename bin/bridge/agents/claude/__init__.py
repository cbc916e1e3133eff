"""Claude Code."""

from typing import TYPE_CHECKING

from bridge.agents.base import Agent, Capabilities, Facts, HostSigns, Look
from bridge.system.words import Verb

if TYPE_CHECKING:
    from bridge.agents.entries import Sessions
    from bridge.agents.installation import Host
    from bridge.agents.turn import Peer

SESSION_VARIABLE = "CLAUDE_CODE_SESSION_ID"
SCRIPTED_ENTRYPOINT = "sdk-"  # how it begins under `claude -p` and the SDKs, also inside another session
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
        *("CLAUDE_SECURESTORAGE_CONFIG_DIR", "CLAUDE_CODE_CUSTOM_OAUTH_URL", "CLAUDE_CODE_FEDERATION_CACHE_DIR"),
        *("CLAUDE_CODE_CERT_STORE", "CLAUDE_CODE_DISABLE_*_CERT_DROP", "CLAUDE_CODE_HTTP*_PROXY"),
        *("CLAUDE_CODE_PROXY_*", "CLAUDE_CODE_ENABLE_PROXY_AUTH_HELPER", "CLAUDE_CODE_*_HELPER_TTL_MS"),
        *("CLAUDE_CODE_AWS_*", "CLAUDE_CODE_SKIP_AWS_*", "CLAUDE_CODE_*GOOGLE_CREDENTIAL_*", "CLAUDE_CODE_*_BEDROCK_*"),
        *("CLAUDE_CODE_EXTRA_BODY", "CLAUDE_CODE_EXTRA_METADATA", "CLAUDE_CODE_ATTRIBUTION_HEADER"),
        *("CLAUDE_CODE_*_REQUEST_BODIES", "CLAUDE_CODE_DISABLE_RESPONSE_COMPRESSION", "CLAUDE_CODE_SPEND_*"),
        *("CLAUDE_CODE_MODEL_CA*", "CLAUDE_CODE_ENABLE_GATEWAY_MODEL_DISCOVERY", "CLAUDE_CODE_MAX_CONTEXT_TOKENS"),
        *(
            "CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP",
            "CLAUDE_CODE_DISABLE_1M_CONTEXT",
            "CLAUDE_CODE_AUTO_COMPACT_WINDOW",
        ),
        *("CLAUDE_CODE_DISABLE_*THINKING", "DISABLE_INTERLEAVED_THINKING", "MAX_THINKING_TOKENS"),
        *("DISABLE_PROMPT_CACHING_*", "ENABLE_PROMPT_CACHING_*", "CLAUDE_CODE_PROMPT_CACHE_TTL"),
        *("CLAUDE_STREAM_*_TIMEOUT_MS", "API_FORCE_IDLE_TIMEOUT", "DISABLE_GROWTHBOOK", "DO_NOT_TRACK"),
    ),
    keys=("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"),
    api_keys=("ANTHROPIC_API_KEY",),
    project_folders=(".claude",),
    co_author="Claude <noreply@anthropic.com>",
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
        has_start_hook=True,
        scripted=("CLAUDE_CODE_ENTRYPOINT", SCRIPTED_ENTRYPOINT),
    ),
    load_host=_host,
)
