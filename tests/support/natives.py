"""The four agents as a user runs them, each in its own native sessions, against the scripted model."""

import json
import shlex
import sys
import uuid
from datetime import datetime, timezone

from tests.support.model import texts
from tests.support.world import BRIDGECTL

AGENTS = ("claude", "codex", "opencode", "grok")
SHELL_TOOLS = {"claude": "Bash", "opencode": "bash", "grok": "run_terminal_command"}


class Natives:
    """A model for all four. It answers each turn with "AGENT reply N", after any steps that were queued for it."""

    def __init__(self, world):
        self.world = world
        self.queued = {agent: [] for agent in AGENTS}
        self.requests = {agent: [] for agent in AGENTS}
        self.sessions = {}
        url = f"{world.model.url}/v1"
        grok = f'model = "grok", base_url = "{url}", api_key = "dummy", api_backend = "messages"'
        self.grok_config = f'cli.auto_update = false\nmodels.default = "scripted"\nmodel.scripted = {{ {grok} }}\n'
        world.write(world.home / ".grok" / "config.toml", self.grok_config)
        provider = {
            "npm": "@ai-sdk/anthropic",
            "options": {"baseURL": url, "apiKey": "dummy"},
            "models": {"opencode": {}},
        }
        world.env |= {
            "OPENCODE_CONFIG_CONTENT": json.dumps({"model": "scripted/opencode", "provider": {"scripted": provider}}),
            "BRIDGE_PYTHON": sys.executable,  # Grok's login shell sets its own PATH
            "OPENCODE_DISABLE_MODELS_FETCH": "1",
            "OPENCODE_DISABLE_AUTOUPDATE": "1",
        }
        world.model.script("codex", self._responses_step)
        world.model.script("claude", self._messages_step)

    def _responses_step(self, body):
        return {"text": '{"title": "A title"}'} if body.get("text", {}).get("format") else self._step("codex", body)

    def _messages_step(self, body):
        agent = body["model"] if body["model"] in AGENTS else "claude"
        last = texts(body["messages"][-1]["content"]).removeprefix("text\n")
        if len(body.get("tools", [])) < 2 or (agent == "grok" and last.startswith("<system-reminder>")):
            return {"text": "A title or a recap. " * 40}
        return self._step(agent, body)

    def _step(self, agent, body):
        self.requests[agent].append(texts(body))
        step = (
            self.queued[agent].pop(0) if self.queued[agent] else {"text": f"{agent} reply {len(self.requests[agent])}"}
        )
        if "shell" in step and agent != "codex":
            return {"tool": SHELL_TOOLS[agent], "input": {"command": step["shell"], "description": "A command"}}
        return step

    def saw(self, agent):
        return self.requests[agent][-1]

    def say(self, agent, text, *steps, flags=(), cwd=None):
        """One headless turn, in the agent's session if it has one. Returns the session's id."""
        self.queued[agent] += steps
        known = self.sessions.get(agent)
        resume = ["--resume", known] if known else []
        argv = {
            "claude": ["-p", "--output-format=json", "--allowedTools=Bash,Write", *resume, *flags, "--", text],
            "codex": [
                "exec",
                "--json",
                "-s",
                "workspace-write",
                *(flags or ["resume"] if known else []),
                *resume[1:],
                text,
            ],
            "grok": ["--output-format=json", "--always-approve", *resume, *flags, f"--single={text}"],
            "opencode": ["run", "--format=json", *(["--session", known] if known else []), *flags],
        }[agent]
        result = self.world.execute(agent, *argv, stdin=text if agent == "opencode" else "", cwd=cwd)
        assert result.returncode == 0, result
        first = json.JSONDecoder().raw_decode(result.stdout)[0]
        self.sessions[agent] = next(
            first[k] for k in ("session_id", "thread_id", "sessionId", "sessionID") if k in first
        )
        return self.sessions[agent]

    def leave(self, source, target, *flags, **options):
        result = self.world.run(
            "handoff", target, "--from", source, "--session", self.sessions[source], *flags, **options
        )
        assert result.returncode == 0, result
        return result

    def deliver(self, agent, *flags):
        """Gives the agent its pending delta as `open` would, but in a headless turn. Returns the delta."""
        folder = self.world.folder
        self.world.program("recorder", f'#!/bin/sh\nfor last; do :; done\nprintf %s "$last" > {folder}/delta\n')
        self.world.configure(f'{agent}.executable = "recorder"')
        opened = in_terminal(self.world, "open", *flags, agent)
        self.world.configure("")
        assert opened.returncode == 0, opened
        delta = (folder / "delta").read_text()
        self.say(agent, delta)
        return delta


def in_terminal(world, *arguments, typed="", **options):
    """Runs bridgectl on a pseudo-terminal. All that it shows is in `stdout`."""
    spawn = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))"
    return world.execute("python", "-c", spawn, BRIDGECTL, *arguments, stdin=typed, **options)


def handoff_step(target, summary):
    return {"shell": shlex.join([str(BRIDGECTL), "handoff", target, "--summary", summary])}


def write_claude_session(world, messages=(), size=0, message_size=2000):
    """Saves a session as Claude Code does: the messages, the user's first, then others until it has `size` bytes.

    For bulk, and for what a real agent cannot be made to say. Returns the session's id and its file.
    """
    session, parent, count = str(uuid.uuid4()), None, 0
    name = "".join(letter if letter.isalnum() else "-" for letter in str(world.project))
    path = world.write(world.home / ".claude" / "projects" / name / f"{session}.jsonl", "")
    with open(path, "wb") as log:
        while count < len(messages) or log.tell() < size:
            text = messages[count] if count < len(messages) else f"Message {count}. ".ljust(message_size, "x")
            role = "assistant" if count % 2 else "user"
            row = {
                "parentUuid": parent,
                "isSidechain": False,
                "type": role,
                "message": {"role": role, "content": [{"type": "text", "text": text}]},
                "uuid": (parent := str(uuid.uuid4())),
                "timestamp": datetime.now(timezone.utc).isoformat(timespec="milliseconds").replace("+00:00", "Z"),
                "cwd": str(world.project),
                "sessionId": session,
            }
            log.write(json.dumps(row).encode() + b"\n")
            count += 1
    return session, path
