"""Looks at everything that a call depends on. It changes nothing of bridge's, and needs no package."""

import hashlib
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bridge.agents.installation import Plugin, is_gone
from bridge.agents.peers import launch_of
from bridge.agents.programs import locate
from bridge.agents.registry import HOSTS, PEERS, other_than
from bridge.agents.turn import Launch
from bridge.jobs.order import default_peer
from bridge.setup import basics, halves, history, peer
from bridge.setup.check_sandbox import check_sandbox
from bridge.setup.checklist import Check, Grade, Step, guarded, ok, warning
from bridge.setup.options import Options
from bridge.setup.shared_skill import shared_skill
from bridge.system import packages
from bridge.system.errors import BridgeError
from bridge.system.folders import PLUGIN
from bridge.system.settings import PROJECT_FILE, Settings, load_settings, user_file
from bridge.workspace.root import Workspace, find_workspace


class Inspection(NamedTuple):
    options: Options  # with the target, scope and workspace that were meant
    checks: list[Check]
    recent: Sequence[Check] = ()  # moves on by itself, so no approval is bound to it

    @property
    def faults(self) -> list[Check]:
        return [check for check in self.checks if check.grade is Grade.FAULT]

    @property
    def payment(self) -> Check | None:
        """What the target said of its login."""
        about = ("login", "billing")
        return next((c for c in self.checks if c.name in about and c.agent == self.options.target), None)

    @property
    def steps(self) -> list[Step]:
        """Those that cannot be taken back come last."""
        steps = [check.step for check in self.checks if check.step and check.step.action in self.options.changes]
        return sorted(steps, key=lambda step: not step.operations.undo)

    @property
    def findings(self) -> list[list[str | None]]:
        """With what is left to do about each, which tells a step half done from one not begun."""
        return [
            [c.agent, c.name, c.grade.value, c.detail, *(o.shown for o in (c.step.operations.do if c.step else ()))]
            for c in self.checks
        ]

    def fingerprints(self) -> dict[str, str | None]:
        """The settings that a plan could write, or that decide what a live call costs."""
        hosts = [agent.host for agent in HOSTS.values()]
        files = [user_file(), *(host.installer.user_file() for host in hosts)]
        if self.options.workspace:
            root = Path(self.options.workspace)
            files.append(root / PROJECT_FILE)
            if self.options.scope == "project":
                files += [host.allow_rules.project_file(root) for host in hosts if host.allow_rules]
        return {str(path): hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None for path in files}


@dataclass
class _Agent:
    name: str
    launch: Launch | None = None
    plugin: Plugin | None = None
    checks: list[Check] = field(default_factory=list)


def inspect(options: Options) -> Inspection:
    checks = [*basics.python(), *basics.git(), *guarded("files", basics.files), *guarded("state", basics.state)]
    workspace, place = _workspace(options)
    checks += filter(None, [place, basics.confinement()])
    options = options._replace(workspace=str(workspace.root) if workspace else None)
    settings, read = _settings(workspace)
    checks += read
    target = options.target
    if target not in PEERS:
        target = default_peer(options.host, settings) if settings else other_than(options.host)
    if settings is None:
        return Inspection(options._replace(target=target), checks)
    folder = workspace.root if workspace else Path.home()
    names = [name for name in PEERS if name in (*HOSTS, target) or locate(name, settings)]  # the others are optional
    with ThreadPoolExecutor() as pool:
        in_full = names if options.action == "check" else [target]
        agents = list(pool.map(lambda name: _look_at(name, settings, folder, name in in_full), names))
    options = options._replace(target=target, scope=_scope(options, agents, settings))
    checks += guarded("checks", lambda: check_sandbox(settings, workspace), Grade.WARNING)
    checks += guarded("handoff-skill", lambda: shared_skill(settings, options.scope == "project"), Grade.WARNING)
    for agent in agents:
        found = [*agent.checks, *_as_host(agent, options, _own_source(agents), agent.name in in_full)]
        checks += _about(agent.name, found, options)
    return Inspection(options, [_with_remedy(check, options) for check in checks], _recent(workspace, in_full, options))


def _workspace(options: Options) -> tuple[Workspace | None, Check]:
    try:
        workspace = find_workspace(options.folder)
    except BridgeError as error:
        if options.scope == "project":
            raise
        return None, warning("workspace", error.cause, error.remedy)
    return workspace, ok("workspace", str(workspace.root))


def _settings(workspace: Workspace | None) -> tuple[Settings | None, list[Check]]:
    if sys.version_info < (3, 11) and not packages.available("core"):  # reading TOML would install them
        return None, [warning("settings", "These and the agents were not checked", "Install the packages first.")]
    try:
        settings = load_settings(workspace.root if workspace else None)
    except BridgeError as error:
        return None, [Check("settings", Grade.FAULT, error.cause, error.remedy)]
    warnings = [warning("settings", text, f"Correct {PROJECT_FILE}.") for text in settings.warnings]
    return settings, warnings or [ok("settings", "`bridgectl config` lists them")]


def _look_at(name: str, settings: Settings, folder: Path, in_full: bool) -> _Agent:
    agent = _Agent(name)

    def program() -> Iterator[Check]:
        agent.launch = launch_of(name, settings, folder)
        if in_full:
            yield from peer.as_peer(name, agent.launch) if agent.launch else [peer.missing(name)]

    def plugin() -> list[Check]:
        agent.plugin = HOSTS[name].host.installer.plugin(agent.launch) if agent.launch and name in HOSTS else None
        return []

    agent.checks += guarded("program", program)
    agent.checks += guarded("plugin", plugin, Grade.WARNING)
    return agent


def _scope(options: Options, agents: list[_Agent], settings: Settings) -> str:
    may_write = options.may_write_project and not settings["read_only"]
    if options.scope == "project" and options.changes and not may_write:
        raise BridgeError("bridge may not write this project", "Use scope=user.")
    if options.scope != "auto":
        return options.scope
    in_project = any(agent.plugin and agent.plugin.half and agent.plugin.half.in_project for agent in agents)
    return "project" if in_project and may_write and options.workspace else "user"


def _own_source(agents: list[_Agent]) -> str | None:
    """An agent deletes its copy of a plugin at an upgrade, so the place where it got that copy comes first."""
    plugins = [agent.plugin for agent in agents if agent.plugin and not is_gone(agent.plugin.source)]
    sources = [p.source for p in plugins if PLUGIN is None or (p.half and p.half.root.resolve() == PLUGIN)]
    return next(filter(None, sources), str(PLUGIN) if PLUGIN else None)


def _as_host(agent: _Agent, options: Options, source: str | None, in_full: bool) -> Iterator[Check]:
    if agent.launch is None or agent.plugin is None:
        return
    host = halves.Installation(agent.name, agent.launch, agent.plugin, source, options.scope == "project")
    if in_full:
        yield from guarded("plugin", lambda: halves.half(host), Grade.WARNING)
    root = halves.plugin_root(host, options.target == agent.name) or (PLUGIN if options.host == agent.name else None)
    project = Path(options.workspace) if options.workspace else None
    if root and (rules := host.parts.allow_rules):
        yield from guarded("prompts", lambda: halves.prompts(host, rules, root, project), Grade.WARNING)


def _about(agent: str, checks: Iterable[Check], options: Options) -> list[Check]:
    """What is wrong with the other agent does not keep the target from being ready."""
    worst = Grade.FAULT if agent == options.target else Grade.WARNING
    return [c._replace(agent=agent, grade=worst if c.grade is Grade.FAULT else c.grade) for c in checks]


def _with_remedy(check: Check, options: Options) -> Check:
    if check.step is None:
        return check
    # A host's allow rules belong to any run; all else of an agent's, to the run that prepares it.
    target = options.target if check.name in ("prompts", "old-rules") else check.agent or options.target
    scope = " scope=project" if options.scope == "project" else ""
    return check._replace(remedy=f"Run `bridgectl setup action={check.step.action} target={target}{scope}`.")


def _recent(workspace: Workspace | None, agents: Iterable[str], options: Options) -> list[Check]:
    checks: list[Check] = []
    if workspace and options.action == "check" and packages.available("core"):
        checks += guarded("sessions", lambda: history.saved_sessions(workspace), Grade.WARNING)
    for agent in agents:
        checks += _about(agent, guarded("recent", partial(history.lately, agent), Grade.WARNING), options)
    return checks
