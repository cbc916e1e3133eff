"""The one way from the chat to a changed file: a loop, which the front has had the person confirm."""

from bridge.store.board import Kind, Post
from bridge.store.loops import Loop
from bridge.system.text import one_line
from bridge.team.board.seat import BRIDGE, Seat
from bridge.team.board.view import changing
from bridge.team.chat.messages import record
from bridge.team.loop.control import start_loop
from bridge.team.loop.terms import Terms


def start_loop_for(seat: Seat, task: str, *, worktree: bool = False) -> Loop:
    loop = start_loop(Terms(task, worktree=worktree), seat.project)
    roles = f"{loop.terms['implementer']} implements and {loop.terms['reviewer']} reviews"
    notice = f"Loop {loop.id} has started, in which {roles}: {one_line(task, 300)}"
    with changing(seat):
        record(Post(seat.project, Kind.CHAT, BRIDGE, notice, loop_id=loop.id))
    return loop
