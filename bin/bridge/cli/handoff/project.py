"""`bridgectl project`."""

import time
from argparse import ArgumentParser, Namespace

from bridge.cli import person
from bridge.cli.render.output import Reply, Span, Styled, table
from bridge.handoff import projects
from bridge.handoff.create import refuse_inside_a_job
from bridge.store.database import wipe_deleted
from bridge.store.projects import is_retired, set_retired
from bridge.store.team.chat import waiting_mentions
from bridge.system.errors import BridgeError
from bridge.team.chat.images import remove_mention_files
from bridge.team.loop.control import prune_loops
from bridge.workspace.root import find_workspace


def project_flags(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION")
    actions.add_parser("list", help="list the projects that bridge has records of (the default)")
    adopt = actions.add_parser(
        "adopt", help="take over the records of a project that was moved here", allow_abbrev=False
    )
    adopt.add_argument("path", metavar="OLD_PATH")
    adopt.add_argument("--workspace", metavar="DIR", help="its new place (default: the current folder's project)")
    retire = actions.add_parser("retire", help="turn handoff off for a project, and keep its records")
    restore = actions.add_parser("restore", help="undo retire")
    purge = actions.add_parser("purge", help="delete all of bridge's records of a project", allow_abbrev=False)
    purge.add_argument("--yes", action="store_true", help="do not ask; only for a retired project")
    for action in (retire, restore, purge):
        action.add_argument("path", nargs="?", metavar="PATH", help="default: the current folder's project")


def project(args: Namespace) -> Reply:
    if args.action not in (None, "list"):
        refuse_inside_a_job()
        path = projects.known_project(args.path)
        if args.action == "adopt":
            projects.adopt(path, find_workspace(args.workspace))
        elif args.action == "purge":
            _purge(path, args.yes)
        else:
            set_retired(path, args.action == "retire")
    found = projects.list_projects()
    lines = table(("JOBS", "HANDOFFS", "STATE", "PROJECT"), list(map(_row, found))) if found else ["No projects."]
    return Reply({"projects": found}, lines)


def _purge(path: str, yes: bool) -> None:
    projects.require_purgeable(path)
    question = f"Delete bridge's jobs, lanes, checkpoints and other records of {path}? This cannot be undone."
    if not ((yes and is_retired(path)) or person.confirms(question)):
        remedy = "Confirm it in a terminal; or run `bridgectl project retire` first, and add --yes."
        raise BridgeError("Nothing was purged", remedy, wrong_call=False)
    prune_loops(time.time(), path, dry_run=False)
    for mention in waiting_mentions(path):
        remove_mention_files(mention)
    projects.purge(path)
    wipe_deleted()


def _row(found: projects.ProjectJson) -> list[Span]:
    state = (
        Styled("dim", "retired") if found["retired"] else "active" if found["exists"] else Styled("yellow", "missing")
    )
    return [str(found["jobs"]), str(found["handoffs"]), state, found["path"]]
