"""Starts OpenCode with the user's providers and login, but away from all their other settings and from the project.

OpenCode runs the plugins of the folder that it starts in, even with `--pure` and OPENCODE_DISABLE_PROJECT_CONFIG. It
also writes into that folder's `.git` and `opencode.json`. So it starts in an empty repository of bridge's own, and
`guard.js` points its tools at the project.
"""

import json
import os
from pathlib import Path

from bridge.agents.lines import Message
from bridge.agents.opencode.config import default_agent, project_configs, table, texts, user_config
from bridge.agents.opencode.instructions import instructions
from bridge.agents.opencode.restrictions import rule_lists
from bridge.agents.turn import Launch, Turn
from bridge.system.errors import BridgeError
from bridge.system.files import write_file
from bridge.system.folders import cache_folder
from bridge.system.own_files import own_text
from bridge.system.rules import answer_form, prompt
from bridge.system.text import size

AGENT_NAME = "bridge"
SETTINGS_BYTES = 120 * 2**10  # they may hold a key, so they go in a variable, and Linux limits its size
_KEPT_SETTINGS = ("provider", "model", "enabled_providers", "disabled_providers", "attachment")
_FIXED_SETTINGS = {
    "agent": {AGENT_NAME: {"mode": "primary", "permission": {"*": "deny"}}},
    "autoupdate": False,
    "compaction": {"auto": False},  # the peer would go on to review a summary of the material
    "share": "disabled",
    "snapshot": False,
}
_SWITCHED_OFF = ("AUTOUPDATE", "CLAUDE_CODE", "EXTERNAL_SKILLS", "FFF", "LSP_DOWNLOAD", "PROJECT_CONFIG")


def start_folder() -> Path:
    """The same for every job, because a session is always resumed in the folder where it began."""
    return _folder("start").resolve()


def isolated(launch: Launch, settings: Message) -> Launch:
    content = json.dumps(settings | _FIXED_SETTINGS, separators=(",", ":"))
    if len(content) > SETTINGS_BYTES:
        cause = f"The providers in OpenCode's settings are larger than the limit of {size(SETTINGS_BYTES)}"
        raise BridgeError(cause, "List fewer models there.", wrong_call=False)
    if strays := [name for name in os.listdir(start_folder()) if "opencode" in name.lower()]:
        cause = f"OpenCode would load {start_folder() / strays[0]}, and could run code from it"
        raise BridgeError(cause, "Move it out of that folder.", wrong_call=False)
    env = launch.env | {f"OPENCODE_DISABLE_{name}": "1" for name in _SWITCHED_OFF}
    env |= {
        "OPENCODE_CONFIG_CONTENT": content,
        "OPENCODE_TEST_HOME": str(_folder("home")),  # the only way to leave out ~/.opencode
        "XDG_CONFIG_HOME": str(_config_home()),
        "PWD": str(start_folder()),  # OpenCode believes this rather than its real folder
    }
    _make_repository()
    return Launch(launch.program, env, start_folder())


def provider_settings(user: Message) -> Message:
    settings = {name: user[name] for name in _KEPT_SETTINGS if name in user}
    if model := default_agent(user).get("model"):
        settings["model"] = model
    if policies := table(user, "experimental").get("policies"):
        settings["experimental"] = {"policies": policies}
    return settings


def guarded(turn: Turn) -> Launch:
    user, guard, terms = user_config(), turn.scratch / "guard.js", turn.scratch / "terms.json"
    appended = turn.scratch / "instructions.md"
    write_file(guard, own_text(Path(__file__).with_name("guard.js")))
    write_file(
        appended, f"{instructions(turn, user)}\n\nThe required schema of your final answer:\n{answer_form(turn.proves)}"
    )
    places = {"root": turn.root.resolve(), "start": turn.launch.folder.resolve(), "hidden": list(turn.hidden)}
    agent = {"agent": AGENT_NAME, "prompt": prompt("base"), "rules": rule_lists(turn)}
    write_file(terms, json.dumps(agent | places, default=str))
    addresses = [text for text in texts(user, "instructions") if text.startswith(("https://", "http://"))]
    settings = _narrowed(provider_settings(user), turn)
    settings |= {"plugin": [guard.as_uri()], "instructions": [*addresses, str(appended)]}
    return isolated(turn.launch._replace(env=turn.launch.env | {"BRIDGE_OPENCODE_TERMS": str(terms)}), settings)


def _narrowed(settings: Message, turn: Turn) -> Message:
    """A project can rule providers out. It cannot add one, which could run its code or be sent the user's key."""
    for project in project_configs(turn):
        banned = [name for name in texts(project, "disabled_providers") if "{" not in name]
        settings["disabled_providers"] = [*texts(settings, "disabled_providers"), *banned]
        if "enabled_providers" in project:
            listed = [name for name in texts(project, "enabled_providers") if "{" not in name]
            settings["enabled_providers"] = [
                name for name in listed if name in settings.get("enabled_providers", listed)
            ]
    return settings


def _folder(*names: str) -> Path:
    """Nothing in these is lost if they are deleted: each turn makes them again."""
    folder = cache_folder().joinpath("opencode", *names)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _config_home() -> Path:
    """OpenCode installs a package from npm into its config folder, unless these say that it is there."""
    folder = _folder("config", "opencode", "node_modules").parent
    lock = {"packages": {"": {"dependencies": {"@opencode-ai/plugin": "*"}}}}
    write_file(folder / "package-lock.json", json.dumps(lock))
    return folder.parent


def _make_repository() -> None:
    """OpenCode looks for plugins in each folder above, as far as a repository's root."""
    for name in ("objects", "refs"):
        _folder("start", ".git", name)
    write_file(start_folder() / ".git" / "HEAD", "ref: refs/heads/main\n")
    write_file(start_folder() / ".git" / "opencode", AGENT_NAME)  # the project that its sessions are listed under
