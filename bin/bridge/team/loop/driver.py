"""The detached process that takes a loop from job to job. It keeps nothing in memory that a successor would need."""

import os
from dataclasses import asdict
from pathlib import Path

from bridge.agents.codex.peer import tell_thread
from bridge.agents.faults import Fault
from bridge.agents.peers import launch_of
from bridge.jobs.submit import submit
from bridge.jobs.tracking import cancel, wait_for
from bridge.store.database import transaction
from bridge.store.jobs import Job
from bridge.store.loops import DRIVEN, Loop, LoopState, get_loop, update_loop
from bridge.system.errors import BridgeError, explain
from bridge.system.settings import load_settings
from bridge.team.loop.briefs import request_for
from bridge.team.loop.course import Ending, Reason, decide
from bridge.team.loop.history import History, whole_history_of
from bridge.team.loop.terms import Terms

CANCELLED = Ending(Reason.CANCELLED, "The loop was cancelled. What it has written is still there.")
LOOK_SECONDS = 0.5


def drive(loop_id: str) -> None:
    update_loop(loop_id, only_from=DRIVEN, pid=os.getpid())
    try:
        while (loop := get_loop(loop_id)).is_driven:
            _advance(loop)
    except (BridgeError, OSError) as problem:
        error = explain(problem)
        _end(loop_id, Ending(Reason.FAULT, f"{error.cause}.", Fault.WORKSPACE_UNUSABLE.value, error.remedy))


def _advance(loop: Loop) -> None:
    terms, history = Terms(**loop.terms), whole_history_of(loop)
    if history.steps and not (job := history.steps[-1].job).is_over:
        return _attend(loop, history, job)
    if loop.state is LoopState.CANCEL_REQUESTED:
        return _end(loop.id, CANCELLED)
    move = decide(terms, history, loop.excused == len(history.steps))
    if isinstance(move, Ending):
        return _end(loop.id, move)
    if loop.state is LoopState.PAUSE_REQUESTED:
        return update_loop(loop.id, only_from=(loop.state,), state=LoopState.PAUSED, pid=None)
    submit(request_for(move, loop, history, load_settings(Path(loop.project))))
    return update_loop(loop.id, steps=len(history.steps) + 1)


def _attend(loop: Loop, history: History, job: Job) -> None:
    cap = loop.terms["max_seconds"]
    if loop.state is LoopState.CANCEL_REQUESTED or (cap and history.seconds >= cap):
        cancel(job)
    else:
        wait_for(job, LOOK_SECONDS)


def _end(loop_id: str, ending: Ending) -> None:
    with transaction():
        loop = get_loop(loop_id)
        if ending.reason is Reason.PASSED:
            state = LoopState.DONE
        elif loop.state is LoopState.CANCEL_REQUESTED:
            state, ending = LoopState.CANCELLED, CANCELLED
        else:
            state = LoopState.STOPPED
        update_loop(loop_id, only_from=DRIVEN, state=state, ending=asdict(ending), pid=None, listener=None)
    if loop.listener and (launch := launch_of("codex", load_settings(), Path(loop.project))):
        # Only bridge's own words, since the message arrives in the user's name.
        text = f"[bridge] Loop {loop_id} has ended as {state.value}. Read its result with bridge_loop."
        tell_thread(launch, loop.listener, text)
