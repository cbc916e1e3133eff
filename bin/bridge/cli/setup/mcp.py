"""`bridgectl mcp`."""

import os
from argparse import ArgumentParser, Namespace

from bridge.cli.render.output import Reply
from bridge.mcp.server import serve


def mcp_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--workspace", metavar="DIR", help="the one project to serve (default: the client's root)")


def mcp(args: Namespace) -> Reply:
    serve(os.path.abspath(args.workspace) if args.workspace else None)
    return Reply({})
