"""Installs and removes git's pre-push hook, and the script that a hook of the user's reads in."""

import os
import re
import shlex
from collections.abc import Iterable
from pathlib import Path
from string import Template

from bridge.system.errors import BridgeError
from bridge.system.files import write_file
from bridge.system.folders import state_folder
from bridge.system.installation.launchers import hook_launcher
from bridge.system.rules import shipped
from bridge.system.text import listed
from bridge.team.gate.commits import common_folder
from bridge.workspace.git import Git
from bridge.workspace.root import Workspace

_EARLIER = "pre-push.before-bridge"
_SCRIPT = "bridge-gate.sh"
# It names no path of one machine, so it can be committed. It does nothing in a clone that has no gate.
LINE = f'bridge_gate="$(git rev-parse --git-common-dir)/{_SCRIPT}"; [ ! -f "$bridge_gate" ] || . "$bridge_gate"'


def install_push_hook(workspace: Workspace) -> None:
    """An existing hook is kept, and runs after the gate.

    The hook is also put where git does not look now, so that the gate holds when core.hooksPath is unset.
    """
    hook = push_hook(workspace)
    earlier = hook.with_name(_EARLIER)
    script = Template(shipped("rules/hooks/in-own-hook.txt")).safe_substitute(launcher_path=_launcher())
    write_file(common_folder(workspace) / _SCRIPT, script)
    if hook.parent.is_symlink() or (os.path.lexists(hook) and not _is_ours(hook) and _is_left_alone(workspace, hook)):
        return
    if os.path.lexists(hook) and not _is_ours(hook):
        if os.path.lexists(earlier):
            cause = f"Something has replaced bridge's hook, and the one before that is still in {earlier}"
            raise BridgeError(cause, f"Merge that into {hook}, delete it, and call again.", wrong_call=False)
        hook.rename(earlier)
    hook.parent.mkdir(exist_ok=True)
    write_push_hook(hook)


def write_push_hook(hook: Path) -> None:
    # Many hooks find their work by their own name, so a plain sh script is run under the name that it had.
    earlier = hook.with_name(_EARLIER)
    is_sh = earlier.is_file() and re.match(rb"#! ?(/bin/|/usr/bin/env )sh\n", earlier.read_bytes())
    run = 'sh -c \'. "$(dirname "$0")/' + _EARLIER + '"\' "$0"' if is_sh else '"$earlier"'
    template = Template(shipped("rules/hooks/pre-push.txt"))
    write_file(hook, template.safe_substitute(launcher_path=_launcher(), name=_EARLIER, run=run), 0o755)


def remove_push_hook(hook: Path) -> None:
    hook.parent.with_name(_SCRIPT).unlink(missing_ok=True)
    if _is_ours(hook):
        hook.unlink()
        if os.path.lexists(earlier := hook.with_name(_EARLIER)):
            earlier.rename(hook)


def installed_push_hooks(projects: Iterable[str], *, or_script: bool = False) -> list[Path]:
    found = set()
    for project in filter(os.path.isdir, projects):
        # A gate's project can be a git folder itself, as that of a bare repository or a submodule.
        if common := Git(Path(project)).optional("rev-parse", "--git-common-dir"):
            found.add(Path(project, common).resolve() / "hooks" / "pre-push")
    return sorted(hook for hook in found if _is_ours(hook) or (or_script and hook.parent.with_name(_SCRIPT).exists()))


def push_hook_problem(workspace: Workspace) -> str | None:
    """Why git would not ask the gate, as far as can be seen without running the hook."""
    run, written = hook_in_use(workspace)
    commands = _commands_in(written)
    if not (_is_ours(run) or any(map(_asks_gate, commands))):
        if not moved_hooks_folder(workspace):
            return f"{run} is not bridge's hook any more. Run `bridgectl gate on push` again."
        first = "" if _has_script(workspace) else "Run `bridgectl gate on push` again. "
        return f"Git runs {written}, which bridge leaves alone. {first}The gate works only if that first runs:\n{LINE}"
    if not os.access(run, os.X_OK):
        return f"{run} is missing or not executable, so git does not run it."
    if commands[1:] and any(re.search(r"pre-push git$", command) for command in commands):
        return f"bridge's line in {written} cannot stop a push, since commands follow it. Replace it with:\n{LINE}"
    if not _is_ours(run) and not _asks_gate(commands[0]):
        return f"bridge's line is not the first command in {written}, so another may skip it or take its input."
    if not _is_ours(run) and _SCRIPT in commands[0] and not _has_script(workspace):
        return f"{_SCRIPT} is gone from the git folder. Run `bridgectl gate on push` again."
    if bare := _worktrees_without_hook(workspace):
        remedy = "Install your hooks there too, as `npm install` does for husky."
        return f"Git finds no pre-push hook in {listed(bare, 3)}. {remedy}"
    return None


def _worktrees_without_hook(workspace: Workspace) -> list[str]:
    """A relative core.hooksPath is looked for in each worktree, and a generated folder is missing from a new one."""
    folder = os.path.expanduser(moved_hooks_folder(workspace) or "")
    if not folder or os.path.isabs(folder):
        return []
    roots = map(
        Path, re.findall(r"(?m)^worktree (.*)$(?!\nbare)", workspace.git.text("worktree", "list", "--porcelain"))
    )
    users = (root for root in roots if root.is_dir() and not root.is_relative_to(state_folder().resolve()))
    return [str(root) for root in users if not os.access(root / folder / "pre-push", os.X_OK)]


def is_asked_first(workspace: Workspace) -> bool:
    """If not, an earlier command of the hook may have read what git says is being pushed."""
    run, written = hook_in_use(workspace)
    return _is_ours(run) or any(map(_asks_gate, _commands_in(written)[:1]))


def hook_in_use(workspace: Workspace, name: str = "pre-push") -> tuple[Path, Path]:
    """The file that git runs, and the one with the user's commands. husky generates the first, in a folder `_`."""
    folder = workspace.root / os.path.expanduser(moved_hooks_folder(workspace) or push_hook(workspace).parent)
    return folder / name, (folder.parent if folder.name == "_" else folder) / name


def _commands_in(hook: Path) -> list[str]:
    """Without comments, the shell's options, and the line with which husky's older hooks begin."""
    lines = map(str.strip, hook.read_text("utf-8", "replace").splitlines() if hook.is_file() else ())
    return [line for line in lines if not re.fullmatch(r"|#.*|set [-+][\w +-]+|\. .*/husky\.sh\W*", line)]


def _asks_gate(command: str) -> bool:
    """By today's line, or by that of an earlier release."""
    return command.startswith(LINE) or bool(re.search(r" pre-push git( \|\| exit 1)?$", command))


def _has_script(workspace: Workspace) -> bool:
    return (common_folder(workspace) / _SCRIPT).is_file()


def _is_left_alone(workspace: Workspace, hook: Path) -> bool:
    return bool(moved_hooks_folder(workspace)) or any(map(_asks_gate, _commands_in(hook)))


def moved_hooks_folder(workspace: Workspace) -> str | None:
    """Such a folder is tracked, generated or shared by other repositories, so it is not bridge's to edit."""
    *configured, _bridge_s_own = workspace.git.fields("config", "--null", "--get-all", "core.hooksPath")
    usual = push_hook(workspace).parent
    return configured[-1] if configured else str(usual.resolve()) if usual.is_symlink() else None


def push_hook(workspace: Workspace) -> Path:
    return common_folder(workspace) / "hooks" / "pre-push"


def _launcher() -> str:
    return shlex.quote(hook_launcher().as_posix())


def _is_ours(hook: Path) -> bool:
    return hook.is_file() and b"\n# bridge's push gate." in hook.read_bytes()[:100]
