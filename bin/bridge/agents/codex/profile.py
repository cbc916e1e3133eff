"""The permission profile that a job's Codex runs under, and how far it can be held to the user's restrictions."""

import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.agents.codex import FACTS
from bridge.agents.codex.restrictions import NOT_KEPT, allows_own_profile, may_allow, restricts, rule_files
from bridge.agents.lines import Message
from bridge.agents.programs import version
from bridge.agents.restrictions import UNREADABLE, UNWRITABLE, Confinement, Shell, values_of
from bridge.agents.turn import TEMPORARY, Access, Turn
from bridge.system.denied import DenyList, is_glob, literal_glob
from bridge.system.programs import capture, shell_command
from bridge.system.text import encodable, listed, one_line

NAME_PATTERN = "bridge-[0-9a-f]{16}"
_NEVER_PINNED = (".git", ".codex", ".agents", ".aws", ".temp")  # Codex keeps these read-only; the last is bridge's
_MODES = {Access.READ: "read-only", Access.WRITE: "workspace-write", Access.FULL: "danger-full-access"}
_BUILT_IN = {Access.READ: ":read-only", Access.WRITE: ":workspace", Access.FULL: ":danger-full-access"}


class SandboxOptions(NamedTuple):
    """One of Codex's modes, or a permission profile. Given a mode, Codex ignores any profile."""

    mode: str | None = None
    profile: str | None = None
    definition: Sequence[str] = ()  # flags

    @property
    def flags(self) -> list[str]:
        choice = ["-s", self.mode] if self.mode else ["-c", f'default_permissions="{self.profile}"']
        return [*self.definition, *choice]

    @property
    def thread_params(self) -> Message:
        """Without these, `app-server` resumes a thread with the access that it had before."""
        return {"sandbox": self.mode} if self.mode else {"config": {"default_permissions": self.profile}}


def confinement(turn: Turn) -> Confinement:
    warnings = []
    if dropped := values_of(turn.restrictions, NOT_KEPT):
        warnings.append(f"Your Codex permission profile denies reading {listed(dropped)}; the peer was not held to it.")
    problem = _why_no_profile(turn)
    if problem and limits_paths(turn):
        warnings.append(f"Codex was not held to deny_read or to your profile's denied paths: {problem}.")
    files = rule_files(turn)
    restricting = [str(path) for path, text in files.items() if restricts(text)]
    keeps_rules = bool(restricting) and (not any(map(may_allow, files.values())) or _can_hold_allowed(turn, problem))
    if restricting and not keeps_rules and not turn.approvals:
        reason = "Codex loads all rules or none, and a rule that allows a command could leave the sandbox"
        warnings.append(f"The peer was not held to the rules in {listed(restricting)}: {reason}.")
    has_temporary = turn.expects_tests and not problem and not is_glob(str(turn.scratch))
    shell = Shell.ANY if has_temporary or turn.access is not Access.READ else Shell.NO_WRITES
    return Confinement(shell, hides_paths=not problem, keeps_rules=keeps_rules, warnings=warnings)


def sandbox(turn: Turn) -> SandboxOptions:
    """A profile only where a mode will not do, since a plain `codex resume` refuses a session that had one."""
    if turn.confinement.hides_paths and (
        temporary_folder(turn) or limits_paths(turn) or any(_denied(turn)) or _in_temporary_folder(turn)
    ):
        return own_profile(turn)
    roots = quoted(str(turn.writable)) if turn.writable != turn.launch.folder else ""
    writable = ["-c", f"sandbox_workspace_write.writable_roots=[{roots}]"]
    if allows_own_profile():
        return SandboxOptions(mode=_MODES[turn.access], definition=writable)
    return SandboxOptions(profile=_BUILT_IN[turn.access], definition=writable)


def own_profile(turn: Turn, network: str = "enabled=false") -> SandboxOptions:
    is_full = turn.access is Access.FULL
    # Codex merges tables of one name, so a name that a config file could know would let that file widen the profile.
    name = f"bridge-{os.urandom(8).hex()}"
    entries = ",".join(f'{quoted(path)}="{access}"' for path, access in dict(_filesystem(turn)).items())
    parts = [f"filesystem={{{entries}}}", f"network={{{'enabled=true' if is_full else network}}}"]
    if not is_full:  # Codex cannot extend its profile for full access
        parts.append(f'extends="{_BUILT_IN[turn.access]}"')
    if turn.access is Access.WRITE:
        parts.append(f"workspace_roots={{{quoted(str(turn.writable))}=true}}")
    return SandboxOptions(profile=name, definition=["-c", f"permissions.{name}={{{','.join(parts)}}}"])


def temporary_folder(turn: Turn) -> Path | None:
    """A reader's own. The system's may hold the project, or another."""
    if turn.access is not Access.READ or turn.confinement.shell is not Shell.ANY or is_glob(str(turn.scratch)):
        return None
    (folder := turn.scratch / TEMPORARY).mkdir(exist_ok=True)
    return folder


def quoted(text: str) -> str:
    return json.dumps(encodable(text), ensure_ascii=False)


def _filesystem(turn: Turn) -> Iterator[tuple[str, str]]:
    denied = list(_denied(turn))
    if turn.access is Access.FULL:
        yield ":root", "write"
    elif temporary := temporary_folder(turn):
        yield str(temporary), "write"
    elif turn.access is Access.WRITE and denied:
        pinned = _pinned(turn)
        yield from ((str(folder), "write") for folder in pinned)
        # With a denial, Codex looks for the root from inside the sandbox. It would stop at the empty `.git` that the
        # sandbox puts into each writable root, and miss the AGENTS.md files above.
        markers = [folder / ".git" for folder in (*pinned, turn.launch.folder) if folder != turn.root]
        unused = [marker for marker in markers if not (marker.is_file() or (marker / "HEAD").exists())]
        yield from ((str(marker), "write") for marker in unused if not is_glob(str(marker)))
    if turn.access is not Access.READ:
        kept = turn.in_each_copy(values_of(turn.restrictions, UNWRITABLE))
        yield from ((path, "read") for path in kept if not is_glob(path) and os.path.lexists(os.path.dirname(path)))
        yield from ((str(path), "read") for path in _in_temporary_folder(turn))
    yield from ((path, "deny") for path in denied)


def _in_temporary_folder(turn: Turn) -> list[Path]:
    """A writer can write the system's temporary folder too, and the project of a scratch copy may lie there."""
    temporary = [Path(folder).resolve() for folder in ("/tmp", turn.launch.env.get("TMPDIR")) if folder]
    outside = [path for path in turn.protected if turn.proves and not path.is_relative_to(turn.root)]
    exposed = [path for path in outside if any(map(path.is_relative_to, temporary)) and not is_glob(str(path))]
    return [path for path in exposed if not set(exposed) & set(path.parents)]


def _pinned(turn: Turn) -> list[Path]:
    """Renaming a folder above a hidden file would show it to the next command. A writable root cannot be renamed."""
    floating = DenyList([pattern for pattern in turn.deny_read if "/" not in pattern], turn.checkout)
    unwritable = DenyList(_NEVER_PINNED, turn.checkout, absolute=values_of(turn.restrictions, UNWRITABLE))
    inside = [path.relative_to(turn.root) for path in turn.hidden if turn.writable in path.parents]
    exposed = [path for path in inside if (turn.root / path).is_dir() or not floating.covers(str(path))]
    folders = {turn.root / up for path in exposed for up in path.parents if not unwritable.covers(str(up / "any"))}
    return sorted(folder for folder in folders if turn.writable in folder.parents and not is_glob(str(folder)))


def _denied(turn: Turn) -> Iterator[str]:
    root = turn.root
    globs = [*map(literal_glob, turn.hidden), *turn.in_each_copy(values_of(turn.restrictions, UNREADABLE))]
    if turn.access is not Access.READ:  # these still hold when a writer renames a folder above the file
        globs += [glob for glob in DenyList(turn.deny_read, turn.checkout).globs(root) if "/**/" in glob]
    # Codex puts a file in the place of a missing path, and does not start if two of those lie in one missing folder.
    yield from (glob for glob in globs if is_glob(glob) or os.path.lexists(glob))
    # A glob matches only files.
    yield from (f"{glob}/**" for path in turn.hidden if is_glob(glob := literal_glob(path)) and path.is_dir())
    if turn.confinement.keeps_rules and turn.access is not Access.FULL and not turn.approvals:
        yield from (literal_glob(path) for path, text in rule_files(turn).items() if may_allow(text))


def limits_paths(turn: Turn) -> bool:
    kinds = (UNREADABLE, UNWRITABLE)
    return bool(turn.hidden) or any(values_of(turn.restrictions, kind) for kind in kinds)


def _why_no_profile(turn: Turn) -> str | None:
    if not allows_own_profile():
        return "its managed requirements allow only their own permission profiles"
    if turn.access is not Access.FULL or not limits_paths(turn):
        return None
    # Full access is often chosen because no sandbox starts, and then it must still work.
    launch, tried = turn.launch, own_profile(turn)
    argv = [launch.program, "sandbox", *tried.definition, "-P", str(tried.profile), "--", *shell_command("exit 0")]
    result = capture(argv, env=launch.env, cwd=launch.folder)
    return f"its sandbox does not start ({one_line(result.stderr, 200)})" if result.returncode else None


def _can_hold_allowed(turn: Turn, problem: str | None) -> bool:
    """While a profile denies any path, Codex keeps even an allowed command in the sandbox. Older ones may not."""
    if turn.access is Access.FULL:
        return True
    if problem or turn.approvals or turn.network != "none":
        return False
    found, tested = version(turn.launch.program, turn.launch.env) or "0", str(FACTS.tested)
    return list(map(int, found.split("."))) >= list(map(int, tested.split(".")))
