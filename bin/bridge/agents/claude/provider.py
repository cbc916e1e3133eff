"""The variables and settings with which Claude Code reaches the user's provider. Isolation drops their sources."""

import os
from collections.abc import Mapping

from bridge.agents.claude.home import global_config, read_settings, user_settings
from bridge.agents.claude.restrictions import managed_settings, texts
from bridge.agents.environment import (
    allowed,
    kept_from_commands,
    named_in,
    of_clouds,
    of_helper,
    without_api_key,
)
from bridge.agents.lines import Message, as_object
from bridge.agents.turn import Launch, Turn
from bridge.system.names import name_matches
from bridge.system.settings import Settings
from bridge.system.text import listed

KEY = "ANTHROPIC_API_KEY"
_CLOUDS = {
    "CLAUDE_CODE_USE_BEDROCK": "aws",
    "CLAUDE_CODE_USE_MANTLE": "aws",
    "CLAUDE_CODE_USE_ANTHROPIC_AWS": "aws",
    "CLAUDE_CODE_USE_VERTEX": "google",
    "CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD": "google",
    "CLAUDE_CODE_USE_FOUNDRY": "azure",
}
_HELPERS = (
    *("apiKeyHelper", "awsAuthRefresh", "awsCredentialExport", "gcpAuthRefresh"),
    *("proxyAuthHelper", "customHeadersHelper"),
)
_ROUTES = (*_CLOUDS, "CLAUDE_CODE_USE_GATEWAY", "ANTHROPIC_*BASE_URL", KEY, "ANTHROPIC_AUTH_TOKEN")
_FIXED = {
    "CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD": "1",
    "CLAUDE_CODE_DISABLE_ATTACHMENTS": "1",  # an "@.env" in a task or a diff would put that file into the prompt
    "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS": "1",
    "CLAUDE_CODE_MAX_RETRIES": "3",  # the default of 10 makes a bad key take three minutes
    "CLAUDE_CODE_NO_MODEL_FALLBACK": "1",
    "DISABLE_AUTOUPDATER": "1",
}


def environment(settings: Settings) -> dict[str, str]:
    state = global_config()
    source = _source(state)
    # Claude applies an administrator's variables itself, and they too can choose a cloud.
    switches = source | {name: value for managed in managed_settings() for name, value in _env_of(managed).items()}
    clouds = {cloud for switch, cloud in _CLOUDS.items() if _is_on(switches.get(switch, ""))}
    env = allowed(source, "claude", [*of_clouds(clouds), *of_helper(_helper_commands())]) | _FIXED
    keeps_key = settings.of_agent("claude").use_api_key and not _is_declined(env.get(KEY, ""), state)
    return env if keeps_key else without_api_key(env, "claude")


def has_declined_key() -> bool:
    state = global_config()
    return _is_declined(_source(state).get(KEY, ""), state)


def provider_settings(launch: Launch) -> Message:
    """One value of the wrong type makes Claude ignore the whole file in silence, so each is checked."""
    user = user_settings()
    names = (*_HELPERS, "model", "forceLoginMethod", "forceLoginOrgUUID")
    kept: Message = {name: user[name] for name in names if isinstance(user.get(name), str)}
    lists = ("availableModels", "forceLoginOrgUUID")
    kept |= {name: texts(user, name) for name in lists if isinstance(user.get(name), list)}
    kinds = {"enforceAvailableModels": bool, "modelPicker": dict}  # Claude checks the picker's rows one by one
    kept |= {name: user[name] for name, kind in kinds.items() if isinstance(user.get(name), kind)}
    overrides = as_object(user.get("modelOverrides"))
    if overrides := {model: name for model, name in overrides.items() if isinstance(name, str)}:
        kept["modelOverrides"] = overrides
    if KEY not in launch.env and KEY in _env_of(global_config()):  # which Claude applies under any flags
        kept["env"] = {KEY: ""}
    return kept


def secret_names(launch: Launch) -> list[str]:
    return kept_from_commands(launch.env, named_in(_helper_commands()))


def project_provider_warning(turn: Turn) -> str | None:
    """A project's settings could run a command or send the user's key elsewhere, so a peer never loads them."""
    user, unused = user_settings(), set()
    for name in ("settings.json", "settings.local.json"):
        for folder in dict.fromkeys((turn.checkout, turn.checkout / turn.package)):
            project = read_settings(folder / ".claude" / name)
            unused |= {helper for helper in _HELPERS if project.get(helper) not in (None, user.get(helper))}
            differing = (name for name, value in _env_of(project).items() if turn.launch.env.get(name, "") != value)
            unused |= {name for name in differing if name_matches(name, _ROUTES)}
    if not unused:
        return None
    return f"The project's Claude settings set {listed(sorted(unused))}. The peer used your own provider instead."


def _source(state: Message) -> dict[str, str]:
    return os.environ | _env_of(state) | _env_of(user_settings())


def _env_of(settings: Mapping[str, object]) -> dict[str, str]:
    values = as_object(settings.get("env"))
    return {name: str(value).lower() if isinstance(value, bool) else str(value) for name, value in values.items()}


def _is_on(value: str) -> bool:
    return value.strip().lower() in ("1", "true", "yes", "on")


def _helper_commands() -> str:
    files = (user_settings(), *managed_settings())
    return "\n".join(str(settings[name]) for settings in files for name in _HELPERS if settings.get(name))


def _is_declined(key: str, state: Message) -> bool:
    """Claude asks once whether to use a key that it finds, and keeps the key's end. `claude -p` ignores the answer."""
    end = key.strip()[-20:]
    approved, rejected = (texts(state, "customApiKeyResponses", answer) for answer in ("approved", "rejected"))
    return end in rejected and end not in approved
