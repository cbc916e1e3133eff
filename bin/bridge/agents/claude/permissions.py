"""Decides whether Claude gets its shell sandbox, and writes a turn's limits in the form of Claude's settings."""

import json
from collections.abc import Iterator
from pathlib import Path

from bridge.agents.claude.provider import project_provider_warning, secret_names
from bridge.agents.claude.restrictions import AUTO_MODE_DENIALS, absolute_rule, managed_settings, texts
from bridge.agents.claude.sandbox import sandbox_problem
from bridge.agents.lines import Message, value_at
from bridge.agents.restrictions import UNREADABLE, UNWRITABLE, Confinement, Shell, values_of
from bridge.agents.turn import Access, Turn
from bridge.system.denied import DenyList, is_glob, literal_glob

_FULL = (
    "With --access full, denials bind only Claude's file tools and commands that name a denied path. "
    "Any other command can reach what is denied."
)
_NO_WAY_OUT = "Auto mode could let no command leave the sandbox, which is what holds commands to your denials."
_MANAGED_RULES = (
    "Claude's managed settings allow only their own permission rules, "
    "so its file tools are held neither to deny_read nor to your deny rules."
)


def confinement(turn: Turn) -> Confinement:
    managed, restrictions = managed_settings(), turn.restrictions
    hides = _hides(turn)
    only_managed = any(settings.get("allowManagedPermissionRulesOnly") for settings in managed)
    warnings = [_MANAGED_RULES] if only_managed and hides else []
    warnings += filter(None, [project_provider_warning(turn)])
    if turn.access is Access.FULL:
        limits_paths = hides or values_of(restrictions, UNWRITABLE)
        return Confinement(Shell.ANY, warnings=[*warnings, *([_FULL] if limits_paths else [])])
    # The sandbox's description adds 11 KB to each request, so advice goes without unless `grep -r` must be held.
    if not (turn.expects_tests or hides or turn.approves_itself):
        return Confinement(Shell.INSPECT, warnings=warnings)
    is_off = any(value_at(settings, "sandbox", "enabled") is False for settings in managed)
    problem = "managed settings turn it off" if is_off else sandbox_problem(turn.launch)
    if problem is None:
        warnings += [_NO_WAY_OUT] if turn.approves_itself and _restricts_commands(turn) else []
        return Confinement(Shell.ANY, hides_paths=True, warnings=warnings)
    if turn.access is Access.WRITE:
        warnings.append(f"Claude could edit but not run commands, because its shell sandbox cannot start: {problem}.")
    return Confinement(
        Shell.NONE if hides else Shell.INSPECT, hides_paths=hides, warnings=warnings, sandbox_problem=problem
    )


def is_sandboxed(turn: Turn) -> bool:
    return turn.confinement.hides_paths and turn.confinement.shell is Shell.ANY


def may_leave_sandbox(turn: Turn) -> bool:
    """Each such command is asked for. Only a person may set the user's own denials aside."""
    return turn.approvals and not (turn.approves_itself and _restricts_commands(turn))


def _hides(turn: Turn) -> bool:
    return bool(turn.hidden) or any(one.kind in (UNREADABLE, "denyRead", "deniedVariable") for one in turn.restrictions)


def _restricts_commands(turn: Turn) -> bool:
    return _hides(turn) or any(one.kind in (UNWRITABLE, "deniedDomains") for one in turn.restrictions)


def limits(turn: Turn) -> Message:
    permissions: Message = {kind: list(dict.fromkeys(_rules(turn, kind))) for kind in ("deny", "ask")}
    permissions |= dict.fromkeys(values_of(turn.restrictions, "switch"), True)
    permissions["allow"] = [absolute_rule("Read", f"{literal_glob(turn.root)}/**")]
    settings = {"permissions": permissions, **(_auto_mode(turn) if turn.approves_itself else {})}
    if not is_sandboxed(turn):
        return settings
    # The sandbox alone allows only the commands that Claude can parse. This rule is in the file, and not a flag,
    # so that it falls with the sandbox if the file is ignored.
    permissions["allow"].append("Bash")
    permissions["ask"] += _excluded_command_rules(managed_settings())
    return settings | {"sandbox": _sandbox(turn)}


def _auto_mode(turn: Turn) -> Message:
    """A list of rules replaces Claude's own, unless it names them."""
    rules = {kind: found for kind in AUTO_MODE_DENIALS if (found := values_of(turn.restrictions, kind))}
    kept = {kind: list(dict.fromkeys(["$defaults", *found])) for kind, found in rules.items()}
    off = {"disableAutoMode": "disable"} if values_of(turn.restrictions, "disableAutoMode") else {}
    return off | ({"autoMode": kept} if kept else {})


def way_out_of_sandbox(effective: Message) -> str | None:
    """Asked of the running program before it gets the prompt, since not all managed settings are files."""
    if value_at(effective, "sandbox", "enabled") is not True:
        return "its sandbox is turned off" if "Bash" in texts(effective, "permissions", "allow") else None
    unasked = set(_excluded_command_rules([effective])) - set(texts(effective, "permissions", "ask"))
    return f"{', '.join(sorted(unasked))} would run outside its sandbox" if unasked else None


def _excluded_command_rules(files: list[Message]) -> list[str]:
    """Commands that an administrator exempts from the sandbox must not pass under the rule that allows all."""
    commands = [command for settings in files for command in texts(settings, "sandbox", "excludedCommands")]
    return [f"Bash({form})" for command in commands for form in (command, *[f"{command} *"] * ("*" not in command))]


def _rules(turn: Turn, kind: str) -> Iterator[str]:
    yield from values_of(turn.restrictions, kind)
    for tool in ("Read", "Edit"):
        globs = values_of(turn.restrictions, f"{kind} {tool}")
        if kind == "deny":
            globs += values_of(turn.restrictions, UNREADABLE if tool == "Read" else UNWRITABLE)
        yield from (absolute_rule(tool, glob) for glob in turn.in_each_copy(globs))
    if kind == "deny":
        yield from (absolute_rule("Read", literal_glob(path)) for path in turn.hidden)


def _sandbox(turn: Turn) -> Message:
    restrictions, root = turn.restrictions, turn.root
    denied = turn.in_each_copy(values_of(restrictions, "denyRead"))
    read_only = [*turn.protected, *([root] if turn.access is Access.READ else [])]
    variables = list(dict.fromkeys([*values_of(restrictions, "deniedVariable"), *secret_names(turn.launch)]))
    return {
        "enabled": True,
        "autoAllowBashIfSandboxed": True,
        "allowUnsandboxedCommands": may_leave_sandbox(turn),
        "failIfUnavailable": True,
        "filesystem": {
            "denyRead": [*denied, *map(literal_glob, turn.hidden)],
            "allowRead": list(_exceptions(turn, denied)),
            "denyWrite": [*map(str, read_only), *map(str, _unwritable(turn))],
        },
        "network": {"deniedDomains": values_of(restrictions, "deniedDomains")},
        **({"credentials": {"envVars": [{"name": name, "mode": "deny"} for name in variables]}} if variables else {}),
    }


def _unwritable(turn: Turn) -> list[str | Path]:
    """Linux's sandbox skips a glob for writes, so each that needs no search of the whole tree is expanded here."""
    globs = values_of(turn.restrictions, UNWRITABLE)
    shallow = [one for one in (*globs, *values_of(turn.restrictions, "deny Edit")) if is_glob(one) and "**/" not in one]
    return [*turn.in_each_copy(globs), *DenyList((), turn.checkout, absolute=shallow).find(turn.root)]


def _exceptions(turn: Turn, denied: list[str]) -> Iterator[str]:
    """A denial of the whole home leaves the workspace open. No exception opens what another file denies."""
    for folder in (turn.root, *turn.protected):
        if any(Path(path) in folder.parents for path in denied):
            yield str(folder)
    everyone = {*values_of(turn.restrictions, "denyRead"), *values_of(turn.restrictions, UNREADABLE)}
    for path, own in map(json.loads, values_of(turn.restrictions, "allowRead")):
        others = [*turn.hidden, *map(Path, everyone - set(own))]
        if not any(Path(path).is_relative_to(other) for other in others):
            yield from turn.in_each_copy([path])
