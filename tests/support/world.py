"""A user of bridge: a scratch home, an empty environment, dummy keys, a project, and a scripted model."""

import contextlib
import fnmatch
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.support.model import Model
from tests.support.prepare import AGENTS, CACHE, ROOT

BRIDGECTL = ROOT / "bin" / "bridgectl"
PEERS = ("codex", "claude")
CLAUDE_KEY = "dummy-anthropic-key"


def eventually(condition, seconds=60):
    """Waits for something that another process brings about, and returns it."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still false after {seconds} s"
        time.sleep(0.05)
    return value


class Result(subprocess.CompletedProcess):
    def __getitem__(self, key):
        return self.json[key]

    @property
    def json(self):
        assert self.stdout.startswith("{"), self
        return json.loads(self.stdout)


class World:
    def __init__(self):
        # Not in the temporary folder: the agents' sandboxes may write there, and Codex wants its home elsewhere.
        (CACHE / "worlds").mkdir(parents=True, exist_ok=True)
        self.folder = Path(tempfile.mkdtemp(dir=CACHE / "worlds")).resolve()
        self.home = self.folder / "home"
        self.project = self.folder / "project"
        self.state = self.home / ".local" / "state" / "bridge"
        self.model = Model()
        tools = [Path(shutil.which(name)).parent for name in ("node", "git")]
        path = [self.folder / "bin", Path(sys.executable).parent, AGENTS / "node_modules" / ".bin", *tools]
        self.env = {
            "HOME": str(self.home),
            "PATH": os.pathsep.join([*map(str, path), "/usr/bin", "/bin"]),
            "LANG": "C.UTF-8",
            "ANTHROPIC_BASE_URL": self.model.url,
            "ANTHROPIC_API_KEY": CLAUDE_KEY,
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "OPENCODE_DISABLE_MODELS_FETCH": "1",
        }
        self.write(self.home / ".gitconfig", "[user]\nname = T\nemail = t@example.com\n[init]\ndefaultBranch = main\n")
        self.configure_codex()
        self.write("app.py", "def add(a, b):\n    return a - b\n")
        self.git("init", "--quiet")
        self.commit()

    def configure_codex(self, top="", tables=""):
        self.write(
            self.home / ".codex" / "config.toml",
            f'model_provider = "scripted"\n{top}\n'
            f'[model_providers.scripted]\nname = "scripted"\nbase_url = "{self.model.url}/v1"\nwire_api = "responses"\n'
            "request_max_retries = 0\nstream_max_retries = 0\n"
            f"[analytics]\nenabled = false\n{tables}\n",
        )

    def configure_opencode(self, options=(), **settings):
        """A local provider whose default model has efforts, a price and sight. Its model "plain" has none of them."""
        able = {"reasoning": True, "cost": {"input": 1, "output": 2}, "modalities": {"input": ["text", "image"]}}
        provider = {
            "npm": "@ai-sdk/openai-compatible",
            "options": {"baseURL": f"{self.model.url}/v1", **dict(options)},
            "models": {"able": able, "plain": {}},
        }
        config = {"model": "local/able", "provider": {"local": provider}} | settings
        # OpenCode would download ripgrep. Codex's package has one.
        self.program("rg", f'#!/bin/sh\nexec {next(AGENTS.glob("node_modules/@openai/*/vendor/*/*/rg"))} "$@"\n')
        return self.write(self.home / ".config" / "opencode" / "opencode.json", json.dumps(config))

    def configure(self, settings):
        self.write(self.home / ".config" / "bridge" / "config.toml", settings)

    def write(self, path, content):
        path = self.project / path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def read(self, path):
        return (self.project / path).read_text()

    def find(self, pattern):
        """Unlike `rglob`, it passes over a folder that a worker removes meanwhile."""
        walked = os.walk(self.folder)
        return [Path(top, name) for top, folders, files in walked for name in fnmatch.filter(folders + files, pattern)]

    def program(self, name, source):
        """Puts a program first on PATH."""
        path = self.write(self.folder / "bin" / name, source)
        path.chmod(0o755)
        return path

    def git(self, *arguments, cwd=None):
        result = self.execute("git", *arguments, cwd=cwd)
        assert result.returncode == 0, result
        return result.stdout.strip()

    def commit(self, message="Work"):
        self.git("add", "--all")
        self.git("commit", "--quiet", "--allow-empty", "--message", message)
        return self.git("rev-parse", "HEAD")

    def execute(self, *argv, cwd=None, env=None, stdin=""):
        with self.spawn(*argv, cwd=cwd, env=env) as process:
            try:
                stdout, stderr = process.communicate(stdin, timeout=180)
            finally:
                process.kill()
        return Result(argv, process.returncode, stdout, stderr)

    def spawn(self, *argv, cwd=None, env=None):
        return subprocess.Popen(
            [str(word) for word in argv],
            cwd=cwd or self.project,
            env={name: value for name, value in (self.env | (env or {})).items() if value is not None},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="surrogateescape",
            start_new_session=True,
        )

    def text(self, *arguments, **options):
        """Runs bridgectl as a person would."""
        return self.execute(BRIDGECTL, *arguments, **options)

    def run(self, *arguments, **options):
        """Runs bridgectl with --json. The result can be indexed like the object that it printed."""
        return self.text("--json", *arguments, **options)

    def background(self, verb, *arguments, **options):
        return self.run(verb, "--background", *arguments, **options)["job_id"]

    def processes(self):
        """The live processes that were started in this world, known by its scratch home."""
        found = []
        for process in psutil.process_iter():
            with contextlib.suppress(psutil.Error, OSError):
                if process.environ().get("HOME") == str(self.home) and process.pid != os.getpid():
                    found.append(process)
        return found

    def close(self):
        for _ in range(50):
            if not (left := self.processes()):
                break
            for process in left:
                with contextlib.suppress(psutil.Error):
                    process.kill()
            time.sleep(0.02)
        self.model.close()
        shutil.rmtree(self.folder, ignore_errors=True)
