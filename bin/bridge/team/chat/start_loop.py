"""Starts a loop from the chat, which cannot change files otherwise. The caller must have had the user confirm."""

from bridge.store.team.board import Post, PostKind
from bridge.store.team.loops import Loop
from bridge.system.text import one_line
from bridge.team.board.actor import BRIDGE, Actor
from bridge.team.board.view import board_transaction
from bridge.team.chat.messages import store_message
from bridge.team.loop.control import start_loop
from bridge.team.loop.terms import Terms


def start_loop_for(actor: Actor, task: str, *, worktree: bool = False) -> Loop:
    loop = start_loop(Terms(task, worktree=worktree), actor.project)
    roles = f"{loop.terms['implementer']} implements and {loop.terms['reviewer']} reviews"
    notice = f"Loop {loop.id} has started, in which {roles}: {one_line(task, 300)}"
    with board_transaction(actor):
        store_message(Post(actor.project, PostKind.CHAT, BRIDGE, notice, loop_id=loop.id))
    return loop
