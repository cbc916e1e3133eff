"""Chooses how checks are confined on this machine, and turns a check into the command that runs it that way."""

import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from bridge.agents.programs import locate
from bridge.agents.registry import BUILT_IN
from bridge.agents.turn import CommandSandbox, Launch
from bridge.system.folders import private_folder
from bridge.system.programs import capture, find_program, shell_command, why_failed
from bridge.system.sandbox.bubblewrap import Bubblewrap, Mount, NoBubblewrap, find_bubblewrap
from bridge.system.sandbox.remedy import sandbox_remedy
from bridge.system.settings import Settings, user_file
from bridge.system.text import sentence
from bridge.workspace.checks.command import Command
from bridge.workspace.checks.environment import check_variables, moved_caches
from bridge.workspace.checks.lending import links, mount_points
from bridge.workspace.checks.mounts import TEMPORARY, Layout, cache_folders
from bridge.workspace.checks.stage import Stage
from bridge.workspace.root import credential_places

_NO_INSTALL = {"UV_NO_SYNC": "1"}  # uv would install the project anew into an environment that is only linked


class NoChecks(NamedTuple):
    """Why checks cannot run."""

    reason: str
    remedy: str


class AgentSandbox(NamedTuple):
    title: str
    program: str
    adapter: CommandSandbox

    def problem(self, env: dict[str, str]) -> str | None:
        with tempfile.TemporaryDirectory(dir=private_folder("checks"), ignore_cleanup_errors=True) as name:
            launch, denied = Launch(self.program, env, Path(name)), Path(name, "denied")
            denied.mkdir()  # every check is denied the user's keys, and on Windows a sandbox may refuse just that
            argv, env = self.adapter.confined(launch, Path(name), [], [denied], shell_command("exit 0"))
            return why_failed(capture(argv, env=env, cwd=Path(name)))


class Sandbox(NamedTuple):
    env: dict[str, str]
    writable: Sequence[Path] = ()
    bubblewrap: Bubblewrap | None = None  # also where checks are not confined, to mount a worktree over the checkout
    lent_by: AgentSandbox | None = None  # where there is no bubblewrap
    why_open: str | None = None  # why checks are not confined

    @property
    def is_confined(self) -> bool:
        return self.why_open is None

    @property
    def has_overlays(self) -> bool:
        return bool(self.bubblewrap and self.bubblewrap.has_overlays)

    def root_of(self, stage: Stage) -> Path:
        """Where a command finds the files under test. What is installed in a folder names the place where it was."""
        if not self.bubblewrap:
            return stage.files
        sources = (*stage.borrowed.values(), *stage.copied.values())
        from_checkout = any(source.is_relative_to(stage.checkout) for source in sources)
        # With no sandbox, a service such as Docker may be handed the path, and would find the real checkout there.
        return stage.checkout if from_checkout and self.is_confined else stage.workspace.root

    @contextmanager
    def prepared(self, stage: Stage, line: str, hidden: Sequence[Path] = ()) -> Iterator[tuple[Command, list[Mount]]]:
        """The command for one check, and the mounts that it gets. It can run until the block ends."""
        with tempfile.TemporaryDirectory(dir=private_folder("checks"), ignore_cleanup_errors=True) as name:
            staging, folder, argv = Path(name).resolve(), stage.files / stage.folder, shell_command(line)
            if self.bubblewrap and (self.is_confined or not stage.is_checkout):
                layout, env = Layout(stage, staging, self.has_overlays), self._env_in_bubblewrap(stage)
                with links(stage, self.root_of(stage), layout.links_to) if layout.links_to else mount_points(stage):
                    mounts = layout.confined(env, self.writable, hidden) if self.is_confined else layout.project()
                    start = self.root_of(stage) / stage.folder
                    argv = self.bubblewrap.command(mounts, start, argv, confined=self.is_confined)
                    yield Command(argv, env, folder), mounts
                return
            env = self.env | (_NO_INSTALL if stage.borrowed else {})
            if self.lent_by:
                (staging / "caches").mkdir()
                launch = Launch(self.lent_by.program, env | moved_caches(staging / "caches", overlaid=False), folder)
                writable = [stage.files / stage.writable, staging / "caches", *self.writable]
                denied = [path for path in (*credential_places(), *hidden) if path.exists()]
                argv, env = self.lent_by.adapter.confined(launch, staging, writable, denied, argv)
            with links(stage, stage.files, stage.borrowed):
                yield Command(argv, env, folder), []

    def _env_in_bubblewrap(self, stage: Stage) -> dict[str, str]:
        env = self.env | (_NO_INSTALL if stage.borrowed and not self.has_overlays else {})
        if self.is_confined:
            env |= moved_caches(TEMPORARY / "caches", overlaid=self.has_overlays) | {"TMPDIR": str(TEMPORARY)}
        return env


def find_sandbox(settings: Settings, project: Path | None, *, full_access: bool = False) -> Sandbox | NoChecks:
    """A sandbox counts once it has been seen to start."""
    agents = list(_agent_sandboxes(settings))
    programs = [find_program("bwrap"), *(agent.adapter.bundled_bubblewrap(agent.program) for agent in agents)]
    usable = list(filter(None, programs)) if sys.platform == "linux" else []
    found = find_bubblewrap(usable, [*cache_folders(), *filter(None, [project])])
    bubblewrap = found if isinstance(found, Bubblewrap) else None
    unconfined = Sandbox(check_variables(settings.check_env, confined=False), bubblewrap=bubblewrap)
    if not settings.check_sandbox:
        return unconfined._replace(why_open="check_sandbox is false")
    if full_access and settings.allow_unsandboxed_checks:
        return unconfined._replace(why_open="the peer had full access, and allow_unsandboxed_checks is set")
    writable = [Path(os.path.realpath(os.path.expanduser(path))) for path in settings.check_writable]
    confined = Sandbox(check_variables(settings.check_env, confined=True), writable, bubblewrap)
    if not isinstance(found, NoBubblewrap):
        return confined
    problems = []
    for agent in agents:
        if (problem := agent.problem(confined.env)) is None:
            return confined._replace(lent_by=agent)
        problems.append(f"{agent.title}'s sandbox does not start ({problem})")
    missing = _no_sandbox(found, problems)
    return unconfined._replace(why_open=missing.reason) if settings.allow_unsandboxed_checks else missing


def _agent_sandboxes(settings: Settings) -> Iterator[AgentSandbox]:
    for name, agent in BUILT_IN.items():
        if agent.load_sandbox and (program := locate(name, settings)):
            yield AgentSandbox(agent.facts.title, program, agent.load_sandbox())


def _no_sandbox(found: NoBubblewrap, problems: Sequence[str]) -> NoChecks:
    way_out = f"or set check_sandbox = false in {user_file()}"
    if sys.platform == "linux":
        return NoChecks(found.reason, sentence(f"{sandbox_remedy()}, {way_out}"))
    if problems:
        return NoChecks(problems[0], f"Mend what it names, {way_out}.")
    titles = " or ".join(agent.facts.title for agent in BUILT_IN.values() if agent.load_sandbox)
    return NoChecks(f"on this system checks need the sandbox of {titles}", f"Install {titles}, {way_out}.")
