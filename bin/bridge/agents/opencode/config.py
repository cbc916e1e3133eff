"""Finds and reads OpenCode's settings files."""

import json
import os
import re
import sys
from collections.abc import Iterator
from functools import reduce
from pathlib import Path

from bridge.agents.faults import AgentSettingsError
from bridge.agents.lines import Message, as_object, as_texts, value_at
from bridge.agents.turn import Turn
from bridge.system.user_folders import xdg_folders

_NAMES = ("opencode.json", "opencode.jsonc")
_STRING = r'"(?:\\.|[^"\\])*"'
_MANAGED = {"darwin": "/Library/Application Support/opencode", "win32": "C:/ProgramData/opencode"}


def user_config() -> Message:
    """The user's own files and variables, merged in OpenCode's order."""
    files = [xdg_folders("opencode").user_config_path / name for name in ("config.json", *_NAMES)]
    files += [Path(file) for file in [os.environ.get("OPENCODE_CONFIG")] if file]
    folders = [Path.home() / ".opencode", os.environ.get("OPENCODE_CONFIG_DIR")]
    files += [Path(folder, name) for folder in folders if folder for name in _NAMES]
    inline = _parse(os.environ.get("OPENCODE_CONFIG_CONTENT", ""), "OPENCODE_CONFIG_CONTENT", Path.cwd())
    permission = _parse(os.environ.get("OPENCODE_PERMISSION", ""), "OPENCODE_PERMISSION", Path.cwd())
    return reduce(_merged, [*map(_read, files), inline, {"permission": permission} if permission else {}])


def project_configs(turn: Turn) -> Iterator[Message]:
    """In a worktree, the checkout's files count too: it may hold some that git ignores."""
    folders = [
        top / folder.relative_to(turn.root) for top in (turn.checkout, turn.root) for folder in turn.folders_from_root
    ]
    for folder in dict.fromkeys(folders):
        yield from (_read(place / name) for place in (folder, folder / ".opencode") for name in _NAMES)


def managed_configs() -> list[Message]:
    return [_read(Path(_MANAGED.get(sys.platform, "/etc/opencode"), name)) for name in _NAMES]


def table(config: object, *keys: str) -> Message:
    """Empty where a key is missing, or holds something else."""
    return as_object(value_at(config, *keys))


def texts(config: Message, key: str) -> list[str]:
    return as_texts(config.get(key))


def default_agent(config: Message) -> Message:
    name = str(config.get("default_agent", "build"))
    return _merged(table(config, "agent", name), table(config, "mode", name))


def _read(path: Path) -> Message:
    if not os.path.isfile(path):
        return {}
    try:
        return _parse(path.read_text(encoding="utf-8-sig", errors="replace"), str(path), path.parent)
    except OSError as error:
        raise _unreadable(str(path), error.strerror) from None


def _parse(text: str, source: str, folder: Path) -> Message:
    """JSON with comments and trailing commas. `{env:…}` and `{file:…}` in a string are left for OpenCode to fill in."""

    def without_comment(found: re.Match[str]) -> str:
        if found["variable"]:
            return os.environ.get(found["variable"], "")
        return found["string"] or "\n" * found[0].count("\n")

    def from_anywhere(found: re.Match[str]) -> str:
        return f"{{file:{json.dumps(folder.absolute().as_posix())[1:-1]}/{found[1]}}}"

    text = re.sub(
        rf"(?s)(?P<string>{_STRING})|\{{env:(?P<variable>\w+)\}}|//[^\n]*|/\*.*?(?:\*/|\Z)", without_comment, text
    )
    text = re.sub(rf"({_STRING})|,(?=\s*[\]}}])", lambda found: found[1] or "", text)
    text = re.sub(r"\{file:(?!~/|/|[A-Za-z]:)([^}]+)\}", from_anywhere, text)
    try:
        config = json.loads(text if text.strip() else "{}", strict=False)
    except (ValueError, RecursionError) as error:
        raise _unreadable(source, error) from None
    if not isinstance(config, dict):
        raise _unreadable(source, "it is not a JSON object")
    return config


def _unreadable(source: str, cause: object) -> AgentSettingsError:
    reason = f"OpenCode's settings in {source} cannot be read: {cause}"
    return AgentSettingsError(reason, "Mend them.", wrong_call=False)


def _merged(first: Message, second: Message) -> Message:
    merged = first | second
    for key in first.keys() & second.keys():
        if isinstance(first[key], dict) and isinstance(second[key], dict):
            merged[key] = _merged(first[key], second[key])
        elif key == "instructions":
            merged[key] = [*texts(first, key), *texts(second, key)]
    return merged
