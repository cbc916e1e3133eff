"""Asks `codex app-server` questions that call no model."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from bridge import __version__
from bridge.agents.codex.provider.refresh import refresh_login
from bridge.agents.exchange import Exchange, exchange
from bridge.agents.lines import Message
from bridge.system.errors import BridgeError

HELLO = {"clientInfo": {"name": "bridge", "version": __version__}}


class AppServer:
    def __init__(self, lines: Exchange) -> None:
        self._lines = lines
        self._ids = count()

    def call(self, method: str, params: Message | None = None) -> Any:
        number = next(self._ids)
        self._lines.send({"id": number, "method": method, "params": params})
        reply = self._lines.receive(lambda message: message.get("id") == number and "method" not in message)
        if "error" in reply:
            cause = f"Codex refused {method}: {reply['error'].get('message')}"
            raise BridgeError(cause, "Run `bridgectl doctor`.", wrong_call=False)
        return reply["result"]

    def notification(self, method: str) -> Any:
        return self._lines.receive(lambda message: message.get("method") == method)["params"]


@contextmanager
def app_server(program: str, env: Mapping[str, str], cwd: Path, seconds: float = 30) -> Iterator[AppServer]:
    refresh_login(program, env)
    with exchange([program, "app-server", "--disable", "plugins", "--disable", "apps"], env, cwd, seconds) as lines:
        server = AppServer(lines)
        server.call("initialize", HELLO)
        lines.send({"method": "initialized"})
        yield server
