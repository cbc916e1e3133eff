"""Has a read-only job judge what a ship's task is: a question, ordinary work, or high risk."""

import re

from bridge.jobs.intake.submit import submit
from bridge.jobs.tracking import envelope_of
from bridge.store.jobs import job_with_key
from bridge.store.team.loops import Loop
from bridge.store.team.ships import get_progress, note_progress
from bridge.system.rules import prompt
from bridge.system.text import fenced, one_line
from bridge.system.words import Status, Verb
from bridge.team.loop.decision import Ending, Move, Reason, step_problem
from bridge.team.loop.driver import await_job
from bridge.team.loop.history import LoopStep
from bridge.team.loop.requests import base_request
from bridge.team.loop.terms import terms_of

QUESTION, ORDINARY, HIGH_RISK = "question", "ordinary", "high-risk"
_VERDICT = r"(?is)[\s*`]*(question|ordinary|high[- ]risk)[*`]*:[*`]*\s*(\S.*)"


def judge(ship: Loop) -> Ending | None:
    """None when there is work to do. After an ending, the next call asks anew."""
    progress, terms = get_progress(ship.id), terms_of(ship)
    if progress.judgement is None:
        step = _judging_job(ship, len(progress.judge_jobs) + 1)
        found = re.fullmatch(_VERDICT, step.envelope["verdict"]) if step.job.status == Status.COMPLETE else None
        judgement, words = (found[1].lower().replace(" ", "-"), found[2]) if found else (None, None)
        jobs = [*progress.judge_jobs, step.job.id]
        progress = note_progress(ship.id, judge_jobs=jobs, judgement=judgement, judges_words=words)
        if judgement is None:
            said = f"The task could not be judged, so no work began: {one_line(step.envelope['verdict'], 500)}"
            remedy = "Resume with --note to say more."
            return step_problem(terms, step) or Ending(Reason.UNCLEAR_JUDGEMENT, said, remedy=remedy)
    if progress.judgement == QUESTION:
        return Ending(Reason.ANSWERED, f"That is a question, so nothing was changed or pushed. {progress.judges_words}")
    return None


def _judging_job(ship: Loop, attempt: int) -> LoopStep:
    terms, key = terms_of(ship), f"ship:{ship.id}:judge:{attempt}"
    text = "\n\n".join([terms.task, *(note.text for note in terms.notes)])
    request = base_request(Move.REVIEW, ship)._replace(
        verb=Verb.ADVISE,
        task=prompt("ship-judge", request=fenced("request", text)),
        conversation=key,  # its own, whatever advise.standing_conversation says
        request_key=key,
        title=f"Ship, judge: {one_line(terms.task, 80)}",
    )
    job = job_with_key(ship.project, key) or submit(request)
    note_progress(ship.id, step=f"judging the task: {job.peer}, job {job.id}")
    job = await_job(ship.id, job)
    return LoopStep(job, envelope_of(job))
