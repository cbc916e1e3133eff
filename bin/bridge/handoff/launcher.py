"""Runs one agent at a time in the user's terminal, and switches to the next when a handoff is ready."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any, NamedTuple

from bridge.agents.entries import Session
from bridge.agents.native import find_session
from bridge.agents.programs import locate
from bridge.agents.registry import title
from bridge.handoff import ledger, links, terminal
from bridge.handoff.delivery import Opening, prepare_opening
from bridge.handoff.departure import refuse_inside_a_job
from bridge.handoff.flags import loosening, require_linkable
from bridge.handoff.lanes import Lane, exclusive, is_open
from bridge.handoff.streams import is_idle, last_prompt
from bridge.store.handoffs import Handoff, pending_to
from bridge.store.lanes import saved_flags
from bridge.system import rules
from bridge.system.errors import BridgeError
from bridge.system.programs import shell_line
from bridge.system.settings import load_settings

TICK_SECONDS = 0.5
IDLE_TICKS = 3  # a session's log lags behind the agent, and a queued prompt begins a new turn at once
FOLLOW_TICKS = 10
CLOSE_SECONDS = 5


class Plan(NamedTuple):
    lane: Lane
    agent: str
    saved: Sequence[str]
    given: Sequence[str]

    @property
    def flags(self) -> list[str]:
        return [*self.saved, *self.given]

    def announcements(self) -> Iterator[str]:
        if self.saved:
            yield f"Saved flags: {shell_line(self.saved)}"
        if loose := loosening(self.agent, self.flags):
            yield f"These flags loosen {title(self.agent)}'s permissions: {', '.join(loose)}"

    def to_json(self) -> dict[str, Any]:
        session, handoff = links.linked_session(self.lane, self.agent), pending_to(*self.lane.key, self.agent)
        return {
            "agent": self.agent,
            "lane": self.lane.name,
            "session_id": session and session.id,
            "handoff_id": handoff and handoff.id,
            "flags": self.flags,
            "loosening": loosening(self.agent, self.flags),
        }


def plan_opening(lane: Lane, agent: str | None, flags: Sequence[str] = ()) -> Plan:
    """With no agent named: the one that a handoff waits for, else the one that was active last."""
    refuse_inside_a_job()
    if agent is None:
        last = links.newest(find_session(*link) for link in links.current_links(lane).items())
        agent = next((handoff.target for handoff in ledger.pending(lane)), last.agent if last else None)
    if agent is None:
        raise BridgeError(f"No agent is linked in the lane {lane.name}", "Name one, as in `bridgectl open claude`.")
    links.require_usable(agent, load_settings())
    require_linkable(agent, flags)
    return Plan(lane, agent, saved_flags(*lane.key).get(agent, []), flags)


def run_agents(first: Plan, tell: Callable[[str], None], confirm: links.Confirm) -> tuple[Plan, int]:
    """Returns the last agent's plan and exit code. Flags that were given hold for that agent whenever it comes back."""
    rules.preload()
    plan = first
    while True:
        with _alone(plan):
            began = time.time()
            code = _run(plan, began, tell)
            handoff = _ready(plan, began)
            if handoff is None:
                _offer_link(plan, began, confirm)
                return plan, code
        plan = plan_opening(plan.lane, handoff.target, first.given if handoff.target == first.agent else ())


@contextmanager
def _alone(plan: Plan) -> Iterator[None]:
    with exclusive(plan.lane, f"open-{plan.agent}", wait=False) as taken:
        if not taken:
            cause = f"{title(plan.agent)} is open in the lane {plan.lane.name} already"
            raise BridgeError(cause, "Use that terminal, or another lane.", wrong_call=False)
        yield


def _run(plan: Plan, began: float, tell: Callable[[str], None]) -> int:
    opening = prepare_opening(plan.lane, plan.agent, plan.flags)
    start, name = opening.start, title(plan.agent)
    if start.session is None and (gone := links.current_links(plan.lane).get(plan.agent)):
        tell(f"The linked session {gone} was not found, so a new one begins.")
    tell(f"Opening {name} in the lane {plan.lane.name}" + (", with what it missed." if opening.handoff else "."))
    for line in plan.announcements():
        tell(line)
    with terminal.lent():
        child = subprocess.Popen(opening.argv, cwd=start.folder, env=start.env)
        try:
            _watch(child, plan, opening, began)
        finally:
            _close(child, name, tell)
    if child.returncode < 0 or child.returncode > 128:  # a signal ended it
        terminal.go_below()
    _follow(plan, opening)
    return child.returncode


def _watch(child: "subprocess.Popen[bytes]", plan: Plan, opening: Opening, began: float) -> None:
    """Returns when the agent has quit, or when a handoff is ready and the turn has ended."""
    idle, opened_at = 0, time.time()
    for tick in count():
        if idle == IDLE_TICKS or _exits(child, TICK_SECONDS):
            return
        with suppress(BridgeError, OSError):  # no trouble of ours may close the user's agent
            ready = _ready(plan, began)
            sessions = _follow(plan, opening) if ready or tick % FOLLOW_TICKS == 0 else []
            idle = idle + 1 if ready and all(is_idle(session, opened_at) for session in sessions) else 0


def _follow(plan: Plan, opening: Opening) -> list[Session]:
    """Keeps the lane's records up with the agent. Returns the sessions that the agent may be working in."""
    lane, start = plan.lane, opening.start
    opened = find_session(plan.agent, start.session.id if start.session else start.new_id)
    with exclusive(lane):
        if opened and not links.linked_session(lane, plan.agent):
            links.link(lane, opened)
        if opening.handoff and opening.handoff == pending_to(*lane.key, plan.agent):
            ledger.settle(lane)
    return list(filter(None, {opened, links.linked_session(lane, plan.agent)}))


def _ready(plan: Plan, began: float) -> Handoff | None:
    made = (each for each in ledger.pending(plan.lane) if each.source == plan.agent and each.created_at >= began)
    free = (handoff for handoff in made if not is_open(*plan.lane.key, handoff.target))
    return next((handoff for handoff in free if locate(handoff.target, load_settings())), None)


def _close(child: "subprocess.Popen[bytes]", name: str, tell: Callable[[str], None]) -> None:
    """Asks once and then waits, since an agent that is killed may lose the end of its session."""
    if sys.platform != "win32":  # where `terminate` kills
        child.terminate()
    if not _exits(child, CLOSE_SECONDS):
        tell(f"{name} has not closed. Quit it to go on.")
        child.wait()


def _exits(child: "subprocess.Popen[bytes]", seconds: float) -> bool:
    with suppress(subprocess.TimeoutExpired):
        child.wait(seconds)
    return child.returncode is not None


def _offer_link(plan: Plan, began: float, confirm: links.Confirm) -> None:
    """Some agents name their own new sessions, and then only the person knows which one this was."""
    if not links.linked_session(plan.lane, plan.agent):
        guess = links.guess_session(plan.lane, [plan.agent], since=began)
        if guess and confirm(guess, last_prompt(guess) or ""):
            links.link(plan.lane, guess)
