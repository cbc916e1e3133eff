"""`bridgectl findings`."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Iterator

from bridge.cli.flags import add_job, with_actions
from bridge.cli.render.envelope import finding_lines, how_known
from bridge.cli.render.output import Line, Reply, Styled, quoted, warning_lines
from bridge.cli.render.posting import post_lines
from bridge.jobs.findings import actions
from bridge.jobs.findings.actions import RememberedJson, entry_json
from bridge.jobs.pulls.posting import post_review
from bridge.jobs.tracking import find_job
from bridge.workspace.root import find_workspace


def findings_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--all", action="store_true", help="also list those that are fixed or dismissed")
    parser.add_argument("--branch", metavar="NAME", help="another branch than the one that is checked out")
    add_action = with_actions(parser)
    dismissing = add_action("dismiss", "let a finding count no longer, and tell later reviewers why")
    dismissing.add_argument("--reason", metavar="TEXT", required=True, help="why it is wrong, or does not matter")
    for action in (dismissing, add_action("reopen", "let a dismissed or fixed finding count again")):
        action.add_argument("id", metavar="ID", help="a finding's id, or a unique start of it")
        action.add_argument("--branch", metavar="NAME", default=SUPPRESS, help="if several branches have it")
    posting = add_action("post", "preview the review of a pull request as GitHub would get it, or post it")
    add_job(posting)
    posting.add_argument("--apply", action="store_true", help="post it, with gh's account")


def findings(args: Namespace) -> Reply:
    return _ACTIONS[args.action](args)


def _list(args: Namespace) -> Reply:
    listing = actions.listing(find_workspace(args.workspace), args.branch, everything=args.all)
    lines = [line for entry in listing["findings"] for line in ("", *_entry_lines(entry))][1:]
    nothing = f"No {'' if args.all else 'open '}findings on {listing['branch']}."
    return Reply(listing, [*(lines or [nothing]), *warning_lines(listing["warnings"])])


def _dismiss(args: Namespace) -> Reply:
    entry = entry_json(actions.dismiss(find_workspace(args.workspace), args.id, args.reason, args.branch))
    hint = Styled("dim", f"`bridgectl findings reopen {entry['finding_id']}` reverses this.")
    return Reply(entry, [*_entry_lines(entry), hint])


def _reopen(args: Namespace) -> Reply:
    entry = entry_json(actions.reopen(find_workspace(args.workspace), args.id, args.branch))
    return Reply(entry, [*_entry_lines(entry), "It is open."])


def _post(args: Namespace) -> Reply:
    result = post_review(find_job(args.job), apply=args.apply)
    return Reply(result, list(post_lines(result)))


def _entry_lines(entry: RememberedJson) -> Iterator[Line]:
    yield from finding_lines(entry)
    yield from (quoted(f"Also reported as: {text}", 4) for text in entry["also_reported_as"])
    if entry["fixed_by"]:
        yield Styled("green", f"    Fixed: {how_known(entry['fixed_by'])}.")


_ACTIONS: dict[str | None, Callable[[Namespace], Reply]] = {
    None: _list,
    "dismiss": _dismiss,
    "reopen": _reopen,
    "post": _post,
}
