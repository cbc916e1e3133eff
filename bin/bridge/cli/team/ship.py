"""`bridgectl ship` and `approve`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping

from bridge.cli import person
from bridge.cli.flags import add_background_or_wait, add_workspace
from bridge.cli.options import add_options, given_options
from bridge.cli.render.output import DONE, Line, Reply, quoted
from bridge.cli.team.following import follow, launch_and_follow, loop_reply
from bridge.cli.team.loop_lines import list_lines, risk_lines
from bridge.cli.texts import add_text, text_of
from bridge.jobs.intake.request import TASK_BYTES, flag
from bridge.store.team.loops import Loop, recent_ships
from bridge.store.team.ships import get_progress
from bridge.system.errors import BridgeError
from bridge.system.text import redact
from bridge.team.loop import control as loops
from bridge.team.loop.amending import plan_to_approve, waits_for
from bridge.team.loop.decision import Reason
from bridge.team.loop.report import listed_loop
from bridge.team.loop.terms import OPTIONS, Terms, terms_of
from bridge.team.ship import control
from bridge.team.ship.directive import directive_of, refuse_agents, require_allowed
from bridge.team.ship.planning import Destination, intentions, planned_ship
from bridge.workspace.root import find_workspace
from bridge.workspace.settings import load_settings

ACTIONS = ("list", "status", "wait", "pause", "resume", "approve", "cancel")
_OPTIONS = {name: option for name, option in OPTIONS.items() if name != "worktree"}


def ship_flags(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [OPTIONS] TASK | list | status|wait|pause|resume|approve|cancel SHIP"
    parser.epilog = "It needs allow_ship in your own settings, and a person at the terminal."
    add_text(parser, "task")
    add_workspace(parser)
    add_background_or_wait(parser, "ship")
    parser.add_argument("--pr", action="store_true", help="also open a pull request, through gh")
    parser.add_argument("--remote", metavar="NAME", help="where to push (default: where `git push` would)")
    parser.add_argument("--branch", metavar="NAME", help="the new branch (default: ship/ and the task's first words)")
    parser.add_argument("--base", metavar="REF", help="start from this commit, which the remote has (default HEAD)")
    add_options(parser, _OPTIONS)


def ship(args: Namespace) -> Reply:
    given, destination = given_options(args, _OPTIONS), Destination(args.remote, args.base, args.pr, args.branch)
    if args.words[:1] and args.words[0] in ACTIONS and not (args.words[2:] or args.task or args.task_file):
        if destination != Destination() or (given and args.words[0] != "resume"):
            raise BridgeError(f"`ship {args.words[0]}` takes no such option", "If that is a task, use --task.")
        return _act(args, given)
    require_allowed(load_settings(find_workspace(args.workspace).root))
    _require_person()
    planned = ask_to_ship(Terms(text_of(args, "task", TASK_BYTES), **given), destination, args.workspace)
    return launch_and_follow(args, lambda: control.start_ship(planned))


def ask_to_ship(terms: Terms, destination: Destination, workspace: str | None) -> Loop:
    """Returns the ship once the person has said yes to it."""
    planned = planned_ship(terms, destination, workspace)
    notes = [quoted(note.text, 0) for note in terms.notes]
    _confirm(quoted(terms.task, 0), *notes, *intentions(planned), "Ship it?", or_else="No ship was started")
    return planned


def approve_flags(parser: ArgumentParser) -> None:
    parser.add_argument("loop", metavar="ID", help="a loop's or a ship's id, or a unique start of it")
    add_background_or_wait(parser, "loop")


def approve(args: Namespace) -> Reply:
    """No skill runs this, so in an agent's session it is the host that asks the user."""
    loop = loops.find_loop(args.loop)
    if loop.is_ship:
        return _approve_ship(loop, args)
    plan = plan_to_approve(loop)
    return launch_and_follow(args, lambda: loops.approve_plan(loop, plan.job.id))


def _act(args: Namespace, given: Mapping[str, object]) -> Reply:
    if args.words in (["list"], ["status"]):
        found = recent_ships(str(find_workspace(args.workspace).root), loops.LISTED)
        ships = [listed_loop(loops.current(each)) for each in found]
        return Reply({"ships": ships}, list_lines(ships, "ship"))
    if len(args.words) != 2 or args.words[0] == "list":
        raise BridgeError(f"`ship {' '.join(args.words)}` is no command", "See `bridgectl ship --help`, or use --task.")
    action, ship = args.words[0], control.find_ship(args.words[1])
    if action == "wait":
        return loop_reply(follow(ship, args.wait_seconds, lambda: False))
    if action == "approve":
        return _approve_ship(ship, args)
    if action == "resume":
        _require_person()
        if changes := [quoted(f"{flag(name)} {value}", 0) for name, value in given.items()]:
            _confirm(*changes, f"Go on with ship {ship.id} on these terms?", or_else="The ship was not resumed")
        return launch_and_follow(args, lambda: control.resume_ship(ship, given))
    ship = loops.pause_loop(ship) if action == "pause" else control.cancel_ship(ship) if action == "cancel" else ship
    return loop_reply(ship)._replace(exit_code=DONE)


def _approve_ship(ship: Loop, args: Namespace) -> Reply:
    _require_person()
    control.require_steerable(ship)
    if waits_for(ship, Reason.CONFIRM_PLAN):
        plan = plan_to_approve(ship)
        _confirm(quoted(plan.envelope["verdict"], 0), "Carry out this plan?", or_else="The plan still waits")
        return launch_and_follow(args, lambda: control.approve_ship_plan(ship, plan.job.id))
    commit, directive = control.commit_to_approve(ship), directive_of(ship)
    files = find_workspace(ship.project).git.text("diff-tree", "-r", "--stat=100", "--no-commit-id", commit)
    _confirm(
        quoted(terms_of(ship).task, 0),
        *files.split("\n"),
        *risk_lines(get_progress(ship.id).risks),
        f"Push commit {commit} as {directive['branch']} to {redact(directive['url'])}?",
        or_else="Nothing was pushed, and the ship still waits",
    )
    return launch_and_follow(args, lambda: control.give_go_ahead(ship, commit))


def _require_person() -> None:
    refuse_agents()
    if not person.is_present():
        remedy = "Run it in a terminal of your own, or use /ship on the page."
        raise BridgeError("Only a person starts or steers a ship, and there is no terminal to ask them at", remedy)


def _confirm(*question: Line, or_else: str) -> None:
    if not person.confirms(*question):
        raise BridgeError(or_else, "That needs your yes.", wrong_call=False)
