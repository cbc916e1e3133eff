"""`bridgectl loop`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any

from bridge.agents.callers import detect_host
from bridge.agents.registry import PEERS
from bridge.cli.flags import add_background_or_wait, add_workspace, count
from bridge.cli.loop_lines import list_lines, loop_lines, preset_lines
from bridge.cli.output import DONE, INTERRUPTED, NOT_DONE, NOT_OVER, Reply, Styled, say
from bridge.cli.texts import add_text, text_of
from bridge.cli.waiting import holding_interrupts
from bridge.jobs.findings import SEVERITIES
from bridge.jobs.request import TASK_BYTES
from bridge.store.loops import Loop, LoopState, loops_starting_with
from bridge.system.errors import BridgeError
from bridge.team.loop import control
from bridge.team.loop.presets import list_presets
from bridge.team.loop.report import describe_loop, follow_loop, list_loops
from bridge.team.loop.terms import ROLES, Terms
from bridge.workspace.root import find_workspace

ACTIONS = ("list", "presets", "status", "wait", "pause", "resume", "cancel")
_ID_LOOKS_MEANT = 6  # a shorter word that begins a loop's id, such as "add", is more likely part of a task
_TERMS = [name for name in Terms._fields if name not in ("task", "host", "subfolder", "package", "check_folder")]


def loop_flags(parser: ArgumentParser) -> None:
    usual = Terms("")
    parser.usage = "%(prog)s [OPTIONS] TASK | list | presets | status|wait|pause|resume|cancel LOOP"
    parser.epilog = "`resume` takes --note, new caps, and another reviewer, threshold, model or effort."
    add_text(parser, "task")
    add_workspace(parser)
    add_background_or_wait(parser, "loop")
    parser.add_argument("--preset", metavar="NAME", help="who does what; `loop presets` lists them")
    for role in ROLES:
        parser.add_argument(f"--{role}", choices=PEERS)
        parser.add_argument(f"--{role}-model", metavar="M")
        parser.add_argument(f"--{role}-effort", metavar="E")
    parser.add_argument("--check", action="append", metavar="CMD", help="must pass after each round; repeats")
    parser.add_argument(
        "--threshold", choices=SEVERITIES, help=f"findings this grave go back (default {usual.threshold})"
    )
    parser.add_argument("--plan", action="store_true", default=None, help="agree on a plan first")
    parser.add_argument("--worktree", action="store_true", default=None, help="work in a new worktree")
    parser.add_argument("--max-rounds", type=count, metavar="N", help=f"default {usual.max_rounds}")
    parser.add_argument("--max-cost-usd", type=float, metavar="USD", help="cap on what the agents report as spent")
    parser.add_argument("--max-tokens", type=count, metavar="N", help="cap on input and output tokens")
    parser.add_argument("--max-seconds", type=float, metavar="N", help="cap on the time that its jobs run")
    parser.add_argument("--note", metavar="TEXT", help="your word to both agents, on resuming")


def loop(args: Namespace) -> Reply:
    given = {name: value for name in _TERMS if (value := getattr(args, name)) is not None}
    match args.words:
        case [action] | [action, _] if action in ACTIONS and not (args.task or args.task_file):
            return _act(args, given)
        case [action, word] if len(word) >= _ID_LOOKS_MEANT and loops_starting_with(word, None):
            raise BridgeError(f"A loop has no action {action!r}", f"Name one of {', '.join(ACTIONS)}.")
    terms = Terms(text_of(args, "task", TASK_BYTES), detect_host(), **given)
    return _set_going(args, lambda: control.start_loop(terms, args.workspace))


def _act(args: Namespace, given: dict[str, Any]) -> Reply:
    if given and args.words[0] != "resume":
        raise BridgeError(f"`loop {args.words[0]}` takes none of a loop's terms", "If that is a task, use --task.")
    match args.words:
        case ["presets"]:
            return Reply({"presets": list_presets()}, preset_lines(list_presets()))
        case ["list" | "status"]:
            loops = list_loops(str(find_workspace(args.workspace).root))
            return Reply({"loops": loops}, list_lines(loops))
        case ["status", reference]:
            return _reply(control.find_loop(reference))._replace(exit_code=DONE)
        case ["pause", reference]:
            return _reply(control.pause_loop(control.find_loop(reference)))._replace(exit_code=DONE)
        case ["cancel", reference]:
            return _reply(control.cancel_loop(control.find_loop(reference)))._replace(exit_code=DONE)
        case ["wait", reference]:
            return _reply(_follow(control.find_loop(reference), args.wait_seconds, lambda: False))
        case ["resume", reference]:
            return _set_going(args, lambda: control.resume_loop(control.find_loop(reference), given))
    raise BridgeError(f"`loop {' '.join(args.words)}` is no command", "See `bridgectl loop --help`, or use --task.")


def _set_going(args: Namespace, launch: Callable[[], Loop]) -> Reply:
    with holding_interrupts() as interrupted:
        loop = launch()
        if not args.background:
            say(Styled("dim", f"loop {loop.id}"))
            loop = _follow(loop, args.wait_seconds, interrupted)
        if interrupted() and loop.is_driven:
            return _reply(control.cancel_loop(loop))._replace(exit_code=INTERRUPTED)
    if args.background:
        hint = f"Loop {loop.id} is {loop.state.value}. Follow it with `bridgectl loop wait {loop.id}`."
        return Reply({"loop_id": loop.id, "state": loop.state.value}, [hint])
    return _reply(loop)


def _follow(loop: Loop, seconds: float | None, interrupted: Callable[[], bool]) -> Loop:
    return follow_loop(loop, seconds, lambda step: say(Styled("dim", step)), interrupted)


def _reply(loop: Loop) -> Reply:
    described = describe_loop(loop)
    exit_code = DONE if loop.state is LoopState.DONE else NOT_DONE if described["ended_at"] else NOT_OVER
    return Reply(described, list(loop_lines(described)), exit_code)
