"""`bridgectl chat`."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from bridge.agents.callers import detect_host
from bridge.agents.registry import PEERS
from bridge.cli.flags import add_wait, add_workspace, count
from bridge.cli.render.output import DONE, NOT_DONE, NOT_OVER, Line, Reply, Styled, age, quoted, say, write
from bridge.cli.team.chat_feed import Feed, message_lines
from bridge.cli.team.chat_panel import Panel
from bridge.cli.texts import add_text, text_of
from bridge.cli.waiting import holding_interrupts
from bridge.jobs.tracking import cancel, wait_for
from bridge.store.team.board import NEWEST
from bridge.store.team.chat import MentionState
from bridge.system.errors import BridgeError
from bridge.system.locks import polls
from bridge.system.text import plural
from bridge.team.board.actor import TEXT_BYTES, Actor, resolve_actor
from bridge.team.chat import archives, messages
from bridge.team.chat.images import read_image
from bridge.team.chat.messages import AnswerProgress
from bridge.team.chat.responder import advance, responding, withdraw
from bridge.workspace.root import find_workspace

_UNANSWERED = {MentionState.FAILED, MentionState.CANCELLED, MentionState.WITHDRAWN}


def chat_flags(parser: ArgumentParser) -> None:
    add_text(parser, "text")
    add_workspace(parser)
    parser.add_argument("--image", action="append", default=[], metavar="PATH", help="send an image too; repeats")
    add_wait(parser)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--headless", action="store_true", help="only answer mentions, until interrupted")
    mode.add_argument("--history", action="store_true", help="print the latest messages")
    mode.add_argument("--archive", action="store_true", help="close this chat; TEXT or else an agent sums it up")
    mode.add_argument("--list", action="store_true", help="list the earlier chats")
    mode.add_argument("--read", type=count, metavar="CHAT", help="print an earlier chat")
    mode.add_argument("--withdraw", type=count, metavar="POST", help="take back a message that still waits")
    parser.add_argument("--peer", choices=PEERS, help="with --archive: who writes the summary")
    parser.add_argument("--before", type=count, default=NEWEST, metavar="POST", help="when printing: go further back")
    parser.add_argument("--limit", type=count, default=messages.PAGE, metavar="N", help="when printing: how many")
    parser.epilog = "With TEXT, sends it and waits for the agents that it mentions. With none, opens the panel."


def chat(args: Namespace) -> Reply:
    actor = resolve_actor(find_workspace(args.workspace), detect_host())
    if args.peer and not args.archive:
        raise BridgeError("--peer is for --archive", f"To ask an agent, mention it: @{args.peer}.")
    if args.archive and not args.image:
        return _archive(actor, args)
    if args.words or args.text or args.text_file or args.image:
        if args.headless or args.history or args.archive or args.list or args.read is not None or args.withdraw:
            cause = "--headless and --history send nothing, nor do --archive, --list, --read and --withdraw"
            raise BridgeError(cause, "Leave out the message, or the flag.")
        return _send(actor, args)
    if args.withdraw is not None:
        message = withdraw(actor, args.withdraw)
        return Reply(message, message_lines(message))
    if args.history:
        page = messages.history(actor.project, args.before, args.limit)
        return Reply(page, _page_lines(page) or ["No messages yet."])
    if args.list:
        chats = archives.list_archives(actor.project)
        return Reply(
            {"chats": chats}, [line for each in chats for line in _summary_lines(each)] or ["No chat was archived."]
        )
    if args.read is not None:
        closed = archives.read_archive(actor.project, args.read, args.before, args.limit)
        return Reply(closed, [*_summary_lines(closed), "", *_page_lines(closed)])
    if args.headless:
        return _headless(actor)
    if args.json or not sys.stdin.isatty():
        raise BridgeError("The panel needs a terminal, and has no JSON", "Give a message, --history or --headless.")
    with responding(actor):
        Panel(actor).run()
    return Reply({})


def _page_lines(page: messages.HistoryJson) -> list[Line]:
    lines = [line for message in page["messages"] for line in message_lines(message)]
    more = [Styled("dim", f"Earlier: --before {page['messages'][0]['post_id']}")] if page["more"] and lines else []
    return [*more, *lines]


def _summary_lines(closed: archives.ArchiveJson) -> list[Line]:
    about = f"  {plural(closed['message_count'], 'message')}, closed {age(closed['closed_at'])} ago"
    heading: Line = [
        Styled("bold", f"Chat {closed['chat']}"),
        Styled("dim", f"{about}, summed up by {closed['summary_by']}"),
    ]
    return [heading, quoted(closed["summary"], 0)]


def _archive(actor: Actor, args: Namespace) -> Reply:
    with holding_interrupts() as interrupted:
        closed = archives.archive(
            actor,
            text_of(args, "text", TEXT_BYTES),
            args.peer,
            lambda job: cancel(wait_for(job, None, lambda _: interrupted())),
        )
    return Reply(closed, [*_summary_lines(closed), f"Read it with `bridgectl chat --read {closed['chat']}`."])


def _send(actor: Actor, args: Namespace) -> Reply:
    post_id = messages.send(actor, text_of(args, "text", TEXT_BYTES), list(map(read_image, args.image)))["post_id"]
    for _ in polls(args.wait_seconds):
        advance(actor)
        sent, *replies = thread = messages.thread_of(actor.project, post_id)
        states = {delivery["state"] for message in thread for delivery in message["deliveries"]}
        if not (unanswered := states & {MentionState.WAITING, *AnswerProgress}):
            break
    lines = [line for reply in replies for line in message_lines(reply)]
    if unanswered:
        lines.append("Not all have answered yet. The panel, the page or `bridgectl chat --headless` posts the rest.")
    elif not replies:
        lines = [
            *message_lines(sent),
            Styled("dim", f"Nobody was asked. Mention {messages.MENTION_HINT} for an answer."),
        ]
    code = NOT_OVER if unanswered else NOT_DONE if states & _UNANSWERED else DONE
    return Reply({**sent, "replies": replies}, lines, code)


def _headless(actor: Actor) -> Reply:
    feed = Feed(actor.project, shown=0)
    say(Styled("dim", f"Answering mentions in {actor.project}. Ctrl-C stops."))
    with suppress(KeyboardInterrupt), responding(actor):
        for _ in polls():
            write(feed.new_lines(), sys.stderr)
    return Reply({"status": "stopped"})
