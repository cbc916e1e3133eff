"""Starts a ship, resumes it and approves what it waits for. The caller has had a person confirm each."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from bridge.jobs.results.envelope import findings_of
from bridge.jobs.tracking import envelope_of, find_job
from bridge.store.team.loops import Loop
from bridge.store.team.ships import get_progress, note_progress
from bridge.system.errors import BridgeError
from bridge.team.loop.amending import amended, waits_for
from bridge.team.loop.control import cancel_loop, continue_loop, find_loop, launch_loop
from bridge.team.loop.decision import Reason
from bridge.team.loop.history import history_of
from bridge.team.loop.terms import MOST_ROUNDS, Note, Terms, terms_of
from bridge.team.ship.directive import (
    directive_of,
    refuse_agents,
    require_allowed,
    require_signed,
    sign_go_ahead,
    signed,
)
from bridge.team.ship.driver import has_pushed
from bridge.team.ship.review import gate_for
from bridge.workspace.root import find_workspace
from bridge.workspace.settings import load_settings


def find_ship(reference: str, project: str | None = None) -> Loop:
    directive_of(ship := find_loop(reference, project))
    return ship


def start_ship(planned: Loop, before_launch: Callable[[Loop], None] | None = None) -> Loop:
    return launch_loop(planned._replace(terms=signed(planned.id, terms_of(planned)).to_json()), before_launch)


def resume_ship(ship: Loop, changes: Mapping[str, Any]) -> Loop:
    def new_terms(ship: Loop) -> Terms:
        require_steerable(ship)
        if changes and get_progress(ship.id).pushed is not False:
            raise BridgeError(f"Ship {ship.id} has begun its push", "Resume it with no option, or start a new ship.")
        return signed(ship.id, _with_failed_review(ship, amended(ship, changes)))

    return continue_loop(ship, new_terms, is_plain=not changes)


def approve_ship_plan(ship: Loop, plan_job: str) -> Loop:
    def new_terms(ship: Loop) -> Terms:
        require_steerable(ship)
        return signed(ship.id, terms_of(ship)._replace(approved_plan=plan_job))

    return continue_loop(ship, new_terms)


def commit_to_approve(ship: Loop) -> str:
    commit = get_progress(ship.id).commit if waits_for(ship, Reason.GO_AHEAD) else None
    if commit is None:
        remedy = f"See `bridgectl ship status {ship.id}`."
        raise BridgeError(f"Ship {ship.id} waits for no go-ahead", remedy, wrong_call=False)
    return commit


def give_go_ahead(ship: Loop, commit: str) -> Loop:
    """For the commit that the person saw, and no other."""

    def new_terms(ship: Loop) -> Terms:
        require_steerable(ship)
        if commit_to_approve(ship) != commit:
            cause = f"Ship {ship.id} now waits with another commit"
            raise BridgeError(cause, "Look at that one, and approve again.", wrong_call=False)
        note_progress(ship.id, go_ahead=sign_go_ahead(ship, commit))
        return terms_of(ship)

    return continue_loop(ship, new_terms)


def cancel_ship(ship: Loop) -> Loop:
    """If a push had begun, the remote is asked whether it arrived."""
    ship = cancel_loop(ship)
    if not ship.is_driven:
        with suppress(BridgeError):  # its status then says that the result has not been seen
            has_pushed(ship, find_workspace(ship.project))
    return ship


def require_steerable(ship: Loop) -> None:
    require_allowed(load_settings(Path(ship.project)))
    refuse_agents()
    require_signed(ship)


def _with_failed_review(ship: Loop, terms: Terms) -> Terms:
    """Findings of the gate's review that the person has not dismissed go back to the implementer, in one more round."""
    if not waits_for(ship, Reason.REVIEW_FAILED):
        return terms
    review, history = get_progress(ship.id).review_jobs[-1], history_of(ship)
    threshold = gate_for(find_workspace(ship.project)).threshold
    if not any(finding.reaches(threshold) for finding in findings_of(envelope_of(find_job(review)))):
        return terms
    rounds = min(max(terms.max_rounds, history.rounds[-1].number + 1), MOST_ROUNDS)
    return terms._replace(later_notes=[*terms.later_notes, Note(len(history.steps), "", review)], max_rounds=rounds)
