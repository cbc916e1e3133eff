"""The chat's terminal panel: messages scroll by above the line that is being typed."""

import importlib
import re
import shutil
import sys
import threading
from contextlib import suppress
from typing import Any

from bridge.agents.registry import PEERS
from bridge.cli import person
from bridge.cli.render.output import Line, Styled, quoted, write
from bridge.cli.team.chat_feed import Feed, message_lines
from bridge.cli.team.ship import ask_to_ship
from bridge.store.team.board import ALL
from bridge.store.team.chat import Image, waiting_mentions
from bridge.system.errors import BridgeError
from bridge.system.text import plural, visible
from bridge.team.board.actor import Actor
from bridge.team.chat import messages
from bridge.team.chat.images import MOST_IMAGES, read_image
from bridge.team.chat.responder import POLL_SECONDS, withdraw
from bridge.team.chat.start_loop import start_loop_for, start_ship_for
from bridge.team.loop.terms import Terms
from bridge.team.ship.planning import Destination

PROMPT = "> "
SHOWN = 20
_COMMANDS = {
    "/image": "PATH: attach an image to your next message",
    "/loop": "TASK: have the agents change files, once you confirm",
    "/ship": "[--pr] TASK: as /loop in a worktree, and push the result as a new branch",
    "/withdraw": "take back your last message that still waits for an agent",
    "/earlier": "show earlier messages",
    "/help": "show this",
    "/quit": "leave (or Ctrl-D)",
}
_HELP = [
    Styled("dim", f"Mention {messages.MENTION_HINT} for an answer; they can read but not write. Tab completes."),
    *(Styled("dim", f"  {name:<10}{about}") for name, about in _COMMANDS.items()),
]


class Panel:
    def __init__(self, actor: Actor) -> None:
        self._actor = actor
        self._feed = Feed(actor.project, SHOWN)
        self._images: list[Image] = []
        self._screen = threading.Lock()
        self._editor = _line_editor()

    def run(self) -> None:
        write([*_HELP, "", *self._feed.new_lines()], sys.stdout)
        closed = threading.Event()
        watcher = threading.Thread(target=self._watch, args=(closed,), daemon=True)
        watcher.start()
        try:
            with suppress(EOFError, KeyboardInterrupt):
                while (line := input(PROMPT).strip()) != "/quit":
                    with self._screen:  # so that no message lands in the middle of a question
                        write(self._handle(line), sys.stdout)
        finally:
            closed.set()
            watcher.join()

    def _handle(self, line: str) -> list[Line]:
        try:
            return self._run_command(*line.split(maxsplit=1)) if re.match(r"/[a-z]+(\s|$)", line) else self._send(line)
        except BridgeError as error:
            return [Styled("red", str(error))]

    def _send(self, text: str) -> list[Line]:
        if not text:
            return []
        sent = messages.send(self._actor, text, self._images)
        self._images = []
        self._feed.echoed.add(sent["post_id"])
        return [] if sent["deliveries"] else [Styled("dim", "Posted. Nobody was mentioned, so nobody answers.")]

    def _run_command(self, command: str, argument: str = "") -> list[Line]:
        match command:
            case "/image" if argument:
                if len(self._images) == MOST_IMAGES:
                    return [Styled("red", f"A message takes at most {MOST_IMAGES} images. Send these first.")]
                self._images.append(read_image(argument.strip("'\"")))
                return [Styled("dim", f"Your next message carries {plural(len(self._images), 'image')}.")]
            case "/loop" if argument:
                question = "One agent changes files for this task and the other reviews, until it is done. Start?"
                if not person.confirms(quoted(argument, 0), question):
                    return ["No loop was started."]
                start_loop_for(self._actor, Terms(argument))
                return []
            case "/ship" if argument:
                task = re.sub(r"^--pr(\s+|$)", "", argument)
                planned = ask_to_ship(Terms(task), Destination(pr=task != argument), self._actor.project)
                start_ship_for(self._actor, planned)
                return []
            case "/withdraw":
                if not (waiting := waiting_mentions(self._actor.project)):
                    return [Styled("dim", "No message waits.")]
                return message_lines(withdraw(self._actor, waiting[-1].post_id))
            case "/earlier":
                return self._feed.earlier(SHOWN) or [Styled("dim", "There is nothing earlier.")]
        return list(_HELP)

    def _watch(self, closed: threading.Event) -> None:
        while not closed.wait(POLL_SECONDS):
            with self._screen:
                if lines := self._feed.new_lines():
                    self._print_above_prompt(lines)

    def _print_above_prompt(self, lines: list[Line]) -> None:
        # Just after Enter, the editor still holds the line that was sent, with its line break.
        draft = self._editor.get_line_buffer() if self._editor else ""
        typed = PROMPT + ("" if draft.endswith("\n") else visible(draft))
        width = shutil.get_terminal_size().columns
        rows = sum(len(row) // width + 1 for row in typed.split("\n"))
        print("\r" + "\x1b[A" * (rows - 1) + "\x1b[J" if self._editor else "\n", end="")
        write(lines, sys.stdout)
        print(typed, end="", flush=True)


def _line_editor() -> Any:
    """Python's readline, which Windows lacks."""
    try:
        readline = importlib.import_module("readline")
    except ImportError:
        return None
    words = [f"{word} " for word in (*(f"@{name}" for name in (*PEERS, ALL)), *_COMMANDS)]
    readline.set_completer(lambda start, index: [*(word for word in words if word.startswith(start)), None][index])
    readline.set_completer_delims(" \n")
    if "libedit" in (readline.__doc__ or ""):
        readline.parse_and_bind("bind ^I rl_complete")
    else:
        readline.parse_and_bind("tab: complete")
        readline.parse_and_bind("set enable-bracketed-paste on")  # a pasted text of many lines is one message
    return readline
