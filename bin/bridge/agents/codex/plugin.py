"""bridge's plugin in Codex, through Codex's own commands."""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from bridge.agents.codex.home import home, user_config
from bridge.agents.codex.server import HELLO, app_server
from bridge.agents.exchange import exchange
from bridge.agents.installation import (
    MARKETPLACE,
    PLUGIN_ID,
    InstalledPlugin,
    Operation,
    PluginState,
    Reversible,
    command,
    is_missing_folder,
    json_output,
)
from bridge.agents.turn import Launch

_SERVER = "bridge"
_PLUGIN_KEY = f'plugins."{PLUGIN_ID}"'
_SERVER_KEY = f"{_PLUGIN_KEY}.mcp_servers.{_SERVER}"


def user_file() -> Path:
    return home() / "config.toml"


def plugin(launch: Launch) -> PluginState:
    source = user_config().get("marketplaces", {}).get(MARKETPLACE, {}).get("source")
    if source is None or is_missing_folder(source):  # in the second case, Codex can list no plugin at all
        return PluginState(source)
    for entry in json_output(launch, "plugin", "list", "--marketplace", MARKETPLACE)["installed"]:
        if entry["pluginId"] == PLUGIN_ID:
            root = home() / "plugins" / "cache" / MARKETPLACE / entry["name"] / entry["version"]
            return PluginState(source, InstalledPlugin(entry["version"], entry["enabled"], root))
    return PluginState(source)


def add_source(launch: Launch, source: str, in_project: bool) -> Reversible:
    marketplace = ("plugin", "marketplace")
    return Reversible(
        [command(launch, *marketplace, "add", source)], [command(launch, *marketplace, "remove", MARKETPLACE)]
    )


def install(launch: Launch, in_project: bool) -> Reversible:
    return Reversible([command(launch, "plugin", "add", PLUGIN_ID)], [command(launch, "plugin", "remove", PLUGIN_ID)])


def enable(launch: Launch, in_project: bool) -> Reversible:
    return _switch_on(launch, _PLUGIN_KEY)


def enable_server(launch: Launch) -> Reversible:
    return _switch_on(launch, _SERVER_KEY)


def reinstall(launch: Launch, plugin: PluginState) -> Reversible:
    fetch = [command(launch, "plugin", "marketplace", "upgrade", MARKETPLACE)]
    return Reversible([*([] if os.path.isabs(plugin.source or "") else fetch), *install(launch, False).do])


def removal(launch: Launch) -> list[Operation]:
    """The consent is kept under the plugin's key, and goes with it."""
    config = user_config()
    operations = [command(launch, "plugin", "remove", PLUGIN_ID)] if PLUGIN_ID in config.get("plugins", {}) else []
    if MARKETPLACE in config.get("marketplaces", {}):
        operations.append(command(launch, "plugin", "marketplace", "remove", MARKETPLACE))
    return operations


def server_tools(launch: Launch) -> list[str] | None:
    """Starts the MCP server as Codex has it registered. None when it is switched off."""
    registered = json_output(launch, "mcp", "get", _SERVER)
    if not registered["enabled"]:
        return None
    transport = registered["transport"]
    argv, folder = [transport["command"], *transport["args"]], Path(transport.get("cwd") or launch.folder)
    with exchange(argv, launch.env | {"PYTHONDONTWRITEBYTECODE": "1"}, folder) as lines:
        lines.send({"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": HELLO})
        lines.send({"jsonrpc": "2.0", "id": 1, "method": "tools/list"})
        return [tool["name"] for tool in lines.receive(lambda message: message.get("id") == 1)["result"]["tools"]]


def approved_tools(tools: Sequence[str]) -> list[str]:
    """Those that Codex calls without asking. Its "Always allow" writes the same keys."""
    server = _server_settings()
    default = server.get("default_tools_approval_mode")
    return [tool for tool in tools if server.get("tools", {}).get(tool, {}).get("approval_mode", default) == "approve"]


def set_approval(launch: Launch, tools: Sequence[str], approved: bool) -> None:
    asking = "prompt" if _server_settings().get("default_tools_approval_mode") == "approve" else None
    mode = "approve" if approved else asking
    _write_config(launch, {f"{_SERVER_KEY}.tools.{tool}.approval_mode": mode for tool in tools})


def _server_settings() -> dict[str, Any]:
    return dict(user_config().get("plugins", {}).get(PLUGIN_ID, {}).get("mcp_servers", {}).get(_SERVER, {}))


def _switch_on(launch: Launch, table: str) -> Reversible:
    def setting(value: bool) -> Operation:
        values = {f"{table}.enabled": value}
        shown = f"have Codex set {table}.enabled = {json.dumps(value)} in {user_file()}"
        return Operation(shown, {"path": str(user_file()), "set": values}, lambda: _write_config(launch, values))

    return Reversible([setting(True)], [setting(False)])


def _write_config(launch: Launch, values: Mapping[str, object]) -> None:
    """Codex's own editor keeps the rest of the file, comments included. None removes a key."""
    edits = [{"keyPath": key, "value": value, "mergeStrategy": "replace"} for key, value in values.items()]
    with app_server(launch.program, launch.env, launch.folder) as server:
        server.call("config/batchWrite", {"edits": edits})
