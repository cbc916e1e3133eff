"""`bridgectl chat`."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from bridge.agents.callers import detect_host
from bridge.cli.flags import add_wait, add_workspace, count
from bridge.cli.render.output import DONE, NOT_DONE, NOT_OVER, Reply, Styled, say, write
from bridge.cli.team.chat_feed import Feed, message_lines
from bridge.cli.team.chat_panel import Panel
from bridge.cli.texts import add_text, text_of
from bridge.store.team.board import NEWEST
from bridge.store.team.chat import MentionState
from bridge.system.errors import BridgeError
from bridge.system.locks import polls
from bridge.team.board.actor import TEXT_BYTES, Actor, resolve_actor
from bridge.team.chat import messages
from bridge.team.chat.images import read_image
from bridge.team.chat.messages import AnswerProgress
from bridge.team.chat.responder import advance, responding
from bridge.workspace.root import find_workspace


def chat_flags(parser: ArgumentParser) -> None:
    add_text(parser, "text")
    add_workspace(parser)
    parser.add_argument("--image", action="append", default=[], metavar="PATH", help="send an image too; repeats")
    add_wait(parser)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--headless", action="store_true", help="only answer mentions, until interrupted")
    mode.add_argument("--history", action="store_true", help="print the latest messages")
    parser.add_argument("--before", type=count, default=NEWEST, metavar="POST", help="with --history: go further back")
    parser.add_argument("--limit", type=count, default=messages.PAGE, metavar="N", help="with --history: how many")
    parser.epilog = "With TEXT, sends it and waits for the agents that it mentions. With none, opens the panel."


def chat(args: Namespace) -> Reply:
    actor = resolve_actor(find_workspace(args.workspace), detect_host())
    if args.words or args.text or args.text_file or args.image:
        if args.headless or args.history:
            raise BridgeError("--headless and --history send nothing", "Leave out the message, or the flag.")
        return _send(actor, args)
    if args.history:
        page = messages.history(actor.project, args.before, args.limit)
        lines = [line for message in page["messages"] for line in message_lines(message)]
        more = [Styled("dim", f"Earlier: --before {page['messages'][0]['post_id']}")] if page["more"] and lines else []
        return Reply(page, [*more, *lines] or ["No messages yet."])
    if args.headless:
        return _headless(actor)
    if args.json or not sys.stdin.isatty():
        raise BridgeError("The panel needs a terminal, and has no JSON", "Give a message, --history or --headless.")
    with responding(actor):
        Panel(actor).run()
    return Reply({})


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
    code = NOT_OVER if unanswered else NOT_DONE if states & {MentionState.FAILED, MentionState.CANCELLED} else DONE
    return Reply({**sent, "replies": replies}, lines, code)


def _headless(actor: Actor) -> Reply:
    feed = Feed(actor.project, shown=0)
    say(Styled("dim", f"Answering mentions in {actor.project}. Ctrl-C stops."))
    with suppress(KeyboardInterrupt), responding(actor):
        for _ in polls():
            write(feed.new_lines(), sys.stderr)
    return Reply({"status": "stopped"})
