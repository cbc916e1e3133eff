"""What bridge put into other programs and into the user's home: hooks, allow rules, plugins, a skill and a command."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from bridge.agents.installation import HookState
from bridge.agents.peers import launch_of
from bridge.agents.registry import HOSTS, title
from bridge.setup import command_on_path, shared_skill
from bridge.setup.removal.items import LeftInPlace, Trace, removing
from bridge.store.team.gates import PUSH, TURN, delete_gate, gated_projects
from bridge.system.installation.hook_files import STEM
from bridge.system.settings import Settings
from bridge.team.gate import hooks
from bridge.team.gate.switches import remove_turn_hook
from bridge.workspace.root import find_workspace


def push_hooks(projects: Sequence[str]) -> Iterator[Trace]:
    for hook in hooks.installed_push_hooks(projects, or_script=True):
        yield removing(f"remove the push gate's hook {hook}", partial(hooks.remove_push_hook, hook))


def gates() -> Iterator[Trace]:
    for kind in (TURN, PUSH):
        for project in gated_projects(kind):
            yield removing(f"turn the {kind} gate off in {project}", partial(delete_gate, project, kind))
    for project in gated_projects(PUSH):
        if Path(project, ".git").exists() and (folder := hooks.moved_hooks_folder(find_workspace(project))):
            reason = "that file is yours, so delete the line yourself"
            yield LeftInPlace(f"any line for bridge in the pre-push hook in {Path(project, folder)}", reason)


def turn_hook(host: str) -> Iterator[Trace]:
    hook = HOSTS[host].host.turn_hook
    if hook and hook.turn_end_hook_state(STEM, None) is not HookState.ABSENT:
        yield removing(f"remove the turn gate's hook from {title(host)}", partial(remove_turn_hook, host))


def allow_rules(host: str, project: Path | None) -> Iterator[Trace]:
    """Those in the project's settings, or with None those in the user's."""
    adapter = HOSTS[host].host
    if rules := adapter.allow_rules:
        file = rules.project_file(project) if project else adapter.installer.user_file()
        if own := rules.own(rules.rules_in(file)):
            yield from rules.remove(file, own).do


def plugin(host: str, settings: Settings) -> Iterator[Trace]:
    """A host forgets the consent to a plugin's tools together with the plugin."""
    installer = HOSTS[host].host.installer
    if launch := launch_of(host, settings, Path.home()):
        yield from installer.removal(launch)
    elif (file := installer.user_file()).is_file() and b"bridge@bridge" in file.read_bytes():
        yield LeftInPlace(f"the plugin's entries in {file}", f"only {title(host)} edits them, and it is not on PATH")


def in_home() -> Iterator[Trace]:
    if (skill := shared_skill.skill_file()).exists():
        if shared_skill.is_unedited():
            yield removing(f"delete the handoff skill {skill}", shared_skill.delete_skill)
        else:
            yield LeftInPlace(str(skill), "it has edits of your own")
    yield from command_on_path.removal()
