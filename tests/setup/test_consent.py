"""Consent, judged by what the real Codex then does."""

import re
import time

import pytest

from bridge.setup import consent
from bridge.system.errors import BridgeError
from tests.support.plugin import install_plugin, mcp_call
from tests.support.terminal import Terminal
from tests.support.world import BRIDGECTL


def reaches_claude(world):
    """`codex exec` cannot ask, so a call that needs the question fails."""
    world.model.script("claude")
    world.model.script("codex", mcp_call("bridge_advise", task="Hi"), {"text": "Reported."})
    world.execute("codex", "exec", "-s", "workspace-write", "-", stdin="$bridge:advise Hi")
    return bool(world.model.requests["claude"])


def at_a_terminal(world, action, reply):
    terminal = Terminal(world, BRIDGECTL, "consent", action)
    assert all(text in terminal.expect("[y/N]") for text in ("Sent: ", "Not sent by bridge: "))
    terminal.enter(reply)
    return terminal.expect("[exit")


def test_codex_asks_until_consent_is_granted_and_again_once_it_is_revoked(world):
    world.configure_codex("# my note")
    install_plugin(world, "codex")
    assert (world.run("consent", "status")["granted"], reaches_claude(world)) == (False, False)
    assert "[exit 0]" in at_a_terminal(world, "grant", "y")
    assert (world.run("consent", "status")["granted"], reaches_claude(world)) == (True, True)
    assert (world.run("consent", "revoke")["approved"], reaches_claude(world)) == ([], False)
    assert "# my note" in world.read(world.home / ".codex/config.toml")


def test_revoking_overrides_a_blanket_approval(world):
    install_plugin(world, "codex")
    with open(world.home / ".codex/config.toml", "a") as config:
        config.write('\n[plugins."bridge@bridge".mcp_servers.bridge]\ndefault_tools_approval_mode = "approve"\n')
    assert world.run("consent")["granted"]
    assert (world.run("consent", "revoke")["approved"], reaches_claude(world)) == ([], False)


def test_without_a_person_or_a_token_nothing_is_written(world):
    before = world.read(world.home / ".codex/config.toml")
    for words in (["grant"], ["issue-token"], ["grant", "--consent-token", "guess"], ["grant", "--consent-token", ""]):
        assert world.run("consent", *words, stdin="y\n", env={"CLAUDECODE": "1"}).returncode == 2
    assert "[exit 1]" in at_a_terminal(world, "grant", "no")
    assert (world.read(world.home / ".codex/config.toml"), world.state.exists()) == (before, False)


def test_a_token_grants_once(world):
    token = re.search(r"--consent-token (\w+)", at_a_terminal(world, "issue-token", "y"))[1]
    assert world.run("consent")["granted"] is False
    assert token.encode() not in b"".join(path.read_bytes() for path in world.state.glob("bridge.db*"))
    assert world.run("consent", "grant", "--consent-token", token)["granted"]
    world.run("consent", "revoke")
    assert world.run("consent", "grant", "--consent-token", token).returncode == 2


def test_a_token_expires_after_five_minutes(inside, monkeypatch):
    token, _ = consent.issue_token()
    later = time.time() + 301
    monkeypatch.setattr(time, "time", lambda: later)
    with pytest.raises(BridgeError, match="expired"):
        consent.grant(token)
    assert consent.status().approved == []
