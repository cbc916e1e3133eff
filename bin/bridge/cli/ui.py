"""`bridgectl ui`."""

import os
import sys
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from bridge.cli.flags import add_workspace, count
from bridge.cli.output import DONE, Reply, Styled, show
from bridge.system import packages
from bridge.team.board.seat import take_seat
from bridge.team.chat.responder import responding
from bridge.workspace.root import find_workspace

PORT = 7420


def ui_flags(parser: ArgumentParser) -> None:
    add_workspace(parser)
    parser.add_argument("--port", type=count, default=PORT, metavar="N", help=f"default {PORT}; a free one if busy")
    parser.add_argument("--open", action="store_true", help="open the page in your browser")


def ui(args: Namespace) -> Reply:
    seat = take_seat(find_workspace(args.workspace), "terminal")  # whoever starts it, a person sits at the page
    packages.require("web")
    from bridge.web.server import listen, serve

    door = listen(args.port)
    advice = Styled("dim", "Whoever has this address can act as you. Ctrl-C stops the page; jobs go on.")
    show(Reply({"url": door.url, "port": door.port, "pid": os.getpid()}, [door.url, advice]), args.json)
    if args.open:
        threading.Thread(target=webbrowser.open, args=(door.url,), daemon=True).start()  # some wait until they close
    with suppress(KeyboardInterrupt), responding(seat):
        serve(door, seat)
    sys.exit(DONE)  # the reply was printed at the start
