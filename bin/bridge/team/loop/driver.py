"""The detached process that takes a loop from job to job. It keeps nothing in memory that a successor would need."""

import math
import os
from pathlib import Path

from bridge.agents.faults import Fault
from bridge.jobs.intake.submit import submit
from bridge.jobs.run.notice import tell_of_end
from bridge.jobs.tracking import cancel, wait_for
from bridge.store.database import transaction
from bridge.store.jobs import Job
from bridge.store.team.loops import DRIVEN, Loop, LoopState, get_loop, update_loop
from bridge.system.errors import BridgeError, explain
from bridge.team.loop.decision import Ending, Reason, decide
from bridge.team.loop.history import History, LoopStep, complete_history_of
from bridge.team.loop.requests import request_for
from bridge.team.loop.terms import terms_of
from bridge.workspace.settings import load_settings

CANCELLED = Ending(Reason.CANCELLED, "The loop was cancelled. What it has written is still there.")


def drive(loop_id: str) -> None:
    try:
        ending = _run(loop_id)
    except (BridgeError, OSError) as problem:
        error = explain(problem)
        ending = Ending(Reason.FAULT, f"{error.cause}.", Fault.WORKSPACE_UNUSABLE.value, error.remedy)
    if ending:
        _end(loop_id, ending)


def _run(loop_id: str) -> Ending | None:
    """None when the loop is paused."""
    update_loop(loop_id, only_from=DRIVEN, pid=os.getpid())
    while (loop := get_loop(loop_id)).is_driven:
        history = complete_history_of(loop)
        if not history.steps[-1].job.is_over:
            _await_last_job(loop, history)
            continue
        if loop.state is LoopState.CANCEL_REQUESTED:
            return CANCELLED
        move = decide(terms_of(loop), history, loop.excused == len(history.steps))
        if isinstance(move, Ending):
            return move
        if update_loop(loop.id, only_from=(LoopState.PAUSE_REQUESTED,), state=LoopState.PAUSED, pid=None):
            break
        submit(request_for(move, loop, history, load_settings(Path(loop.project))))
        update_loop(loop.id, steps=len(history.steps) + 1)
    return None


def _await_last_job(loop: Loop, history: History) -> None:
    """Waits for the last job, and cancels it with the loop or at the cap on time."""
    *earlier, last = history.steps
    left = (terms_of(loop).max_seconds or math.inf) - History(earlier).seconds

    def must_stop(job: Job) -> bool:
        return LoopStep(job, None).seconds >= left or get_loop(loop.id).state is LoopState.CANCEL_REQUESTED

    cancel(wait_for(last.job, None, must_stop))


def _end(loop_id: str, ending: Ending) -> None:
    with transaction():
        loop = get_loop(loop_id)
        if ending.reason is Reason.PASSED:
            state = LoopState.DONE
        elif loop.state is LoopState.CANCEL_REQUESTED:
            state, ending = LoopState.CANCELLED, CANCELLED
        else:
            state = LoopState.STOPPED
        update_loop(loop_id, only_from=DRIVEN, state=state, ending=ending._asdict(), pid=None, listener=None)
    if loop.listener:
        tell_of_end(loop.listener, f"Loop {loop_id}", state.value, "bridge_loop", load_settings(), Path(loop.project))
