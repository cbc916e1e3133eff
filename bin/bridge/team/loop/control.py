"""Starts, finds, pauses, resumes, cancels and prunes loops, and never reports one as alive whose driver is gone."""

import shutil
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from bridge.jobs import tracking
from bridge.jobs.intake.order import folders_for
from bridge.jobs.intake.request import Request
from bridge.jobs.intake.submit import submit
from bridge.store.database import new_id, transaction
from bridge.store.jobs import live_jobs
from bridge.store.team import loops as store
from bridge.store.team.loops import DRIVEN, Loop, LoopState, driver_of, get_loop, update_loop
from bridge.system.errors import BridgeError
from bridge.system.folders import private_folder
from bridge.system.locks import lock, wait_until
from bridge.system.process import processes
from bridge.system.process.detach import detach
from bridge.team.loop.amending import amended
from bridge.team.loop.announcing import announce
from bridge.team.loop.decision import Ending, Move, Reason
from bridge.team.loop.driver import CANCELLED
from bridge.team.loop.feasibility import check_feasible
from bridge.team.loop.history import History, complete_history_of
from bridge.team.loop.presets import resolve_roles
from bridge.team.loop.requests import request_for
from bridge.team.loop.terms import Terms, check_terms, terms_of
from bridge.workspace.root import Workspace, find_workspace
from bridge.workspace.settings import load_settings

LISTED = 20
_SETTLE_SECONDS = 2  # a launcher may still hold its lock
_RESUMABLE = (LoopState.PAUSED, LoopState.STALLED, LoopState.STOPPED)


def start_loop(
    terms: Terms,
    workspace: str | None,
    *,
    joins_twin: bool = False,
    before_launch: Callable[[Loop], None] | None = None,
) -> Loop:
    """Returns once the first job and the driver run. With `joins_twin`, a running loop on that task is returned."""
    if joins_twin and (twin := _running_loop_with_task(terms, find_workspace(workspace))):
        return twin
    loop, first = planned_loop(terms, workspace), Move.PLAN if terms.plans else Move.IMPLEMENT
    # Here rather than in the driver, so that a refusal reaches the caller and leaves no loop behind.
    submit(request_for(first, loop, History(), load_settings(Path(loop.project))))
    return launch_loop(loop._replace(steps=1), before_launch)


def planned_loop(terms: Terms, workspace: str | None) -> Loop:
    """A loop with all its terms settled and checked. It is not stored yet."""
    check_terms(terms)
    project, now = find_workspace(workspace), time.time()
    settings = load_settings(project.root)
    subfolder, package, check_folder = folders_for(
        Request("implement", workspace=workspace, check=terms.check), project
    )
    terms = terms._replace(subfolder=subfolder, package=package, check_folder=check_folder)
    # The checks are settled now, since the implementer can edit the file that names them.
    terms = resolve_roles(terms, settings)._replace(check=list(terms.check or settings.checks))
    loop = Loop(new_id(), str(project.root), LoopState.RUNNING, terms.to_json(), now, now)
    check_feasible(loop)
    return loop


def launch_loop(loop: Loop, before_launch: Callable[[Loop], None] | None = None) -> Loop:
    with _launch_lock(loop):
        store.insert_loop(loop)
        if before_launch:
            before_launch(loop)
        _launch(loop)
    return current(get_loop(loop.id))


def find_loop(reference: str, project: str | None = None) -> Loop:
    return current(store.loop_by_reference(reference, project))


def current(loop: Loop) -> Loop:
    """The loop as it is, or marked as stalled because its driver is gone."""
    driver = driver_of(loop.id)
    if not loop.is_driven or driver.is_alive():
        return loop
    with transaction():
        if not driver.is_alive():  # asked again, since the loop may have been resumed meanwhile
            lost = Ending(Reason.DRIVER_LOST, _why_lost(driver.log_tail()))
            update_loop(loop.id, only_from=DRIVEN, state=LoopState.STALLED, ending=lost._asdict(), pid=None)
        return get_loop(loop.id)


def _why_lost(log_tail: str) -> str:
    if "No module named 'bridge" in log_tail:  # the first release's driver reads its code as it goes
        return "bridge was upgraded while an earlier version drove the loop."
    return f"The loop's driver was killed, or crashed. {log_tail}".strip()


def wait_for_loop(loop: Loop, seconds: float | None, watch: Callable[[Loop], bool | None] = lambda _: None) -> Loop:
    """Until nothing drives the loop any more, the time is up, or `watch` returns True."""
    return wait_until(lambda: current(get_loop(loop.id)), lambda loop: not loop.is_driven or watch(loop), seconds)


def pause_loop(loop: Loop) -> Loop:
    """The job at work is left to finish, so that no edit is cut in half."""
    update_loop(loop.id, only_from=(LoopState.RUNNING,), state=LoopState.PAUSE_REQUESTED)
    return current(get_loop(loop.id))


def resume_loop(loop: Loop, changes: Mapping[str, Any] | None = None) -> Loop:
    """`changes` holds new values for amendable options."""
    _refuse_if_ship(loop)
    return continue_loop(loop, lambda loop: amended(loop, changes or {}), is_plain=not changes)


def approve_plan(loop: Loop, plan_job: str) -> Loop:
    """The caller has had a person approve that job's plan. If there is a newer one by now, the loop waits again."""
    _refuse_if_ship(loop)
    return continue_loop(loop, lambda loop: terms_of(loop)._replace(approved_plan=plan_job))


def continue_loop(loop: Loop, new_terms: Callable[[Loop], Terms], *, is_plain: bool = False) -> Loop:
    """`new_terms` is asked only if the loop can go on, and under a lock. With `is_plain`, one at work is no error."""
    with _launch_lock(loop):
        with transaction():
            if is_plain:
                update_loop(loop.id, only_from=(LoopState.PAUSE_REQUESTED,), state=LoopState.RUNNING)
            loop = get_loop(loop.id)
        name = f"{loop.noun.capitalize()} {loop.id}"
        if loop.state in _RESUMABLE:
            _relaunch(loop, new_terms(loop))
        elif not loop.is_driven:
            raise BridgeError(f"{name} is {loop.state.value}", "Start a new one.", wrong_call=False)
        elif not is_plain:
            raise BridgeError(f"{name} is at work", "Pause it, then resume it with this.", wrong_call=False)
    return current(get_loop(loop.id))


def watch(loop_id: str) -> None:
    """The watchdog: sleeps on the driver's lock, so that the user hears of a driver that was killed."""
    with lock(driver_of(loop_id).life_lock):
        pass
    if (loop := wait_for_loop(get_loop(loop_id), _SETTLE_SECONDS)).state is LoopState.STALLED:
        announce(loop)


def cancel_loop(loop: Loop) -> Loop:
    """Returns once its job's processes are gone. Cancelling a loop that is done or cancelled changes nothing."""
    update_loop(loop.id, only_from=DRIVEN, state=LoopState.CANCEL_REQUESTED)
    wait_for_loop(loop, tracking.CANCEL_SECONDS)
    update_loop(loop.id, only_from=_RESUMABLE, state=LoopState.CANCELLED, ending=CANCELLED._asdict())
    if loop.is_ship:
        processes.stop(loop.id)  # a push outlives a driver that died
    for job in live_jobs():  # and so does a job
        if (job.request_key or "").startswith(store.step_key(loop.id, "")) or (loop.is_ship and job.run_id == loop.id):
            tracking.cancel(job)
    return current(get_loop(loop.id))


def set_listener(loop: Loop, thread: str | None) -> Loop:
    """Names the Codex thread to tell when the loop ends. If the loop that is returned has ended, nobody is told."""
    with transaction():
        loop = get_loop(loop.id)
        store.save_listener(loop.id, thread if loop.is_driven else None)
    return loop


def prune_loops(before: float, project: str | None, dry_run: bool) -> list[str]:
    """Deletes the loops that nothing has driven since then. Their jobs and worktrees are for `prune_jobs` to judge."""
    idle = map(current, store.loops_idle_since(before, project))
    old = [loop.id for loop in idle if not loop.is_driven and loop.state is not LoopState.UNKNOWN]
    for loop_id in () if dry_run else old:
        store.delete_loop(loop_id)
        shutil.rmtree(store.loop_folder(loop_id), ignore_errors=True)
    return old


def _launch_lock(loop: Loop) -> AbstractContextManager[bool]:
    private_folder("loops", loop.id)
    return lock(driver_of(loop.id).launch_lock)


def _launch(loop: Loop) -> None:
    driver_of(loop.id).log.unlink(missing_ok=True)
    entry = "bridge.team.ship.driver:drive" if loop.is_ship else "bridge.team.loop.driver:drive"
    detach(entry, loop.id, driver_of(loop.id), watchdog="bridge.team.loop.control:watch")


def _refuse_if_ship(loop: Loop) -> None:
    """Also refuses a loop that this version cannot read."""
    if terms_of(loop).directive:
        remedy = f"Only a person steers it, with `bridgectl ship resume {loop.id}`."
        raise BridgeError(f"{loop.id} is a ship", remedy, wrong_call=False)


def _relaunch(loop: Loop, terms: Terms) -> None:
    history = complete_history_of(loop)
    check_feasible(loop := loop._replace(terms=terms.to_json()))
    last = history.steps[-1] if history.steps else None
    # Nobody has seen the verdict on a round that finished after its driver had died, so it can still stop the loop.
    is_seen = last and last.job.is_over and (loop.state is LoopState.STOPPED or not last.is_answered)
    excused = len(history.steps) if is_seen else loop.excused
    update_loop(loop.id, only_from=_RESUMABLE, state=LoopState.RUNNING, terms=loop.terms, excused=excused, ending=None)
    _launch(loop)


def _running_loop_with_task(terms: Terms, project: Workspace) -> Loop | None:
    same = (loop for loop in store.recent_loops(str(project.root), LISTED) if loop.terms.get("task") == terms.task)
    return next((loop for loop in map(current, same) if loop.state is LoopState.RUNNING), None)
