"""A user who runs setup from their own copy of the plugin."""

import base64
import json
import shutil

from tests.support.plugin import copy_plugin
from tests.support.terminal import Terminal
from tests.support.world import ROOT

IN_CLAUDE = {"CLAUDECODE": "1"}  # as after Claude Code's permission prompt
NO_KEY = {"ANTHROPIC_API_KEY": None, "ANTHROPIC_BASE_URL": None}


class User:
    def __init__(self, world):
        self.world, self.plugin = world, copy_plugin(world)
        shutil.copytree(ROOT / "bin", self.plugin / "bin", dirs_exist_ok=True)  # with its bytecode, for a quick start
        self.claude_settings = world.home / ".claude" / "settings.json"
        self.codex_config = world.home / ".codex" / "config.toml"
        self.shared_skill = world.home / ".agents" / "skills" / "bridge-handoff" / "SKILL.md"

    @property
    def bridgectl(self):
        return self.plugin / "bin" / "bridgectl"

    def setup(self, *words, **options):
        return self.world.execute(self.bridgectl, "--json", "setup", *words, **options)

    def apply(self, planned, **options):
        return self.setup("--apply", planned["plan"]["digest"], env=IN_CLAUDE, **options)

    def terminal(self, *words):
        return Terminal(self.world, self.bridgectl, *words)


def only(world, agent):
    """Leaves one agent installed, which also spares the others' start-up time."""
    others = [name for name in ("codex", "claude", "opencode", "grok") if name != agent]
    world.configure("".join(f'{name}.executable = "not-there"\n' for name in others))


def check(result, name, agent=None):
    (found,) = [c for c in result["checks"] if c["name"] == name and agent in (None, c["agent"])]
    return found


def summaries(result):
    return [step["summary"] for step in result["plan"]["steps"]]


def wrap(world, agent, script):
    """Puts a shell script in front of the real agent."""
    real = world.execute("sh", "-c", f"command -v {agent}").stdout.strip()
    return world.program(agent, f'#!/bin/sh\n{script}\nexec "{real}" "$@"\n')


def subscribe(world, agent):
    """Saves a dummy subscription login."""
    if agent == "claude":
        scopes = ["user:inference", "user:profile"]
        login = {"accessToken": "dummy-token", "expiresAt": 4e12, "scopes": scopes, "subscriptionType": "max"}
        world.write(world.home / ".claude" / ".credentials.json", json.dumps({"claudeAiOauth": login}))
        return
    claims = {"exp": 4 * 10**9, "https://api.openai.com/auth": {"chatgpt_plan_type": "plus", "chatgpt_account_id": "a"}}
    token = f"e30.{base64.urlsafe_b64encode(json.dumps(claims).encode()).decode().rstrip('=')}.dummy"
    tokens = {"id_token": token, "access_token": token, "refresh_token": "dummy-token", "account_id": "a"}
    world.write(world.home / ".codex/auth.json", json.dumps({"tokens": tokens, "last_refresh": "2099-01-01T00:00:00Z"}))
