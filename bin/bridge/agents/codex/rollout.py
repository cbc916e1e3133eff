"""Reads a session's model and token total from its saved file.

Codex's events name no model, report only a thread's running total, and report nothing for a turn that was stopped.
"""

import mmap
from pathlib import Path

from bridge.agents.codex.home import session_file
from bridge.agents.lines import Message, as_object, decode
from bridge.agents.turn import Tokens, Usage, amount

NO_TOKENS = Tokens(0, 0, 0)


def tokens_of(counts: object) -> Tokens:
    return Tokens(*(int(amount(as_object(counts).get(f"{name}_tokens"))) for name in Tokens._fields))


def usage_so_far(session: str) -> Usage:
    path = session_file(session)
    try:
        info = _last(path, b'"total_token_usage":{').get("info") if path else None
        model = _last(path, b'"type":"turn_context"').get("model") if path else None
        return Usage(tokens_of(info["total_token_usage"]) if info else None, None, model)
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        # The file is Codex's own, and its form is not promised.
        return Usage()


def _last(path: Path, sign: bytes) -> Message:
    with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        if (at := data.rfind(sign)) < 0:
            return {}
        record = decode(data[data.rfind(b"\n", 0, at) + 1 : data.find(b"\n", at)]) or {}
        return dict(record["payload"])
