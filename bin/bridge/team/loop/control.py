"""Starts, finds, pauses, resumes, cancels and prunes loops, and never reports one as alive whose driver is gone."""

import shutil
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from bridge.agents.faults import Failure, Fault
from bridge.agents.peers import launch_of
from bridge.agents.registry import PEERS, facts
from bridge.jobs import tracking
from bridge.jobs.intake.capabilities import check_peer_can
from bridge.jobs.intake.effort import first_effort
from bridge.jobs.intake.order import Order, folders_for, resolve_order
from bridge.jobs.intake.request import Request, check_request, flag
from bridge.jobs.intake.submit import submit
from bridge.jobs.results.envelope import remedy_for
from bridge.store.database import new_id, transaction
from bridge.store.team import loops as store
from bridge.store.team.loops import DRIVEN, Loop, LoopState, driver_of, get_loop, update_loop
from bridge.system.errors import BridgeError
from bridge.system.folders import private_folder
from bridge.system.locks import lock, wait_until
from bridge.system.process.detach import detach
from bridge.system.settings import Settings
from bridge.team.loop.decision import Ending, Move, Reason
from bridge.team.loop.driver import CANCELLED
from bridge.team.loop.history import History, complete_history_of
from bridge.team.loop.presets import resolve_roles
from bridge.team.loop.requests import base_request, request_for
from bridge.team.loop.terms import OPTIONS, Terms, check_terms, terms_of
from bridge.workspace.root import Workspace, find_workspace
from bridge.workspace.settings import load_settings

LISTED = 20
_RESUMABLE = (LoopState.PAUSED, LoopState.STALLED, LoopState.STOPPED)


def start_loop(terms: Terms, workspace: str | None, *, joins_twin: bool = False) -> Loop:
    """Returns once the first job and the driver run. With `joins_twin`, a running loop on that task is returned."""
    check_terms(terms)
    project, now = find_workspace(workspace), time.time()
    if joins_twin and (twin := _running_loop_with_task(terms, project)):
        return twin
    settings = load_settings(project.root)
    subfolder, package, check_folder = folders_for(
        Request("implement", workspace=workspace, check=terms.check), project
    )
    terms = terms._replace(subfolder=subfolder, package=package, check_folder=check_folder)
    # The checks are settled now, since the implementer can edit the file that names them.
    terms = resolve_roles(terms, settings)._replace(check=list(terms.check or settings.checks))
    loop = Loop(new_id(), str(project.root), LoopState.RUNNING, terms.to_json(), now, now, steps=1)
    _check_feasible(loop, project, settings)
    # Here rather than in the driver, so that a refusal reaches the caller and leaves no loop behind.
    submit(request_for(Move.PLAN if terms.plan else Move.IMPLEMENT, loop, History(), settings))
    with _launch_lock(loop):
        store.insert_loop(loop)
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
    terms_of(loop)  # refuses a loop that this version cannot read
    with _launch_lock(loop):
        with transaction():
            if not changes:
                update_loop(loop.id, only_from=(LoopState.PAUSE_REQUESTED,), state=LoopState.RUNNING)
            loop = get_loop(loop.id)
        if loop.state in _RESUMABLE:
            _relaunch(loop._replace(terms=_amended(loop, changes or {}).to_json()))
        elif not loop.is_driven:
            raise BridgeError(f"Loop {loop.id} is {loop.state.value}", "Start a new one.", wrong_call=False)
        elif changes:
            raise BridgeError(f"Loop {loop.id} is at work", "Pause it, then resume it with this.", wrong_call=False)
    return current(get_loop(loop.id))


def cancel_loop(loop: Loop) -> Loop:
    """Returns once its job's processes are gone. Cancelling a loop that is done or cancelled changes nothing."""
    update_loop(loop.id, only_from=DRIVEN, state=LoopState.CANCEL_REQUESTED)
    wait_for_loop(loop, tracking.CANCEL_SECONDS)
    update_loop(loop.id, only_from=_RESUMABLE, state=LoopState.CANCELLED, ending=CANCELLED._asdict())
    for job_id in store.step_job_ids(loop)[-1:]:  # a job outlives a driver that died
        tracking.cancel(tracking.find_job(job_id))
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
    detach("bridge.team.loop.driver:drive", loop.id, driver_of(loop.id))


def _relaunch(loop: Loop) -> None:
    history, project = complete_history_of(loop), find_workspace(loop.project)
    _check_feasible(loop, project, load_settings(project.root))
    last = history.steps[-1]
    # Nobody has seen the verdict on a round that finished after its driver had died, so it can still stop the loop.
    is_seen = last.job.is_over and (loop.state is LoopState.STOPPED or not last.is_answered)
    excused = len(history.steps) if is_seen else loop.excused
    update_loop(loop.id, only_from=_RESUMABLE, state=LoopState.RUNNING, terms=loop.terms, excused=excused, ending=None)
    _launch(loop)


def _amended(loop: Loop, changes: Mapping[str, Any]) -> Terms:
    if fixed := sorted(name for name in changes if name not in OPTIONS or not OPTIONS[name].amendable):
        raise BridgeError(f"{flag(fixed[0])} cannot change once a loop has begun", "Leave it out, or start a new loop.")
    terms = terms_of(loop)._replace(**changes)
    check_terms(terms)
    if terms.reviewer != loop.terms["reviewer"] and "reviewer_model" not in changes:
        return terms._replace(reviewer_model=load_settings(Path(loop.project)).of_agent(str(terms.reviewer)).model)
    return terms


def _running_loop_with_task(terms: Terms, project: Workspace) -> Loop | None:
    same = (loop for loop in store.recent_loops(str(project.root), LISTED) if loop.terms.get("task") == terms.task)
    return next((loop for loop in map(current, same) if loop.state is LoopState.RUNNING), None)


def _check_feasible(loop: Loop, project: Workspace, settings: Settings) -> None:
    """Refuses now what would otherwise stop a later step, after the earlier ones have been paid for."""
    implement, review = base_request(Move.IMPLEMENT, loop), base_request(Move.REVIEW, loop)
    for request in (implement, review):
        check_request(request)
        check_peer_can(request, str(request.peer), settings)
        _check_peer(Order(request, settings, project))
    resolve_order(implement, project, settings)
    if terms_of(loop).prove or terms_of(loop).only_proven:
        from bridge.workspace.checks.sandbox import NoChecks, find_sandbox  # late, for the start-up time of `status`

        if isinstance(missing := find_sandbox(settings, project.root), NoChecks):
            raise BridgeError(f"Proofs cannot run, so nothing ran: {missing.reason}", missing.remedy, wrong_call=False)
    agents = [PEERS[str(request.peer)] for request in (implement, review)]
    if terms_of(loop).max_cost_usd and not any(agent.can.reports_cost for agent in agents):
        cause = f"{agents[0].facts.title} reports no cost, so --max-cost-usd would cap nothing"
        raise BridgeError(cause, "Use --max-tokens.")


def _check_peer(order: Order) -> None:
    peer = order.request.peer or ""
    launch = launch_of(peer, order.settings, order.project.root)
    if launch is None:
        cause = f"{facts(peer).title} is not installed, so nothing ran"
        raise BridgeError(cause, remedy_for(Fault.PEER_MISSING, peer, ""), wrong_call=False)
    effort = first_effort(order, peer, launch, lambda _: None)  # the job itself will say what it could not ask
    if isinstance(effort, Failure):
        raise BridgeError(effort.reason, effort.remedy or "")
