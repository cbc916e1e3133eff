"""Listens on loopback and serves the page: its static files and its routes, all behind the guard."""

import mimetypes
import os
import secrets
import socket
from pathlib import Path
from typing import NamedTuple

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from bridge.system.errors import BridgeError
from bridge.team.board.actor import Actor
from bridge.web.guard import LOOPBACK, Guard
from bridge.web.routes import board, changes, chat, findings, frame, job_list, jobs, loops, ships, usage

STATIC = Path(__file__).with_name("static")


class PageListener(NamedTuple):
    server_socket: socket.socket
    token: str

    @property
    def port(self) -> int:
        return int(self.server_socket.getsockname()[1])

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/{self.token}/"


def listen(port: int) -> PageListener:
    if port > 65535:
        raise BridgeError(f"There is no port {port}", "Give one up to 65535, or 0 for any free one.")
    try:
        server_socket = socket.create_server((LOOPBACK, port))
    except OSError:
        server_socket = socket.create_server((LOOPBACK, 0))
    return PageListener(server_socket, secrets.token_urlsafe(24))


def serve(listener: PageListener, actor: Actor) -> None:
    mimetypes.add_type("text/javascript", ".js")  # Windows's registry may say otherwise, and browsers then refuse it
    os.chdir(actor.workspace.root)  # paths and checks that are typed on the page start there
    job_list.index_in_background(actor.project)
    modules = (frame, job_list, jobs, changes, findings, loops, ships, board, chat, usage)
    api = Mount("/api", routes=[route for module in modules for route in module.ROUTES])
    app = Starlette(
        routes=[Mount(f"/{listener.token}", routes=[api, Mount("/", StaticFiles(directory=STATIC, html=True))])]
    )
    app.state.actor = actor
    config = uvicorn.Config(
        Guard(app, listener.port, listener.token),
        log_level="error",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener.server_socket])
