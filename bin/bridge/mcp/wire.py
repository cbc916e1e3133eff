"""JSON-RPC lines on stdio, in both directions."""

import contextlib
import itertools
import json
import queue
import threading
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO

from bridge.system.locks import polls

Message = dict[str, Any]
MESSAGE_BYTES = 4 * 2**20  # room for the largest task, with every character escaped
PARSE_ERROR, INVALID_REQUEST, NO_METHOD, INVALID_PARAMS = -32700, -32600, -32601, -32602


class Wire:
    def __init__(self, source: BinaryIO, sink: BinaryIO) -> None:
        self._source, self._sink = source, sink
        self._sending = threading.Lock()
        self._ids = itertools.count(1)
        self._awaited: dict[str, queue.SimpleQueue[Message]] = {}

    def send(self, **fields: object) -> None:
        with self._sending, contextlib.suppress(OSError):  # a client that is gone ends `requests` as well
            self._sink.write(json.dumps({"jsonrpc": "2.0", **fields}, separators=(",", ":")).encode() + b"\n")
            self._sink.flush()

    def refuse(self, request_id: object, code: int, message: str) -> None:
        self.send(id=request_id, error={"code": code, "message": message})

    def ask(self, method: str, params: Message, seconds: float, given_up: Callable[[], bool]) -> Message | None:
        """The client's result; None for an error or for silence."""
        request_id = f"bridge-{next(self._ids)}"
        replies = self._awaited[request_id] = queue.SimpleQueue()
        self.send(id=request_id, method=method, params=params)
        for _ in polls(seconds):
            if not replies.empty() or given_up():
                break
        del self._awaited[request_id]
        if replies.empty():
            self.send(method="notifications/cancelled", params={"requestId": request_id})
            return None
        result = replies.get().get("result")
        return result if isinstance(result, dict) else None

    def requests(self) -> Iterator[Message]:
        """The client's requests and notifications. What is malformed gets an error, and reading goes on."""
        while line := self._source.readline(MESSAGE_BYTES + 1):
            if len(line) > MESSAGE_BYTES:
                while line and not line.endswith(b"\n"):
                    line = self._source.readline(MESSAGE_BYTES)
                self.refuse(None, INVALID_REQUEST, f"A message may have at most {MESSAGE_BYTES} bytes.")
            elif line.strip() and (message := self._parse(line)):
                yield message

    def _parse(self, line: bytes) -> Message | None:
        try:
            message = json.loads(line)
        except (ValueError, RecursionError):
            self.refuse(None, PARSE_ERROR, "That line is not JSON.")
            return None
        if not isinstance(message, dict) or type(message.get("id", "")) not in (str, int):
            self.refuse(None, INVALID_REQUEST, "A message is an object, and its id a string or an integer.")
        elif "method" not in message and ("result" in message or "error" in message):
            if replies := self._awaited.get(message.get("id", "")):
                replies.put(message)
        elif not isinstance(message.get("method"), str) or not isinstance(message.get("params") or {}, dict):
            self.refuse(message.get("id"), INVALID_REQUEST, "A request has a method, and an object for its params.")
        else:
            return message
        return None
