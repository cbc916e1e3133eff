"""`bridgectl lane`."""

from argparse import ArgumentParser, Namespace

from bridge.agents.registry import AGENTS, title
from bridge.cli.flags import with_actions
from bridge.cli.render.output import Line, Reply, Styled, age
from bridge.handoff import lanes, links
from bridge.handoff.lifecycle import new_lane, remove_lane
from bridge.handoff.overview import LaneJson, describe_lanes
from bridge.store.handoff.lanes import MAIN
from bridge.system.programs import shell_line
from bridge.workspace.root import find_workspace
from bridge.workspace.settings import load_settings


def lane_flags(parser: ArgumentParser) -> None:
    action = with_actions(parser)
    action("list", "show each lane's links, saved flags and pending handoffs (the default)")
    new = action("new", "make a lane, and switch to it")
    new.add_argument("--worktree", action="store_true", help="give it a worktree, on the branch lane/NAME")
    for named in (new, action("switch", "make a lane the current one"), action("rm", "remove a lane")):
        named.add_argument("name", metavar="NAME")
    link = action("link", "link one of an agent's sessions")
    for linking in (link, action("unlink", "drop an agent's links")):
        linking.add_argument("agent", choices=AGENTS)
        linking.add_argument("--lane", metavar="NAME", help="the lane (default: the current one)")
    link.add_argument("session", metavar="ID")


def lane(args: Namespace) -> Reply:
    workspace = find_workspace(args.workspace)
    main = lanes.find_lane(workspace, MAIN)
    if args.action == "new":
        new_lane(workspace, args.name, args.worktree)
    elif args.action == "switch":
        lanes.switch_lane(workspace, args.name)
    elif args.action == "rm":
        remove_lane(main, args.name)
    elif args.action == "link":
        links.require_usable(args.agent, load_settings())
        links.link(lanes.find_lane(workspace, args.lane), links.named_session(args.agent, args.session))
    elif args.action == "unlink":
        links.unlink(lanes.find_lane(workspace, args.lane), args.agent)
    described = describe_lanes(main.project)
    return Reply({"lanes": described}, [line for each in described for line in _lines(each)])


def _lines(lane: LaneJson) -> list[Line]:
    place = Styled("dim", f"  {lane['worktree']}" if lane["worktree"] else "")
    return [
        ["* " if lane["current"] else "  ", Styled("bold", lane["name"]), place],
        *(f"    {title(agent):<13}{session}" for agent, session in lane["links"].items()),
        *(f"    {title(agent):<13}saved flags: {shell_line(flags)}" for agent, flags in lane["flags"].items()),
        *(
            Styled("yellow", f"    {title(each['to']):<13}handoff pending for {age(each['created_at'])}")
            for each in lane["pending"]
        ),
    ]
