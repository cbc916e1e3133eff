"""Reads what the user's Codex configuration forbids, which the switches that isolate a job would drop."""

import ast
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path

from bridge.agents.codex.home import SYSTEM_FOLDER, home
from bridge.agents.codex.provider.config import read_layer
from bridge.agents.lines import Message, as_object, value_at
from bridge.agents.restrictions import UNREADABLE, UNWRITABLE, Restriction
from bridge.agents.turn import Turn
from bridge.system.denied import DenyList, is_pattern, literal_glob
from bridge.system.toml import read_toml

NOT_KEPT = "not kept"
_WORKSPACE = (":workspace_roots", ":project_roots")
_RESTRICTS = r"""decision\s*=\s*["'](?:forbidden|prompt)["']"""


def config_layers(turn: Turn) -> list[Message]:
    """Each configuration file that Codex may read for this turn, whether or not it trusts the project."""
    copies = [turn.checkout / folder.relative_to(turn.root) for folder in turn.folders_from_root]
    folders = [SYSTEM_FOLDER, home(), *(folder / ".codex" for folder in (*copies, *turn.folders_from_root))]
    return [read_layer(folder / "config.toml", turn.launch) for folder in dict.fromkeys(folders)]


def restrictions(turn: Turn) -> list[Restriction]:
    """Of every permission profile that some configuration file selects, and of those that it extends."""
    checkout, layers = turn.checkout, config_layers(turn)
    names = [str(layer["default_permissions"]) for layer in layers if "default_permissions" in layer]
    found: list[Restriction] = []
    for name in names:
        for profile in (as_object(value_at(layer, "permissions", name)) for layer in layers):
            if (parent := str(profile.get("extends", name))) not in names:
                names.append(parent)
            found += _of_profile(profile, checkout, [checkout, checkout / turn.package])
    return found


def rule_files(turn: Turn) -> dict[Path, str]:
    """Each with its text, less the comments."""
    folder = turn.launch.folder
    layers = [home(), SYSTEM_FOLDER, *(parent / ".codex" for parent in (folder, *folder.parents))]
    paths = sorted({path for layer in layers for path in layer.glob("rules/*.rules") if path.is_file()})
    texts = {path: re.sub(r"(?m)^\s*#.*", "", path.read_text("utf-8-sig", "replace")) for path in paths}
    return {path: text for path, text in texts.items() if text.strip()}


def restricts(rules: str) -> bool:
    return bool(re.search(_RESTRICTS, rules))


def may_allow(rules: str) -> bool:
    """Rules are programs, and allow by default. Only plain calls that each say otherwise are known not to."""
    try:
        statements = ast.parse(rules).body
    except (SyntaxError, ValueError):
        return True
    for statement in statements:
        match statement:
            case ast.Expr(ast.Call(ast.Name("prefix_rule"), [], keywords)):
                values = {word.arg: word.value for word in keywords}
                if any(isinstance(node, ast.Call) for value in values.values() for node in ast.walk(value)):
                    return True
                if getattr(values.get("decision"), "value", "allow") not in ("forbidden", "prompt"):
                    return True
            case _:
                return True
    return False


def allows_own_profile() -> bool:
    """With an administrator's list of profiles, Codex replaces any other by the default one, which may write."""
    return "allowed_permission_profiles" not in read_toml(SYSTEM_FOLDER / "requirements.toml")


def _of_profile(profile: Message, checkout: Path, roots: list[Path]) -> Iterator[Restriction]:
    filesystem = as_object(profile.get("filesystem"))
    if ":minimal" in filesystem and "extends" not in profile and filesystem.get(":root") not in ("read", "write"):
        yield Restriction(NOT_KEPT, "all that the profile does not list")
    for key, value in filesystem.items():
        bases = list(map(literal_glob, roots)) if key in _WORKSPACE else [re.sub("^~", literal_glob(Path.home()), key)]
        for name, access in (value if isinstance(value, dict) else {".": value}).items():
            for path in (posixpath.normpath(f"{base}/{name}") for base in bases):
                is_plain = Path(path).is_absolute() and is_pattern(path)
                if access in ("deny", "none"):
                    is_kept = is_plain and not DenyList((), checkout, absolute=[path]).covers_checkout
                    yield Restriction(UNREADABLE if is_kept else NOT_KEPT, path)
                elif access == "read" and checkout in Path(path).parents and Path(path) not in roots:
                    yield Restriction(UNWRITABLE, path)
