"""Chooses how checks are confined on this machine, and turns a check into the command that runs it that way."""

import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from bridge.agents.codex.sandbox import bundled_bubblewrap, for_tests
from bridge.agents.programs import locate
from bridge.system.folders import private_folder
from bridge.system.programs import capture, find_program, shell_command
from bridge.system.sandbox.bubblewrap import Bubblewrap, Mount, NoBubblewrap, find_bubblewrap
from bridge.system.settings import Settings, user_file
from bridge.system.text import one_line
from bridge.workspace.checks.command import Command
from bridge.workspace.checks.environment import check_variables, moved_caches
from bridge.workspace.checks.lending import import_path, lent
from bridge.workspace.checks.mounts import TEMPORARY, Layout, cache_folders
from bridge.workspace.checks.stage import Stage
from bridge.workspace.root import credential_places

_NO_INSTALL = {"UV_NO_SYNC": "1"}  # uv would install the project anew into an environment that is only linked


class NoChecks(NamedTuple):
    """Why checks cannot run."""

    reason: str
    remedy: str


class Sandbox(NamedTuple):
    env: dict[str, str]
    writable: Sequence[Path] = ()
    bubblewrap: Bubblewrap | None = None  # also where checks are not confined, to mount a worktree over the checkout
    codex: str | None = None  # its sandbox serves where there is no bubblewrap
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
        from_checkout = any(source.is_relative_to(stage.checkout) for source in stage.borrowed.values())
        # With no sandbox, a service such as Docker may be handed the path, and would find the real checkout there.
        return stage.checkout if from_checkout and self.is_confined else stage.workspace.root

    @contextmanager
    def prepared(self, stage: Stage, line: str, hidden: Sequence[Path] = ()) -> Iterator[tuple[Command, list[Mount]]]:
        """The command for one check, and the mounts that it gets. It can run until the block ends."""
        with tempfile.TemporaryDirectory(dir=private_folder("checks"), ignore_cleanup_errors=True) as name:
            staging, folder, argv = Path(name).resolve(), stage.files / stage.folder, shell_command(line)
            if self.bubblewrap and (self.is_confined or not stage.is_checkout):
                layout, env = Layout(stage, staging, self.has_overlays), self._env_in_bubblewrap(stage)
                with lent(stage, layout.links_to):
                    mounts = layout.confined(env, self.writable, hidden) if self.is_confined else layout.project()
                    start = self.root_of(stage) / stage.folder
                    argv = self.bubblewrap.command(mounts, start, argv, confined=self.is_confined)
                    yield Command(argv, env, folder), mounts
                return
            env = self._env_without_mounts(stage)
            if self.codex:
                (staging / "caches").mkdir()
                (staging / "codex").mkdir()  # an empty home, so that none of the user's permissive settings applies
                env |= moved_caches(staging / "caches", overlaid=False) | {"CODEX_HOME": str(staging / "codex")}
                writable = [stage.files / stage.writable, staging / "caches", *self.writable]
                denied = [*credential_places(), *hidden]
                argv = for_tests(self.codex, folder, writable, [path for path in denied if path.exists()], argv)
            with lent(stage, dict(stage.borrowed)):
                yield Command(argv, env, folder), []

    def _env_in_bubblewrap(self, stage: Stage) -> dict[str, str]:
        env = self.env | (_NO_INSTALL if stage.borrowed and not self.has_overlays else {})
        if self.is_confined:
            env |= moved_caches(TEMPORARY / "caches", overlaid=self.has_overlays) | {"TMPDIR": str(TEMPORARY)}
        return env

    def _env_without_mounts(self, stage: Stage) -> dict[str, str]:
        env = self.env | (_NO_INSTALL if stage.borrowed else {})
        if folders := import_path(stage):
            env["PYTHONPATH"] = os.pathsep.join(filter(None, [*folders, env.get("PYTHONPATH")]))
        return env


def find_sandbox(settings: Settings, project: Path | None, *, full_access: bool = False) -> Sandbox | NoChecks:
    """A sandbox counts once it has been seen to start."""
    codex = locate("codex", settings)
    programs = [find_program("bwrap"), codex and bundled_bubblewrap(codex)] if sys.platform == "linux" else []
    found = find_bubblewrap(list(filter(None, programs)), [*cache_folders(), *filter(None, [project])])
    bubblewrap = found if isinstance(found, Bubblewrap) else None
    unconfined = Sandbox(check_variables(settings["check_env"], confined=False), bubblewrap=bubblewrap)
    if not settings["check_sandbox"]:
        return unconfined._replace(why_open="check_sandbox is false")
    if full_access and settings["allow_unsandboxed_checks"]:
        return unconfined._replace(why_open="the peer had full access, and allow_unsandboxed_checks is set")
    writable = [Path(os.path.realpath(os.path.expanduser(path))) for path in settings["check_writable"]]
    confined = Sandbox(check_variables(settings["check_env"], confined=True), writable, bubblewrap)
    if not isinstance(found, NoBubblewrap):
        return confined
    missing = _without_bubblewrap(found, codex and _codex_problem(confined._replace(codex=codex)), bool(codex))
    if missing is None:
        return confined._replace(codex=codex)
    return unconfined._replace(why_open=missing.reason) if settings["allow_unsandboxed_checks"] else missing


def _codex_problem(sandbox: Sandbox) -> str | None:
    assert sandbox.codex
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        argv = for_tests(sandbox.codex, Path(name), [], [], shell_command("exit 0"))
        probe = capture(argv, env=sandbox.env | {"CODEX_HOME": name}, cwd=Path(name))
    return one_line(probe.stderr, 300) or f"exit code {probe.returncode}" if probe.returncode else None


def _without_bubblewrap(found: NoBubblewrap, problem: str | None, has_codex: bool) -> NoChecks | None:
    if has_codex and not problem:
        return None
    way_out = f"or set check_sandbox = false in {user_file()}."
    if sys.platform == "linux":
        return NoChecks(found.reason, f"Install bubblewrap and allow unprivileged user namespaces, {way_out}")
    if has_codex:
        return NoChecks(f"Codex's sandbox does not start ({problem})", f"Mend what Codex names, {way_out}")
    return NoChecks(
        "on this system checks run in Codex's sandbox, and it is not installed", f"Install Codex, {way_out}"
    )
