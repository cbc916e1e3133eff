"""Finds all that bridge put on this machine, and removes it. One part that fails does not stop the others."""

import math
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bridge.agents.installation import Operation
from bridge.agents.registry import HOSTS, title
from bridge.jobs.tracking import current
from bridge.setup.removal import elsewhere, own_folders
from bridge.setup.removal.items import Failed, LeftInPlace, Trace
from bridge.store.jobs import live_jobs
from bridge.store.projects import row_counts
from bridge.store.team.loops import loops_idle_since
from bridge.system.errors import BridgeError, explain
from bridge.system.folders import PLUGIN
from bridge.system.host import inherited_depth
from bridge.system.own_files import keep_in_memory
from bridge.system.programs import shell_line
from bridge.system.settings import Settings
from bridge.team.loop import control
from bridge.workspace.root import optional_workspace
from bridge.workspace.settings import load_settings, with_defaults


class Removal(NamedTuple):
    operations: list[Operation]
    kept: list[LeftInPlace]
    failed: list[Failed]


def plan_removal(with_records: bool) -> Removal:
    """Changes nothing."""
    if inherited_depth():
        raise BridgeError("This is delegated work", "Run `bridgectl uninstall` in your own terminal.")
    traces = list(_traces(with_records))
    return Removal(
        [trace for trace in traces if isinstance(trace, Operation)],
        [trace for trace in traces if isinstance(trace, LeftInPlace)],
        [trace for trace in traces if isinstance(trace, Failed)],
    )


def carry_out(plan: Removal) -> Removal:
    """Returns what was done."""
    require_idle()
    keep_in_memory()  # a host deletes its copy of the plugin, which may be the one that is running
    done, failed = [], list(plan.failed)
    for operation in plan.operations:
        try:
            operation.perform()
            done.append(operation)
        except (BridgeError, OSError) as error:
            failed.append(Failed(operation.shown, str(explain(error))))
    return Removal(done, plan.kept, failed)


def require_idle() -> None:
    try:
        jobs = [job for job in map(current, live_jobs()) if not job.is_over]
        loops = [loop for loop in map(control.current, loops_idle_since(math.inf, None)) if loop.is_driven]
    except BridgeError:  # the plan names a database that cannot be read
        return
    if loops or jobs:
        what, stopping = (f"Loop {loops[0].id}", "loop cancel") if loops else (f"Job {jobs[0].id}", "cancel")
        remedy = f"Wait for it, or run `bridgectl {stopping} {(loops or jobs)[0].id}`."
        raise BridgeError(f"{what} is at work, so nothing was removed", remedy, wrong_call=False)


def last_step() -> str | None:
    """How to remove the code itself, which only the program that installed it should do."""
    if PLUGIN:
        return f"{PLUGIN} is no longer needed." if PLUGIN.exists() else None
    tools = {"uv-receipt.toml": "uv tool", "pipx_metadata.json": "pipx"}
    marked = (tool for name, tool in tools.items() if Path(sys.prefix, name).exists())
    tool = next(marked, shell_line([sys.executable, "-m", "pip"]))
    return f"To remove the command itself, run `{tool} uninstall bridgectl`."


def _traces(with_records: bool) -> Iterator[Trace]:
    """In the order of removal. The packages come last, since this process may still import from them."""
    settings = _settings()
    try:
        projects, is_readable = sorted(row_counts()), True
    except BridgeError as error:
        projects, is_readable = [], False
        yield Failed("the hooks and allow rules of other projects, and the records", str(error))
    here = optional_workspace(None)  # a project that was moved has its hook, but no record under its new name
    folders = sorted({*projects, *([str(here.root)] if here else [])})
    yield from _searched("the push gate's hooks", partial(elsewhere.push_hooks, folders))
    if is_readable:
        yield from _searched("the gates", elsewhere.gates)
    for host in HOSTS:
        yield from _searched(f"the hook in {title(host)}", partial(elsewhere.turn_hook, host))
        for folder in (None, *map(Path, folders)):
            yield from _searched("allow rules", partial(elsewhere.allow_rules, host, folder))
        yield from _searched(f"the plugin in {title(host)}", partial(elsewhere.plugin, host, settings))
    yield from _searched("the skill and the command", elsewhere.in_home)
    for project in projects:
        yield from _searched(f"the worktrees of {project}", partial(own_folders.worktrees, project))
    yield from own_folders.other_files()
    if is_readable:
        yield from _searched("the records", partial(own_folders.records, with_records))
    yield from own_folders.packages()


def _searched(what: str, search: Callable[[], Iterable[Trace]]) -> Iterator[Trace]:
    try:
        yield from search()
    except (BridgeError, OSError) as error:
        yield Failed(what, str(explain(error)))


def _settings() -> Settings:
    """Only the agents' places are needed, so a broken settings file does not stand in the way."""
    try:
        return load_settings()
    except BridgeError:
        return with_defaults({}, {}, ())
