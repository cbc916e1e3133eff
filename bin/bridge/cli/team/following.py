"""Follows a loop or a ship at the terminal, and turns how it stands into a reply."""

from argparse import Namespace
from collections.abc import Callable

from bridge.cli.render.output import DONE, INTERRUPTED, NOT_DONE, NOT_OVER, Reply, Styled, say
from bridge.cli.team.loop_lines import loop_lines, ship_lines
from bridge.cli.waiting import holding_interrupts
from bridge.store.team.loops import Loop, LoopState
from bridge.team.loop.control import cancel_loop
from bridge.team.loop.report import describe_loop, follow_loop
from bridge.team.ship.report import describe_ship


def launch_and_follow(args: Namespace, launch: Callable[[], Loop]) -> Reply:
    with holding_interrupts() as interrupted:
        loop = launch()
        if not args.background:
            say(Styled("dim", f"{loop.noun} {loop.id}"))
            loop = follow(loop, args.wait_seconds, interrupted)
        if interrupted() and loop.is_driven:
            return loop_reply(cancel_loop(loop))._replace(exit_code=INTERRUPTED)
    if args.background:
        name, state = f"{loop.noun.capitalize()} {loop.id}", loop.state.value
        hint = f"{name} is {state}. Follow it with `bridgectl {loop.noun} wait {loop.id}`."
        return Reply({"loop_id": loop.id, f"{loop.noun}_id": loop.id, "state": state}, [hint])
    return loop_reply(loop)


def follow(loop: Loop, seconds: float | None, interrupted: Callable[[], bool]) -> Loop:
    return follow_loop(loop, seconds, lambda step: say(Styled("dim", step)), interrupted)


def loop_reply(loop: Loop) -> Reply:
    exit_code = DONE if loop.state is LoopState.DONE else NOT_DONE if loop.has_ended else NOT_OVER
    if loop.is_ship:
        return Reply(ship := describe_ship(loop), list(ship_lines(ship)), exit_code)
    return Reply(described := describe_loop(loop), list(loop_lines(described)), exit_code)
