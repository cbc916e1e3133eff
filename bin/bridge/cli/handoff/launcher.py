"""`bridgectl open`."""

from argparse import REMAINDER, ArgumentParser, Namespace

from bridge.agents.registry import AGENTS, title
from bridge.cli import person
from bridge.cli.handoff.create import add_lane_flags, confirm_guess, lane_of
from bridge.cli.render.output import DONE, NOT_DONE, Reply, Styled, say
from bridge.handoff.flags import loosening
from bridge.handoff.launcher import LaunchPlan, plan_launch, run_agents
from bridge.store.handoff.lanes import save_flags
from bridge.system.errors import BridgeError


def open_flags(parser: ArgumentParser) -> None:
    add_lane_flags(parser)
    parser.add_argument("--save", action="store_true", help="keep these flags, or none, for the agent in this lane")
    parser.add_argument("--dry-run", action="store_true", help="say what would be opened")
    parser.add_argument("agent", nargs="?", choices=AGENTS, help="default: the one awaited, or last active")
    parser.add_argument("flags", nargs=REMAINDER, help="all that follows the agent is passed to it")


def open(args: Namespace) -> Reply:
    plan = plan_launch(lane_of(args), args.agent, args.flags)
    if args.save:
        plan = plan._replace(saved=plan.given, given=())
    if args.dry_run:
        data = plan.to_json()
        session = f"its session {data['session_id']}" if data["session_id"] else "a new session"
        delta = f", with handoff {data['handoff_id']}" if data["handoff_id"] else ""
        return Reply(data, [f"Would open {title(plan.agent)} in {session}{delta}.", *plan.announcements()])
    if not person.is_present():
        raise BridgeError("`open` needs a terminal", "Run it in your own terminal, not in an agent's shell.")
    if args.save:
        _save(plan)
    last, code = run_agents(plan, lambda text: say([Styled("cyan", "bridge: "), text]), confirm_guess)
    return Reply({**last.to_json(), "exit_code": code}, exit_code=NOT_DONE if code else DONE)


def _save(plan: LaunchPlan) -> None:
    if loosening(plan.agent, plan.saved) and not person.confirms(*plan.announcements(), "Use them at every launch?"):
        raise BridgeError("The flags were not saved", "Leave out --save to use them once.", wrong_call=False)
    save_flags(*plan.lane.key, plan.agent, plan.saved)
