"""Diagnoses everything that a call depends on. It changes nothing of bridge's, and needs no third-party package."""

import hashlib
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bridge.agents.callers import way_out_of_sandbox
from bridge.agents.installation import PluginState, is_missing_folder
from bridge.agents.peers import launch_of
from bridge.agents.programs import locate
from bridge.agents.registry import HOSTS, PEERS, other_than
from bridge.agents.turn import Launch
from bridge.jobs.intake.order import default_peer
from bridge.setup import basics, history, host_checks, peer
from bridge.setup.adapters.diagnostics import adapter_diagnostics
from bridge.setup.check_sandbox import check_sandbox
from bridge.setup.checklist import Diagnostic, Grade, SetupStep, catch_errors, ok, warning
from bridge.setup.command_on_path import command_on_path
from bridge.setup.options import Action, Scope, SetupOptions
from bridge.setup.shared_skill import shared_skill
from bridge.system import packages
from bridge.system.errors import BridgeError
from bridge.system.folders import PLUGIN
from bridge.system.settings import PROJECT_FILE, Settings, user_file
from bridge.system.words import Verb
from bridge.workspace.root import Workspace, find_workspace
from bridge.workspace.settings import load_settings


class Inspection(NamedTuple):
    options: SetupOptions  # with the target, scope and workspace resolved
    checks: list[Diagnostic]
    recent: Sequence[Diagnostic] = ()  # changes with time, so it is left out of what a plan signs

    @property
    def faults(self) -> list[Diagnostic]:
        return [check for check in self.checks if check.grade is Grade.FAULT]

    @property
    def login(self) -> Diagnostic | None:
        """The diagnostic about the target agent's login or billing."""
        about = ("login", "billing")
        return next((c for c in self.checks if c.name in about and c.agent == self.options.target), None)

    @property
    def steps(self) -> list[SetupStep]:
        """The steps that this run may apply. Those with no rollback come last."""
        mendable = [check for check in self.checks if check.step and check.step.action in self.options.step_actions]
        if self.faults and [check.name for check in mendable] == ["command"]:
            return []  # a mere convenience must not turn "not ready" into a question
        steps = [check.step for check in mendable if check.step]
        return sorted(steps, key=lambda step: not step.operations.undo)

    @property
    def observations(self) -> list[list[str | None]]:
        """The diagnostics in a form that can be signed and compared.

        Each includes the operations that remain, so a partly applied step differs from one that was not begun.
        """
        return [
            [c.agent, c.name, c.grade.value, c.detail, *(o.shown for o in (c.step.operations.do if c.step else ()))]
            for c in self.checks
        ]

    def fingerprints(self) -> dict[str, str | None]:
        """The SHA-256 of each settings file that a plan could write, or that decides what a live call costs."""
        hosts = [agent.host for agent in HOSTS.values()]
        files = [user_file(), *(host.installer.user_file() for host in hosts)]
        if self.options.workspace:
            root = Path(self.options.workspace)
            files.append(root / PROJECT_FILE)
            if self.options.scope is Scope.PROJECT:
                files += [host.allow_rules.project_file(root) for host in hosts if host.allow_rules]
        return {str(path): hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None for path in files}


@dataclass
class _InspectedAgent:
    name: str
    launch: Launch | None = None
    plugin: PluginState | None = None
    checks: list[Diagnostic] = field(default_factory=list)


def inspect(options: SetupOptions) -> Inspection:
    is_confined = way_out_of_sandbox() is not None  # the state folder and the agents would seem broken
    checks = [
        *basics.python(),
        *catch_errors("git", basics.git),
        *catch_errors("files", basics.files),
        *([] if is_confined else catch_errors("state", basics.state)),
    ]
    workspace, place = _workspace(options)
    checks += filter(None, [place, basics.caller_fault(options)])
    options = options._replace(workspace=str(workspace.root) if workspace else None)
    settings, read = _settings(workspace)
    checks += read
    target = options.target
    if target not in PEERS:
        target = default_peer(options.host, settings, Verb.ADVISE) if settings else other_than(options.host)
    if settings is None or is_confined:
        return Inspection(options._replace(target=target), checks)
    folder = workspace.root if workspace else Path.home()
    names = [name for name in PEERS if name in (*HOSTS, target) or locate(name, settings)]  # the others are optional
    with ThreadPoolExecutor() as pool:
        in_full = names if options.action is Action.CHECK else [target]
        agents = list(pool.map(lambda name: _inspect_agent(name, settings, folder, name in in_full), names))
    options = options._replace(target=target, scope=_scope(options, agents, settings))
    checks += catch_errors("checks", lambda: check_sandbox(settings, workspace), Grade.WARNING)
    checks += catch_errors(
        "handoff-skill", lambda: shared_skill(settings, options.scope is Scope.PROJECT), Grade.WARNING
    )
    for agent in agents:
        found = [*agent.checks, *_host_diagnostics(agent, options, _own_source(agents), agent.name in in_full)]
        checks += _assign_to_agent(agent.name, found, options)
    if options.scope is not Scope.PROJECT:
        checks += catch_errors("command", lambda: command_on_path(in_host=options.host in HOSTS), Grade.WARNING)
    recent = _recent(workspace, in_full, options)
    if workspace:
        recent += catch_errors("push-gate", lambda: history.push_gate(workspace), Grade.WARNING)
    recent += catch_errors("notify", history.last_notification, Grade.WARNING)
    if options.action is Action.CHECK:
        recent += catch_errors("adapter", lambda: adapter_diagnostics(settings, workspace), Grade.WARNING)
    return Inspection(options, [_with_remedy(check, options) for check in checks], recent)


def _workspace(options: SetupOptions) -> tuple[Workspace | None, Diagnostic]:
    try:
        workspace = find_workspace(options.folder)
    except BridgeError as error:
        if options.scope is Scope.PROJECT:
            raise
        return None, warning("workspace", error.cause, error.remedy)
    return workspace, ok("workspace", str(workspace.root))


def _settings(workspace: Workspace | None) -> tuple[Settings | None, list[Diagnostic]]:
    if sys.version_info < (3, 11) and not packages.available("core"):  # reading TOML would install them
        return None, [warning("settings", "These and the agents were not checked", "Install the packages first.")]
    try:
        settings = load_settings(workspace.root if workspace else None)
    except BridgeError as error:
        return None, [Diagnostic("settings", Grade.FAULT, error.cause, error.remedy)]
    warnings = [warning("settings", text, f"Correct {PROJECT_FILE}.") for text in settings.warnings]
    return settings, warnings or [ok("settings", "`bridgectl config` lists them")]


def _inspect_agent(name: str, settings: Settings, folder: Path, in_full: bool) -> _InspectedAgent:
    agent = _InspectedAgent(name)

    def program() -> Iterator[Diagnostic]:
        agent.launch = launch_of(name, settings, folder)
        if in_full:
            yield from peer.peer_diagnostics(name, agent.launch) if agent.launch else [peer.missing(name)]

    def plugin() -> list[Diagnostic]:
        agent.plugin = HOSTS[name].host.installer.plugin(agent.launch) if agent.launch and name in HOSTS else None
        return []

    agent.checks += catch_errors("program", program)
    agent.checks += catch_errors("plugin", plugin, Grade.WARNING)
    return agent


def _scope(options: SetupOptions, agents: list[_InspectedAgent], settings: Settings) -> Scope:
    may_write = options.may_write_project and not settings.read_only
    if options.scope is Scope.PROJECT and options.step_actions and not may_write:
        raise BridgeError("bridge may not write this project", "Use scope=user.")
    if options.scope is not Scope.AUTO:
        return options.scope
    in_project = any(agent.plugin and agent.plugin.installed and agent.plugin.installed.in_project for agent in agents)
    return Scope.PROJECT if in_project and may_write and options.workspace else Scope.USER


def _own_source(agents: list[_InspectedAgent]) -> str | None:
    """The source from which this copy of bridge can be installed in another host.

    A host deletes its copy of a plugin at an upgrade, so the marketplace that the copy came from is preferred.
    """
    plugins = [agent.plugin for agent in agents if agent.plugin and not is_missing_folder(agent.plugin.source)]
    sources = [p.source for p in plugins if PLUGIN is None or (p.installed and p.installed.root.resolve() == PLUGIN)]
    return next(filter(None, sources), str(PLUGIN) if PLUGIN else None)


def _host_diagnostics(
    agent: _InspectedAgent, options: SetupOptions, source: str | None, in_full: bool
) -> Iterator[Diagnostic]:
    if agent.launch is None or agent.plugin is None:
        return
    host = host_checks.HostInstallation(agent.name, agent.launch, agent.plugin, source, options.scope is Scope.PROJECT)
    if in_full:
        yield from catch_errors("plugin", lambda: host_checks.plugin_diagnostics(host), Grade.WARNING)
    root = host_checks.plugin_root(host, options.target == agent.name) or (
        PLUGIN if options.host == agent.name else None
    )
    project = Path(options.workspace) if options.workspace else None
    if root and (rules := host.adapter.allow_rules):
        yield from catch_errors("prompts", lambda: host_checks.prompts(host, rules, root, project), Grade.WARNING)


def _assign_to_agent(agent: str, checks: Iterable[Diagnostic], options: SetupOptions) -> list[Diagnostic]:
    """Sets `agent` on each diagnostic. A fault of an agent other than the target becomes a warning."""
    worst = Grade.FAULT if agent == options.target else Grade.WARNING
    return [c._replace(agent=agent, grade=worst if c.grade is Grade.FAULT else c.grade) for c in checks]


def _with_remedy(check: Diagnostic, options: SetupOptions) -> Diagnostic:
    if check.step is None:
        return check
    # A run for any target fixes a host's allow rules. An agent's other problems need a run with it as the target.
    target = options.target if check.name in ("prompts", "old-rules") else check.agent or options.target
    scope = " scope=project" if options.scope is Scope.PROJECT else ""
    return check._replace(remedy=f"Run `bridgectl setup action={check.step.action} target={target}{scope}`.")


def _recent(workspace: Workspace | None, agents: Iterable[str], options: SetupOptions) -> list[Diagnostic]:
    checks: list[Diagnostic] = []
    if workspace and options.action is Action.CHECK and packages.available("core"):
        checks += catch_errors("sessions", lambda: history.saved_sessions(workspace), Grade.WARNING)
    for agent in agents:
        checks += _assign_to_agent(
            agent, catch_errors("recent", partial(history.recent_activity, agent), Grade.WARNING), options
        )
    return checks
