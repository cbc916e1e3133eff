"""The switches that keep the user's permissive Codex settings away from a job."""

import json
import sys
from collections.abc import Iterable

from bridge.agents.codex.dialogue import classify
from bridge.agents.codex.home import home
from bridge.agents.codex.profile import quoted, temporary_folder
from bridge.agents.codex.provider.config import effective_config, selected_provider
from bridge.agents.codex.provider.variables import key_names
from bridge.agents.codex.restrictions import may_allow, rule_files
from bridge.agents.environment import kept_from_commands
from bridge.agents.faults import Failure, Fault
from bridge.agents.lines import as_object
from bridge.agents.turn import Access, Launch, Turn
from bridge.system.programs import capture

_FEATURES_OFF = (
    "plugins",
    "hooks",
    "apps",
    "goals",
    "memories",
    "image_generation",
    "sleep_tool",
    "unbounded_connection_retries",
)
_TEMPORARY = ("TMPDIR", "TMP", "TEMP")
_SETTINGS = (
    "agents.enabled=false",
    'web_search="disabled"',
    "notify=[]",
    "analytics.enabled=false",
    "skills.include_instructions=false",
    "sandbox_workspace_write.network_access=false",
)


def switches(turn: Turn) -> list[str]:
    """They turn off only the MCP servers that no project adds. See `without_servers`."""
    config = effective_config(turn.launch)
    servers = config.get("mcp_servers")
    servers_off = _servers_off(servers if isinstance(servers, dict) else ())
    settings = [*_SETTINGS, servers_off, f"model_reasoning_effort={json.dumps(turn.effort)}"]
    # They are emptied, since a list of names to exclude would replace the user's own.
    secrets = kept_from_commands(turn.launch.env, key_names(selected_provider(config)[1]))
    settings += [f'shell_environment_policy.set.{name}=""' for name in secrets if name.isidentifier()]
    if turn.approves_itself or not turn.approvals:
        settings.append("tools.experimental_request_user_input.enabled=false")
    if temporary := temporary_folder(turn):
        settings += [f"shell_environment_policy.set.{name}={quoted(str(temporary))}" for name in _TEMPORARY]
        if not turn.approvals:  # given one writable folder, Codex would tell its model that it may edit the project
            settings.append("include_permissions_instructions=false")
    return [
        *(word for feature in _FEATURES_OFF for word in ("--disable", feature)),
        *(word for setting in settings for word in ("-c", setting)),
    ]


def without_servers(command: list[str], launch: Launch) -> list[str] | Failure:
    """The command with every MCP server turned off that Codex says it would start in this folder."""
    argv = [launch.program, "mcp", "list", "--json", "--disable", "plugins"]
    result = capture(argv, env=launch.env, cwd=launch.folder)
    try:
        servers_off = _servers_off([str(server["name"]) for server in json.loads(result.stdout)])
    except (ValueError, KeyError, TypeError):
        return classify(
            result.stderr or result.stdout or f"`codex mcp list` printed nothing (exit {result.returncode})"
        )
    return [servers_off if word.startswith("mcp_servers={") else word for word in command]


def _servers_off(names: Iterable[str]) -> str:
    # No switch turns all MCP servers off, and only an inline table can hold a name with a dot in it.
    disabled = ",".join(f"{json.dumps(name, ensure_ascii=False)}={{enabled=false}}" for name in sorted(names))
    return f"mcp_servers={{{disabled}}}"


def rules_in_the_way(turn: Turn) -> Failure | None:
    """`app-server` has no --ignore-rules, and a rule that allows a command runs it outside the sandbox, unasked."""
    files = [str(path) for path, text in rule_files(turn).items() if may_allow(text)]
    if not files:
        return None
    reason = f"With approvals, Codex cannot be told to ignore {', '.join(files)}, whose rules can leave the sandbox"
    return Failure(
        Fault.SANDBOX_UNAVAILABLE, reason, "Call without --approvals or --approver, or move those files away."
    )


def missing_windows_sandbox(turn: Turn) -> Failure | None:
    """On Windows, a Codex whose sandbox was never chosen takes `workspace-write` for `read-only` without a word."""
    if sys.platform != "win32" or turn.access is not Access.WRITE:
        return None
    config = effective_config(turn.launch)
    by_feature = any(on for name, on in as_object(config.get("features")).items() if "windows_sandbox" in name)
    if by_feature or as_object(config.get("windows")).get("sandbox"):
        return None
    reason = "Codex has no Windows sandbox set up, and without one it could not edit any file"
    setting = f'sandbox = "unelevated" under [windows] in {home() / "config.toml"}'
    return Failure(Fault.SANDBOX_UNAVAILABLE, reason, f"Start `codex` and let it set one up, or set {setting}.")
