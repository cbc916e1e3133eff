"""`bridgectl conversations`."""

from argparse import ArgumentParser, Namespace

from bridge.cli.flags import add_workspace, count
from bridge.cli.render.output import Line, Reply, Styled, age
from bridge.jobs.conversations import ConversationJson, list_conversations, reset_conversation
from bridge.system.text import plural
from bridge.workspace.root import find_workspace


def conversations_flags(parser: ArgumentParser) -> None:
    add_workspace(parser)
    parser.add_argument("--reset", metavar="NAME", help="let this name start afresh at its next use")
    parser.add_argument("--limit", type=count, default=30, metavar="N", help="how many to list, named ones first")


def conversations(args: Namespace) -> Reply:
    project = str(find_workspace(args.workspace).root)
    if args.reset is not None:
        reset_conversation(project, args.reset)
        return Reply({"reset": args.reset}, [f"{args.reset} starts afresh at its next use."])
    found = list_conversations(project, args.limit)
    lines = [line for conversation in found for line in _lines(conversation, project)]
    return Reply({"conversations": found}, lines or ["No conversations here yet."])


def _lines(conversation: ConversationJson, project: str) -> list[Line]:
    jobs, parent, folder = conversation["job_ids"], conversation["forked_from"], conversation["folder"]
    facts = f"  {conversation['peer']}, {plural(len(jobs), 'job')}, {age(conversation['active_at'])} ago"
    details = {
        "jobs": " → ".join([*([f"fork of {parent}"] if parent else []), *jobs]),
        "in": folder != project and folder,
        "open": conversation["open_command"],
    }
    heading: Line = [Styled("bold", conversation["name"] or conversation["title"]), Styled("dim", facts)]
    return [heading, *(f"  {name:<6}{value}" for name, value in details.items() if value)]
