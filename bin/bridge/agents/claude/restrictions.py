"""Reads what Claude Code's settings files forbid. Each file has its own meaning of a relative path."""

import json
import posixpath
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from bridge.agents.claude.home import home, read_settings
from bridge.agents.lines import Message, as_texts, value_at
from bridge.agents.restrictions import UNREADABLE, UNWRITABLE, Restriction
from bridge.agents.turn import Turn
from bridge.system.denied import DenyList, is_pattern, literal_glob

PATH_RULE = r"(Read|Edit)\((.+)\)"
AUTO_MODE_DENIALS = ("soft_deny", "hard_deny")
_MANAGED = {"darwin": "/Library/Application Support/ClaudeCode", "win32": "C:/Program Files/ClaudeCode"}
_SWITCHES = ("blockReadsOutsideWorkingDirectories", "blockWritesOutsideWorkingDirectories")
_OTHER_AGENTS_FILES = ("Edit(.codex/**)", "Edit(.agents/**)")


def restrictions(turn: Turn) -> list[Restriction]:
    checkout = turn.checkout
    package = checkout / turn.package
    found = [rule for text in _OTHER_AGENTS_FILES for rule in _rule("deny", text, checkout, [checkout])]
    found += _of_file(read_settings(home() / "settings.json"), home(), [checkout, package], checkout)
    for settings in managed_settings():  # Claude applies these itself, but knows nothing of the worktree's checkout
        found += _of_file(settings, checkout, [checkout, package], checkout)
    for folder in turn.folders_from_root:
        base = checkout / folder.relative_to(turn.root)
        for place in dict.fromkeys((base, folder)):
            for name in ("settings.json", "settings.local.json"):
                found += _of_file(read_settings(place / ".claude" / name), base, [base, package], checkout)
    return found


def managed_settings() -> list[Message]:
    """An administrator's files, and Claude's copy of what the organisation's server set."""
    folder = Path(_MANAGED.get(sys.platform, "/etc/claude-code"))
    files = [folder / "managed-settings.json", *sorted(folder.glob("managed-settings.d/*.json"))]
    return [read_settings(path) for path in (*files, home() / "remote-settings.json")]


def texts(settings: object, *keys: str) -> list[str]:
    """One value of the wrong type would make Claude ignore bridge's whole file, so only texts are copied."""
    return [text for text in as_texts(value_at(settings, *keys)) if text]


def absolute_rule(tool: str, glob: str) -> str:
    """Claude starts an absolute path with two slashes, and writes the drive C: as /c."""
    return f"{tool}(/{re.sub('^([A-Za-z]):', lambda drive: '/' + drive[1].lower(), glob)})"


def _of_file(settings: Message, base: Path, starts: Sequence[Path], checkout: Path) -> Iterator[Restriction]:
    """`base` is what the file means by `/x` in a rule and `./x` in a sandbox path; `starts`, by `./x` in a rule."""
    for kind in ("deny", "ask"):
        for text in texts(settings, "permissions", kind):
            yield from _rule(kind, text, base, starts)
    yield from (Restriction("switch", name) for name in _SWITCHES if value_at(settings, "permissions", name) is True)
    yield from (Restriction(kind, text) for kind in AUTO_MODE_DENIALS for text in texts(settings, "autoMode", kind))
    if "disable" in (settings.get("disableAutoMode"), value_at(settings, "permissions", "disableAutoMode")):
        yield Restriction("disableAutoMode", "disable")
    yield from (Restriction("deniedDomains", name) for name in texts(settings, "sandbox", "network", "deniedDomains"))
    yield from (Restriction("deniedVariable", name) for name in _credentials(settings, "envVars", "name"))
    for path in texts(settings, "sandbox", "filesystem", "denyWrite"):
        yield Restriction(UNWRITABLE, _sandbox_path(path, base))
    paths = [*texts(settings, "sandbox", "filesystem", "denyRead"), *_credentials(settings, "files", "path")]
    denied = [_sandbox_path(path, base) for path in paths]
    for path in denied:
        yield Restriction("denyRead", path)
        if is_pattern(path) and not DenyList((), checkout, absolute=[path]).covers_checkout:
            yield Restriction(UNREADABLE, path)
    # An exception is part of the same file's denial. Any other `allowRead` is a permission, and is dropped.
    for path in (_sandbox_path(path, base) for path in texts(settings, "sandbox", "filesystem", "allowRead")):
        if any(Path(above) in Path(path).parents for above in denied):
            yield Restriction("allowRead", json.dumps([path, denied]))


def _credentials(settings: Message, group: str, key: str) -> list[str]:
    entries = value_at(settings, "sandbox", "credentials", group)
    values = [value_at(entry, key) for entry in entries] if isinstance(entries, list) else []
    return [value for value in values if isinstance(value, str) and value]


def _rule(kind: str, text: str, base: Path, starts: Sequence[Path]) -> Iterator[Restriction]:
    match = re.fullmatch(PATH_RULE, text)
    if match is None:
        yield Restriction(kind, text)
        return
    tool, path = match.groups()
    if path.startswith("!"):  # in one list with the other files' rules, an exception could undo those
        return
    if not re.match("/[^/]", path):
        yield Restriction(kind, text)
    for glob in _rule_paths(path, base, starts):
        if kind == "deny" and tool == "Read" and is_pattern(glob):
            yield Restriction(UNREADABLE, glob)
        else:
            yield Restriction(f"{kind} {tool}", glob)


def _rule_paths(path: str, base: Path, starts: Sequence[Path]) -> list[str]:
    if path.startswith("//"):
        return [re.sub("^/([a-z])/", r"\1:/", path[1:]) if sys.platform == "win32" else path[1:]]
    if path.startswith(("/", "~/")):
        return [_joined(Path.home(), path[2:]) if path[0] == "~" else _joined(base, path[1:])]
    path = path.removeprefix("./")
    # A single name holds at any depth. Its plain form is kept too, since Linux's sandbox skips a glob for writes.
    floats = "/" not in path.removesuffix("/**").rstrip("/")
    return [_joined(start, form) for start in starts for form in (path, *[f"**/{path}"] * floats)]


def _sandbox_path(path: str, base: Path) -> str:
    if path == "~" or path.startswith("~/"):
        return _joined(Path.home(), path[2:])
    return re.sub("^//", "/", path) if Path(path).is_absolute() else _joined(base, path)


def _joined(folder: Path, glob: str) -> str:
    return posixpath.normpath(f"{literal_glob(folder)}/{glob}")
