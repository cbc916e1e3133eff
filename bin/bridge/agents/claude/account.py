"""Who pays for Claude Code's calls, and how much of that account's quota is left."""

import json
from typing import Any

from bridge.agents.accounts import Login, Window, unknown_format
from bridge.agents.claude.control import control
from bridge.agents.claude.home import user_settings
from bridge.agents.environment import without_api_key
from bridge.agents.logs import parse_timestamp
from bridge.agents.turn import Launch
from bridge.system.errors import BridgeError
from bridge.system.programs import capture


def login(launch: Launch) -> Login:
    status = _status(launch)
    if status.get("authMethod") == "third_party":
        return Login(f"the provider {status.get('apiProvider')}")
    if status.get("authMethod") == "oauth_token":
        variable = "ANTHROPIC_AUTH_TOKEN" if launch.env.get("ANTHROPIC_AUTH_TOKEN") else "CLAUDE_CODE_OAUTH_TOKEN"
        return Login(f"the token in {variable}")
    if launch.env.get("ANTHROPIC_API_KEY"):
        keyless = launch._replace(env=without_api_key(launch.env, "claude"))
        return Login("the API key in ANTHROPIC_API_KEY", _subscription(_status(keyless)))
    if user_settings().get("apiKeyHelper"):
        return Login("the key from your apiKeyHelper")
    saved = _subscription(status) or ("the Console account" if status.get("loggedIn") else None)
    return Login(saved, has_own_endpoint="ANTHROPIC_BASE_URL" in launch.env)


def _status(launch: Launch) -> dict[str, Any]:
    # With no settings, as a job runs: what they say of the provider is in the environment already.
    result = capture([launch.program, "--setting-sources", "", "auth", "status"], env=launch.env, cwd=launch.folder)
    try:
        return dict(json.loads(result.stdout))
    except (ValueError, TypeError):
        raise BridgeError("`claude auth status` printed no JSON", "Run it by hand.", wrong_call=False) from None


def _subscription(status: dict[str, Any]) -> str | None:
    if status.get("authMethod") != "claude.ai":
        return None
    return " ".join(filter(None, ["the Claude", str(status.get("subscriptionType") or "").title(), "subscription"]))


def quota(launch: Launch) -> list[Window]:
    try:
        limits = control(launch, "get_usage").get("rate_limits") or {}
        return [
            Window(name.replace("_", " "), window["utilization"], parse_timestamp(window.get("resets_at")) or None)
            for name, window in limits.items()
            if isinstance(window, dict) and window.get("utilization") is not None
        ]
    except (ValueError, AttributeError) as error:
        raise unknown_format("Claude Code's quota", error) from None
