"""Asks `claude -p` questions that call no model."""

from bridge.agents.claude.isolation import ISOLATED, STREAM
from bridge.agents.lines import Message, exchange
from bridge.agents.turn import Launch


def control(launch: Launch, subtype: str) -> Message:
    argv = [launch.program, *STREAM, *ISOLATED, "--restricted", "--no-session-persistence"]
    with exchange(argv, launch.env, launch.folder) as lines:
        lines.send({"type": "control_request", "request_id": "1", "request": {"subtype": subtype}})
        reply = lines.receive(lambda message: message.get("type") == "control_response")
    return dict(reply["response"].get("response") or {})
