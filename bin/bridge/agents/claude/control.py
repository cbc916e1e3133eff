"""Asks `claude -p` questions that call no model."""

import json
import tempfile
from pathlib import Path

from bridge.agents.claude.isolation import ISOLATED, STREAM
from bridge.agents.claude.provider import provider_settings
from bridge.agents.exchange import exchange
from bridge.agents.lines import Message
from bridge.agents.turn import Launch
from bridge.system.files import write_file


def control(launch: Launch, subtype: str) -> Message:
    argv = [launch.program, *STREAM, *ISOLATED, "--restricted", "--no-session-persistence"]
    with tempfile.TemporaryDirectory() as folder:
        write_file(settings := Path(folder, "settings.json"), json.dumps(provider_settings(launch)))
        with exchange([*argv, "--settings", str(settings)], launch.env, launch.folder) as lines:
            lines.send({"type": "control_request", "request_id": "1", "request": {"subtype": subtype}})
            reply = lines.receive(lambda message: message.get("type") == "control_response")
    return dict(reply["response"].get("response") or {})
