"""`bridgectl ui`."""

import os
import sys
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from bridge.cli.flags import add_workspace, count
from bridge.cli.render.output import DONE, Reply, Styled, show
from bridge.system import packages
from bridge.team.board.actor import resolve_actor
from bridge.team.chat.responder import responding
from bridge.workspace.root import find_workspace

PORT = 7420


def ui_flags(parser: ArgumentParser) -> None:
    add_workspace(parser)
    parser.add_argument("--port", type=count, default=PORT, metavar="N", help=f"default {PORT}; a free one if busy")
    parser.add_argument("--open", action="store_true", help="open the page in your browser")


def ui(args: Namespace) -> Reply:
    actor = resolve_actor(
        find_workspace(args.workspace), "terminal"
    )  # the page acts as the user, even if an agent starts it
    packages.require("web")
    from bridge.web.server import listen, serve

    listener = listen(args.port)
    advice = Styled("dim", "Whoever has this address can act as you. Ctrl-C stops the page; jobs go on.")
    show(Reply({"url": listener.url, "port": listener.port, "pid": os.getpid()}, [listener.url, advice]), args.json)
    if args.open:
        threading.Thread(target=webbrowser.open, args=(listener.url,), daemon=True).start()  # may block until it exits
    with suppress(KeyboardInterrupt), responding(actor):
        serve(listener, actor)
    sys.exit(DONE)  # the reply was printed at the start
