"""The detached process that takes a loop from job to job. It keeps nothing in memory that a successor would need."""

import math
import os
from collections.abc import Callable
from pathlib import Path

from bridge.agents.faults import Fault
from bridge.jobs.intake.submit import submit
from bridge.jobs.run.notice import tell_of_end
from bridge.jobs.tracking import cancel, wait_for
from bridge.store.database import transaction
from bridge.store.jobs import Job
from bridge.store.team.loops import DRIVEN, Loop, LoopState, get_loop, update_loop
from bridge.system.errors import BridgeError, explain
from bridge.team.loop.announcing import announce
from bridge.team.loop.decision import Ending, Reason, decide
from bridge.team.loop.history import History, LoopStep, complete_history_of
from bridge.team.loop.requests import request_for
from bridge.team.loop.terms import terms_of
from bridge.workspace.settings import load_settings

CANCELLED = Ending(Reason.CANCELLED, "The loop was cancelled. What it has written is still there.")
_STATES = {
    **dict.fromkeys((Reason.PASSED, Reason.ANSWERED, Reason.PUSHED), LoopState.DONE),
    **dict.fromkeys((Reason.CONFIRM_PLAN, Reason.GO_AHEAD), LoopState.PAUSED),
}


def drive(loop_id: str) -> None:
    drive_with(run_rounds, loop_id)


def drive_with(run: Callable[[str], Ending | None], loop_id: str) -> None:
    """`run` returns None once it has paused the loop."""
    update_loop(loop_id, only_from=DRIVEN, pid=os.getpid())
    try:
        ending = run(loop_id)
    except (BridgeError, OSError) as problem:
        error = explain(problem)
        ending = Ending(Reason.FAULT, f"{error.cause}.", Fault.WORKSPACE_UNUSABLE.value, error.remedy)
    if ending:
        _end(loop_id, ending)


def run_rounds(loop_id: str) -> Ending | None:
    while (loop := get_loop(loop_id)).is_driven:
        history = complete_history_of(loop)
        if history.steps and not history.steps[-1].job.is_over:
            _await_last_job(loop, history)
            continue
        if loop.state is LoopState.CANCEL_REQUESTED:
            return CANCELLED
        move = decide(terms_of(loop), history, loop.excused == len(history.steps))
        if isinstance(move, Ending):
            return move
        if pauses(loop_id):
            break
        submit(request_for(move, loop, history, load_settings(Path(loop.project))))
        update_loop(loop.id, steps=len(history.steps) + 1)
    return None


def pauses(loop_id: str) -> bool:
    """Carries out a pause that was asked for."""
    return update_loop(loop_id, only_from=(LoopState.PAUSE_REQUESTED,), state=LoopState.PAUSED, pid=None)


def await_job(loop_id: str, job: Job, seconds: float = math.inf) -> Job:
    """Cancels it with the loop, or when it has run for that long."""

    def must_stop(job: Job) -> bool:
        return LoopStep(job, None).seconds >= seconds or get_loop(loop_id).state is LoopState.CANCEL_REQUESTED

    return cancel(wait_for(job, None, must_stop))


def _await_last_job(loop: Loop, history: History) -> None:
    *earlier, last = history.steps
    await_job(loop.id, last.job, (terms_of(loop).max_seconds or math.inf) - History(earlier).seconds)


def _end(loop_id: str, ending: Ending) -> None:
    with transaction():
        loop, state = get_loop(loop_id), _STATES.get(ending.reason, LoopState.STOPPED)
        if loop.state is LoopState.CANCEL_REQUESTED and state is not LoopState.DONE:
            state, ending = LoopState.CANCELLED, CANCELLED
        update_loop(loop_id, only_from=DRIVEN, state=state, ending=ending._asdict(), pid=None, listener=None)
    if loop.listener:
        tell_of_end(loop.listener, f"Loop {loop_id}", state.value, "bridge_loop", load_settings(), Path(loop.project))
    announce(get_loop(loop_id))
