"""Has a ship's commit pass the push gate, whether or not the user has turned that on for their own pushes."""

from bridge.jobs.intake.request import Request
from bridge.jobs.results.envelope import findings_of
from bridge.jobs.tracking import envelope_of, find_job
from bridge.store.jobs import Job
from bridge.store.records import Envelope
from bridge.store.team.gates import PUSH, Gate
from bridge.store.team.loops import Loop
from bridge.store.team.ships import get_progress, note_progress
from bridge.system.text import listed, one_line
from bridge.system.words import Verb
from bridge.team.feedback import headline
from bridge.team.gate.commits import outgoing, repository_of
from bridge.team.gate.push import Push, push_gate_of
from bridge.team.gate.push_review import review_push
from bridge.team.gate.records import FAILED, PASSED
from bridge.team.gate.switches import THRESHOLD
from bridge.team.loop.decision import Ending, Reason, step_problem
from bridge.team.loop.driver import await_job
from bridge.team.loop.history import History, LoopStep
from bridge.team.loop.terms import Role, terms_of
from bridge.team.ship.commit import authors_of
from bridge.workspace.root import Workspace


def gate_for(workspace: Workspace) -> Gate:
    return push_gate_of(workspace) or Gate(repository_of(workspace), PUSH, THRESHOLD)


def reviews_of(ship: Loop) -> list[Envelope]:
    """Those that have passed its present commit."""
    return [envelope_of(find_job(job_id)) for job_id in get_progress(ship.id).passed_by]


def pass_gate(ship: Loop, workspace: Workspace, history: History, commit: str) -> Ending | None:
    """None once the commit has a signed, passing review."""
    terms, gate, authors = terms_of(ship), gate_for(workspace), authors_of(history)
    base = str(terms.start_point)
    commits = [each._replace(authors=each.authors | authors) for each in outgoing(workspace, commit, [base])]
    asked = Request(Verb.REVIEW, run_id=ship.id, started_by=Role.REVIEWER, takes_over=[history.writes[-1].job.id])
    if all(each.authors != {terms.reviewer} for each in commits):
        asked = asked._replace(peer=terms.reviewer, model=terms.reviewer_model, effort=terms.reviewer_effort)

    def wait(job: Job) -> Job:
        earlier = [job_id for job_id in get_progress(ship.id).review_jobs if job_id != job.id]
        step = f"the push gate's review: {job.peer}, job {job.id}"
        note_progress(ship.id, step=step, review_jobs=[*earlier, job.id])
        return await_job(ship.id, job)

    reviewed = review_push(Push(gate, workspace, commit, commits, commits, base), asked, None, wait)
    if not reviewed.jobs:
        said = f"{commit[:12]} is on a remote already, so the push gate has nothing to review."
        return Ending(Reason.REVIEW_INCOMPLETE, said, remedy="If you pushed it yourself, cancel the ship.")
    if reviewed.outcome == PASSED and not reviewed.unreviewed:
        note_progress(ship.id, passed_by=[job.id for job in reviewed.jobs])
        return None
    step = LoopStep(reviewed.jobs[-1], envelope_of(reviewed.jobs[-1]))
    if reviewed.outcome == FAILED:
        points = [one_line(headline(each), 150) for each in findings_of(step.envelope) if each.reaches(gate.threshold)]
        remedy = "Resume to send that back to the implementer. If it is wrong, dismiss the finding first."
        return Ending(Reason.REVIEW_FAILED, f"The push gate's review found: {listed(points, 3)}.", remedy=remedy)
    unsigned = Ending(Reason.REVIEW_INCOMPLETE, "The commit has no complete, signed review.")
    return step_problem(terms._replace(threshold=gate.threshold), step) or unsigned
