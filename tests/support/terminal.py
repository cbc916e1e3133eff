"""A real terminal, by tmux, for TUIs and for commands that ask a person."""

import json
import re
import shlex
import time

from tests.support.world import CLAUDE_KEY, eventually


class Terminal:
    """Runs one command in a tmux server of its own, which ends with the world."""

    def __init__(self, world, *argv, cwd=None, env=None):
        self.world = world
        self.socket = world.folder / f"tmux-{len(list(world.folder.glob('tmux-*')))}"
        command = shlex.join(map(str, argv)) + '; echo "[exit $?]"; sleep 600'
        self.tmux("new-session", "-d", "-x", "160", "-y", "60", "sh", "-c", command, cwd=cwd, env=env)

    def tmux(self, *arguments, **options):
        result = self.world.execute("tmux", "-u", "-S", self.socket, *arguments, **options)
        assert result.returncode == 0, result
        return result.stdout

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", "-J", "-S", "-200", *flags)

    def expect(self, text, seconds=60):
        try:
            return eventually(lambda: text in (screen := self.screen()) and screen, seconds)
        except AssertionError:
            raise AssertionError(f"{text!r} never appeared on:\n{self.screen()}") from None

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def choose(self, number):
        """Picks a numbered choice in an agent's dialog. A dialog is deaf at first, so a key may have to be repeated."""

        def chosen():
            return re.search(rf"[›❯] {number}\. \S+ ?\S*", self.screen())

        def press_for(key, effect, seconds):
            self.press(key)
            return any(time.sleep(0.25) or effect() for _ in range(seconds * 4))

        choice = eventually(lambda: chosen() or (press_for("Down", chosen, 2) and chosen()))[0]
        eventually(lambda: press_for("Enter", lambda: choice not in self.screen(), 5))

    def enter(self, text):
        """Types a line. TUIs take an Enter that comes at once for part of a paste, so the echo is awaited."""
        self.press("-l", "--", text)
        self.expect(text[:40])
        self.world.execute("sleep", "0.4")
        self.press("Enter")


def skip_first_run_dialogs(world):
    """Answers beforehand what the two TUIs ask a new user: theme, folder trust and API key."""
    path = world.home / ".claude.json"
    answers = {
        "hasCompletedOnboarding": True,
        "projects": {str(world.project): {"hasTrustDialogAccepted": True}},
        "customApiKeyResponses": {"approved": [CLAUDE_KEY[-20:]], "rejected": []},
    }
    world.write(path, json.dumps((json.loads(path.read_text()) if path.exists() else {}) | answers))
    with open(world.home / ".codex" / "config.toml", "a") as config:
        config.write(f'\n[projects.{json.dumps(str(world.project))}]\ntrust_level = "trusted"\n')
