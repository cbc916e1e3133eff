"""Takes a ship from its judgement to its push. Each step finds out what is done already, so any may be repeated."""

from contextlib import suppress

from bridge.jobs.changes.worktrees import drop_if_delivered, snapshots_of
from bridge.store.changes import get_worktree
from bridge.store.database import transaction
from bridge.store.jobs import get_document, jobs_in_worktree
from bridge.store.records import Envelope
from bridge.store.team.loops import Loop, LoopState, get_loop
from bridge.store.team.ships import RiskJson, get_progress, note_progress
from bridge.system.errors import BridgeError, explain
from bridge.system.process import processes
from bridge.system.text import listed, one_line
from bridge.team.loop.decision import Ending, Reason
from bridge.team.loop.driver import CANCELLED, drive_with, pauses, run_rounds
from bridge.team.loop.history import History, complete_history_of
from bridge.team.loop.terms import terms_of
from bridge.team.ship import remote
from bridge.team.ship.commit import commit_work, subject_of
from bridge.team.ship.directive import directive_of, is_go_ahead, require_allowed, require_signed
from bridge.team.ship.evidence import evidence_text
from bridge.team.ship.judge import HIGH_RISK, judge
from bridge.team.ship.pull_request import open_pull_request
from bridge.team.ship.review import gate_for, pass_gate, reviews_of
from bridge.team.ship.risk import risks_of_change, risks_of_results, risks_of_worktree
from bridge.workspace.checks.result import Check
from bridge.workspace.committed import scratch_committed
from bridge.workspace.root import Workspace, find_workspace
from bridge.workspace.settings import load_settings


def drive(ship_id: str) -> None:
    drive_with(_run, ship_id)


def _run(ship_id: str) -> Ending | None:
    try:
        return _steps(get_loop(ship_id))
    except (BridgeError, OSError) as problem:
        error = explain(problem)
        return Ending(Reason.FAULT, f"{error.cause}.", remedy=error.remedy)


def _steps(ship: Loop) -> Ending | None:
    workspace = find_workspace(ship.project)
    _require_mandate(ship, workspace)
    if has_pushed(ship, workspace):
        return _finish(ship, workspace)
    if ending := judge(ship):
        return ending
    note_progress(ship.id, step=None)
    ending = run_rounds(ship.id)
    if ending is None or ending.reason is not Reason.PASSED:
        return ending
    note_progress(ship.id, step="committing")
    history = complete_history_of(ship := get_loop(ship.id))
    commit = commit_work(ship, workspace, history)
    if pauses(ship.id):
        return None
    if ending := pass_gate(ship, workspace, history, commit) or _weigh_risk(ship, workspace, history, commit):
        return ending
    return _push(ship, workspace, commit)


def _require_mandate(ship: Loop, workspace: Workspace) -> None:
    require_allowed(load_settings(workspace.root))
    require_signed(ship)
    directive = directive_of(ship)
    if remote.push_url(workspace.git, directive["remote"]) != directive["url"]:
        cause = f"The remote {directive['remote']} no longer has the address that you signed"
        raise BridgeError(cause, "Set it back and resume, or start a new ship.")


def _weigh_risk(ship: Loop, workspace: Workspace, history: History, commit: str) -> Ending | None:
    """None if the commit may go."""
    terms, progress = terms_of(ship), get_progress(ship.id)
    judged: RiskJson = {"rule": "judgement", "detail": one_line(progress.judges_words or "", 300)}
    checks = list(map(Check.from_json, history.writes[-1].envelope["checks"]))
    with scratch_committed(workspace) as scratch:
        risks = [
            *([judged] if progress.judgement == HIGH_RISK else ()),
            *risks_of_change(scratch.objects, str(terms.start_point), commit, terms.check),
            *risks_of_worktree(get_worktree(history.writes[-1].job.worktree_id or "")),
            *risks_of_results(checks, [*reviews_of(ship), _findings_only(history)], gate_for(workspace).threshold),
        ]
    note_progress(ship.id, risks=risks)
    if not risks or is_go_ahead(ship, commit, progress.go_ahead):
        return None
    why = listed([f"{risk['rule']} ({one_line(risk['detail'], 120).rstrip('.')})" for risk in risks], 3)
    remedy = f"Look at `git show {commit[:12]}`, then give the go-ahead with `bridgectl approve {ship.id}`."
    return Ending(Reason.GO_AHEAD, f"Commit {commit[:12]} passed its review, but is high risk: {why}.", remedy=remedy)


def _findings_only(history: History) -> Envelope:
    """Of the loop's last review. What it was not shown, the gate's review may have been."""
    return {**history.steps[-1].envelope, "coverage": None}


def _push(ship: Loop, workspace: Workspace, commit: str) -> Ending | None:
    directive = directive_of(ship)
    name, branch = directive["remote"], directive["branch"]
    note_progress(ship.id, step=f"pushing {branch} to {name}")
    branches = remote.branches_at(workspace, directive["url"])
    if branch in branches.tips or branch == branches.default or not branches.tips:
        cause = f"{branch} would not be a new branch beside others on {name}, so nothing was pushed"
        raise BridgeError(cause, "See what has happened there. bridge never overwrites a branch.")
    _require_mandate(get_loop(ship.id), workspace)
    with transaction():
        if pauses(ship.id):
            return None
        if get_loop(ship.id).state is not LoopState.RUNNING:
            return CANCELLED
        note_progress(ship.id, pushed=None)
    complaint = remote.push(
        workspace, name, commit, branch, ship.id, lambda: get_loop(ship.id).state is LoopState.CANCEL_REQUESTED
    )
    if not has_pushed(ship, workspace):
        cause = f"Nothing was pushed: {complaint or f'git reported no error, but {name} lacks the commit'}"
        raise BridgeError(cause, f"Mend that, and resume. Or push {commit[:12]} yourself, and cancel the ship.")
    return _finish(ship, workspace)


def has_pushed(ship: Loop, workspace: Workspace) -> bool:
    """Once a push has begun, only the remote can say."""
    progress, directive = get_progress(ship.id), directive_of(ship)
    if progress.pushed is None:
        processes.stop(ship.id)  # the push of a driver that was killed
        tip = remote.branches_at(workspace, directive["url"]).tips.get(directive["branch"])
        progress = note_progress(ship.id, pushed=tip == progress.commit)
    return bool(progress.pushed)


def _finish(ship: Loop, workspace: Workspace) -> Ending:
    directive, progress, history = directive_of(ship), get_progress(ship.id), complete_history_of(ship)
    said = f"Commit {str(progress.commit)[:12]} is on {directive['remote']}, as the branch {directive['branch']}."
    if (target := directive["pull_request"]) and not progress.pull_request:
        note_progress(ship.id, step="opening the pull request")
        text = evidence_text(ship, workspace.git, history, progress, reviews_of(ship))
        try:
            url = open_pull_request(workspace, target, subject_of(terms_of(ship).task), text)
        except BridgeError as error:
            raise BridgeError(
                f"{said} Its pull request is missing. {error.cause}", f"{error.remedy} Then resume."
            ) from None
        progress = note_progress(ship.id, pull_request=url)
    with suppress(BridgeError, OSError):  # `discard` can still remove it
        _drop_worktree(workspace, history)
    note_progress(ship.id, step="pushed")
    return Ending(Reason.PUSHED, f"{said} {progress.pull_request or ''}".strip())


def _drop_worktree(workspace: Workspace, history: History) -> None:
    """Unless somebody has worked there since the commit."""
    last = history.writes[-1].job
    worktree = get_worktree(last.worktree_id or "")
    is_idle = all(job.is_over for job in jobs_in_worktree(worktree.id))
    if is_idle and snapshots_of(worktree).take() == get_document(last.id, "after"):
        drop_if_delivered(worktree, workspace)
