"""`bridgectl board`."""

import time
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from bridge.agents.callers import detect_host
from bridge.cli.flags import amount, count, with_actions
from bridge.cli.render.output import DONE, NOT_OVER, Line, Reply, Styled, age, quoted, warning_lines
from bridge.cli.team.board_watch import watch, watch_flags
from bridge.cli.texts import add_text, text_of
from bridge.store.team.board import ALL, PostKind
from bridge.system.text import one_line
from bridge.team.board import claims, posts, reading
from bridge.team.board.actor import TEXT_BYTES, Actor, resolve_actor
from bridge.team.board.overview import ClaimJson, MemberJson, PostJson, ThreadJson
from bridge.team.board.watchers import ReachJson, reach
from bridge.workspace.root import find_workspace

_ACTIONS = {
    "show": "all that is open, and who is present (the default)",
    "inbox": "what is open to you, and what you have claimed",
    "read": "what others have posted since you last read",
    "who": "who is present, and whether a post to each agent would be answered",
    "watch": "have each post to an agent answered by a job, until interrupted",
    "post": "post a message or a piece of work",
    "ask": "ask a question, which is open until it is answered",
    "decide": "record a decision",
    "ack": "say that you have seen a post; it leaves your inbox",
    "claim": "take a post on; only one member can",
    "decline": "turn a post down, or give it back",
    "done": "close a post, or withdraw a decision",
    "answer": "answer a question",
    "claim-files": "claim files or folders, so that jobs which touch them are warned",
    "release-files": "release claims (default: all of yours)",
}
_RESPONSES = ("ack", "claim", "decline", "done", "answer")


def board_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--as", dest="name", metavar="NAME", help="your name (default: the calling agent's, or user)")
    add_action = with_actions(parser)
    actions = {name: add_action(name, about) for name, about in _ACTIONS.items()}
    for name, action in actions.items():
        action.add_argument("--as", dest="name", metavar="NAME", default=SUPPRESS)
        if name in _RESPONSES:
            action.add_argument("post", type=count, metavar="POST", help="the post's number")
        if name in (*posts.NEW_POSTS, *_RESPONSES):
            add_text(action, "text")
        if name in ("post", "ask"):
            action.add_argument("--to", metavar="NAME", help="an agent, user or another member (default: all)")
        if name.endswith("-files"):
            action.add_argument("paths", nargs="*", metavar="PATH")
    watch_flags(actions["watch"])
    read, claim = actions["read"], actions["claim-files"]
    read.add_argument("--cursor", type=count, metavar="N", help="read all posts after N; your own cursor stays")
    read.add_argument("--limit", type=count, default=reading.PAGE, metavar="N", help="posts in a page")
    read.add_argument("--wait-seconds", type=amount, metavar="N", help="wait up to N s for a post (exit 4 if none)")
    claim.add_argument("--note", default="", metavar="TEXT", help="what you are doing there")
    lasting = f"how long the claim lasts (default {claims.USUAL_SECONDS})"
    claim.add_argument("--for-seconds", type=amount, default=claims.USUAL_SECONDS, metavar="N", help=lasting)


def board(args: Namespace) -> Reply:
    actor = resolve_actor(find_workspace(args.workspace), detect_host(), args.name)
    match args.action:
        case None | "show":
            return _show(reading.show(actor))
        case "who":
            present = reading.who(actor)
            return Reply(present, [*map(_member_line, present["members"]), "", *map(_reach_line, present["agents"])])
        case "watch":
            return watch(actor.workspace, args)
        case "inbox":
            inbox = reading.inbox(actor)
            return Reply(inbox, _thread_lines(inbox["posts"]) or [f"Nothing is open for {actor.name}."])
        case "read":
            return _read(actor, args)
    data, lines = _change(actor, args)
    return Reply(data, [*lines, *warning_lines(data["warnings"])])


def _change(
    actor: Actor, args: Namespace
) -> tuple[claims.ClaimedJson | claims.ReleasedJson | posts.ChangedPostJson, list[Line]]:
    folder = Path(args.workspace or ".").expanduser()
    if args.action == "claim-files":
        claimed = claims.claim_files(actor, args.paths, folder, args.note, args.for_seconds)
        return claimed, list(map(_claim_line, claimed["claims"]))
    if args.action == "release-files":
        released = claims.release_files(actor, args.paths, folder)
        lines: list[Line] = [f"Released {path}" for path in released["released"]]
        return released, lines or [f"{actor.name} has claimed no files."]
    text = text_of(args, "text", TEXT_BYTES)
    if args.action in _RESPONSES:
        data = posts.respond(actor, PostKind(args.action), args.post, text)
    else:
        recipient = vars(args).get("to")
        data = posts.publish(actor, posts.NEW_POSTS[args.action], text, ALL if recipient is None else recipient)
        unheard = (each for each in reach(actor.project) if each["name"] == data["to"] and not each["answered"])
        return data, [*_thread_lines([data]), *map(_reach_line, unheard)]
    return data, _thread_lines([data])


def _read(actor: Actor, args: Namespace) -> Reply:
    page = reading.read(actor, args.cursor, args.limit, args.wait_seconds or 0)
    more = "There is more: " + ("read again." if args.cursor is None else f"--cursor {page['cursor']}")
    lines = [
        *(line for post in page["posts"] for line in _post_lines(post)),
        *([Styled("dim", more)] if page["more"] else []),
    ]
    return Reply(page, lines or ["Nothing new."], DONE if lines or args.wait_seconds is None else NOT_OVER)


def _show(shown: reading.BoardJson) -> Reply:
    sections = {
        "Open messages": _thread_lines(shown["messages"]),
        "Open questions": _thread_lines(shown["questions"]),
        "Decisions": _thread_lines(shown["decisions"]),
        "Claimed files": list(map(_claim_line, shown["claims"])),
    }
    lines: list[Line] = (
        [] if any(sections.values()) else ["Nothing is open. Post with `bridgectl board post TEXT`.", ""]
    )
    for title, section in sections.items():
        lines += [Styled("bold", title), *section, ""] if section else []
    return Reply(shown, [*lines, Styled("bold", "Members"), *map(_member_line, shown["members"])])


def _thread_lines(threads: Sequence[ThreadJson]) -> list[Line]:
    lines: list[Line] = []
    for thread in threads:
        lines += _post_lines(thread)
        for reply in thread["replies"]:
            lines.append(Styled("dim", f"      {reply['from']}: {reply['kind']}"))
            lines += [quoted(reply["text"], 8)] if reply["text"] else []
    return lines


def _post_lines(post: PostJson) -> list[Line]:
    subject = f" ({post['kind']} {post['reply_to']})" if post["reply_to"] else f" ({post['kind']})"
    state = " ".join(filter(None, [post["state"], post["owner"] and f"by {post['owner']}"]))
    heading = f"{post['from']} to {post['to']}{subject}"
    ago = f"  {age(post['created_at'])} ago  "
    first: Line = [Styled("cyan", f"{post['post_id']:>4}  "), heading, Styled("dim", ago), Styled("yellow", state)]
    return [first, quoted(post["text"], 6)] if post["text"] else [first]


def _claim_line(claim: ClaimJson) -> Line:
    until = time.strftime("%b %d %H:%M", time.localtime(claim["expires_at"]))
    return [f"  {claim['path']}  ", Styled("dim", f"{claim['owner']}, until {until}  "), one_line(claim["note"], 200)]


def _reach_line(agent: ReachJson) -> Line:
    if agent["answered"]:
        return (
            f"A post to {agent['name']} is answered, and {'may change' if agent['may_write'] else 'changes no'} files."
        )
    return Styled(
        "dim", f"No job answers a post to {agent['name']}. {one_line(agent['why_not'] or '', 400)} {agent['remedy']}"
    )


def _member_line(member: MemberJson) -> Line:
    jobs = ", ".join(member["job_ids"])
    detail = f"at work on {jobs}" if jobs else f"seen {age(member['seen_at'] or 0)} ago"
    presence = Styled("green", "present") if member["present"] else Styled("dim", "away   ")
    return [f"  {member['name']:<12}  ", presence, Styled("dim", f"  {detail}")]
