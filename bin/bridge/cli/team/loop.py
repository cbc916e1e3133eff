"""`bridgectl loop`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping

from bridge.agents.callers import detect_host
from bridge.cli.flags import add_background_or_wait, add_workspace
from bridge.cli.options import add_options, given_options
from bridge.cli.render.output import DONE, Reply
from bridge.cli.team.following import follow, launch_and_follow, loop_reply
from bridge.cli.team.loop_lines import list_lines, preset_lines
from bridge.cli.texts import add_text, text_of
from bridge.jobs.intake.request import TASK_BYTES
from bridge.store.team.loops import loops_starting_with
from bridge.system.errors import BridgeError
from bridge.team.loop import control
from bridge.team.loop.presets import list_presets
from bridge.team.loop.report import list_loops
from bridge.team.loop.terms import OPTIONS, Terms
from bridge.workspace.root import find_workspace

ACTIONS = ("list", "presets", "status", "wait", "pause", "resume", "cancel")
_SHORTEST_ID_PREFIX = 6  # a shorter word that begins a loop's id, such as "add", is more likely part of a task


def loop_flags(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [OPTIONS] TASK | list | presets | status|wait|pause|resume|cancel LOOP"
    parser.epilog = "`resume` takes --note, new caps, and another implementer, reviewer, threshold, model or effort."
    add_text(parser, "task")
    add_workspace(parser)
    add_background_or_wait(parser, "loop")
    add_options(parser, OPTIONS)


def loop(args: Namespace) -> Reply:
    given = given_options(args, OPTIONS)
    match args.words:
        case [action] | [action, _] if action in ACTIONS and not (args.task or args.task_file):
            return _act(args, given)
        case [action, word] if len(word) >= _SHORTEST_ID_PREFIX and loops_starting_with(word, None):
            raise BridgeError(f"A loop has no action {action!r}", f"Name one of {', '.join(ACTIONS)}.")
    terms = Terms(text_of(args, "task", TASK_BYTES), detect_host(), **given)
    return launch_and_follow(args, lambda: control.start_loop(terms, args.workspace))


def _act(args: Namespace, given: Mapping[str, object]) -> Reply:
    if given and args.words[0] != "resume":
        raise BridgeError(f"`loop {args.words[0]}` takes none of a loop's terms", "If that is a task, use --task.")
    match args.words:
        case ["presets"]:
            return Reply({"presets": list_presets()}, preset_lines(list_presets()))
        case ["list" | "status"]:
            loops = list_loops(str(find_workspace(args.workspace).root))
            return Reply({"loops": loops}, list_lines(loops))
        case ["status", reference]:
            return loop_reply(control.find_loop(reference))._replace(exit_code=DONE)
        case ["pause", reference]:
            return loop_reply(control.pause_loop(control.find_loop(reference)))._replace(exit_code=DONE)
        case ["cancel", reference]:
            return loop_reply(control.cancel_loop(control.find_loop(reference)))._replace(exit_code=DONE)
        case ["wait", reference]:
            return loop_reply(follow(control.find_loop(reference), args.wait_seconds, lambda: False))
        case ["resume", reference]:
            return launch_and_follow(args, lambda: control.resume_loop(control.find_loop(reference), given))
    raise BridgeError(f"`loop {' '.join(args.words)}` is no command", "See `bridgectl loop --help`, or use --task.")
