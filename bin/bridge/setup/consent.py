"""The user's lasting consent to sending a project's code from Codex to Claude.

It is stored only in Codex's own approval settings, so bridge's report always matches what Codex does.
"""

import hashlib
import secrets
import time
from pathlib import Path
from typing import NamedTuple

from bridge.agents.base import Agent
from bridge.agents.installation import McpServer
from bridge.agents.programs import require_program
from bridge.agents.registry import HOSTS
from bridge.agents.turn import Launch
from bridge.store.setup import insert_token, use_token
from bridge.system.errors import BridgeError
from bridge.system.folders import DATA
from bridge.system.rules import prompt, rule
from bridge.workspace.settings import load_settings

TOKEN_SECONDS = 300


class Consent(NamedTuple):
    approved: list[str]
    asking: list[str]

    @property
    def granted(self) -> bool:
        return not self.asking

    @property
    def summary(self) -> str:
        if self.granted:
            return "Granted: Codex calls Claude without asking"
        if self.approved:
            return f"Partly granted: Codex calls {', '.join(self.approved)} without asking"
        return "Not granted: Codex asks before each call to Claude, until you run `bridgectl consent grant`"


def disclosure() -> str:
    return prompt("consent")


def status() -> Consent:
    declared = {path.stem: rule(f"tools/{path.stem}") for path in sorted((DATA / "rules" / "tools").glob("*.json"))}
    sending = [name for name, tool in declared.items() if tool["annotations"].get("openWorldHint")]
    approved = _server().approved_tools(sending)
    return Consent(approved, [name for name in sending if name not in approved])


def grant(token: str | None = None) -> Consent:
    """Approves the tools that send code. Without a token, the caller must have had a person confirm first."""
    launch, before = _launch(), status()
    if token is not None and not use_token(_hashed(token)):
        remedy = "Issue a new one at a terminal, with `bridgectl consent issue-token`."
        raise BridgeError("That consent token is unknown, used or expired, so nothing was granted", remedy)
    if before.asking:
        _server().set_approval(launch, before.asking, True)
    return status()


def revoke() -> Consent:
    if approved := status().approved:
        _server().set_approval(_launch(), approved, False)
    return status()


def issue_token() -> tuple[str, float]:
    token, expires_at = secrets.token_hex(16), time.time() + TOKEN_SECONDS
    insert_token(_hashed(token), expires_at)
    return token, expires_at


def _hashed(token: str) -> str:
    return hashlib.sha256(token.strip().encode(errors="replace")).hexdigest()


def _host() -> Agent:
    """The host that calls bridge through MCP, and asks its user before each call."""
    return next(agent for agent in HOSTS.values() if agent.host.server)


def _server() -> McpServer:
    server = _host().host.server
    assert server
    return server


def _launch() -> Launch:
    settings = load_settings()
    return Launch(require_program(_host().name, settings), _host().peer.environment(settings), Path.home())
