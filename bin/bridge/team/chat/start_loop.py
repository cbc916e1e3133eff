"""Starts a loop or a ship from the chat, which cannot change files otherwise. The caller has had the user confirm."""

from bridge.store.team.loops import Loop
from bridge.system.text import one_line
from bridge.team.board.actor import Actor
from bridge.team.chat.notices import post_notice
from bridge.team.loop.control import start_loop
from bridge.team.loop.terms import Terms
from bridge.team.ship.control import start_ship


def start_loop_for(actor: Actor, terms: Terms) -> Loop:
    return start_loop(terms, actor.project, before_launch=lambda loop: _announce(actor, loop))


def start_ship_for(actor: Actor, planned: Loop) -> Loop:
    return start_ship(planned, before_launch=lambda ship: _announce(actor, ship))


def _announce(actor: Actor, loop: Loop) -> None:
    """Before its driver runs, since that reports only on what the chat has announced."""
    roles = f"{loop.terms['implementer']} implements and {loop.terms['reviewer']} reviews"
    notice = f"{loop.noun.capitalize()} {loop.id} has started, in which {roles}: {one_line(loop.terms['task'], 300)}"
    post_notice(actor.workspace, loop.id, notice)
