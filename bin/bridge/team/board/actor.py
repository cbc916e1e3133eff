"""Who is acting on which board, and the validation of their names and texts."""

import re
from typing import NamedTuple

from bridge.agents.registry import HOSTS
from bridge.store.team.board import ALL, PERSON
from bridge.system.errors import BridgeError
from bridge.system.host import refuse_if_delegated
from bridge.system.text import encodable, size
from bridge.workspace.root import Workspace

BRIDGE = "bridge"  # the author of notices
TEXT_BYTES = 32 * 2**10


class Actor(NamedTuple):
    """A member of a project's board, as the one who makes the current call."""

    workspace: Workspace
    name: str
    leaves_no_trace: bool = False  # the host may not write the workspace, so the Markdown view is left alone

    @property
    def project(self) -> str:
        return str(self.workspace.root)


def resolve_actor(workspace: Workspace, host: str, name: str | None = None, *, leaves_no_trace: bool = False) -> Actor:
    """The caller as a member of the board: `name` if given, or else the host's name, or the user at a terminal."""
    refuse_if_delegated("use the board or the chat", "Put what you have to say in your answer.")
    own = PERSON if host == "terminal" else host
    name = own if name is None else member_name(name)
    if name in (ALL, BRIDGE) or (name in (PERSON, *HOSTS) and own not in (name, PERSON)):
        raise BridgeError(f"{own} cannot act as {name}", "Give another name, or none.")
    return Actor(workspace, name, leaves_no_trace)


def member_name(given: str) -> str:
    name = given.strip().removeprefix("@").lower()
    if not re.fullmatch(r"[a-z0-9][a-z0-9._-]{0,31}", name):
        raise BridgeError(f"{given[:40]!r} is not a name", "Use up to 32 ASCII letters, digits and . _ -")
    return name


def checked_text(text: str, *, required: bool = True) -> str:
    if len(text.encode(errors="replace")) > TEXT_BYTES:
        raise BridgeError(f"The text is larger than the limit of {size(TEXT_BYTES)}", "Shorten it, and point to files.")
    if encodable(text) != text or "\0" in text:
        raise BridgeError("The text is not valid UTF-8, or holds a NUL", "Give it as UTF-8 text.")
    if required and not text.strip():
        raise BridgeError("There is no text", "Say what you want to post.")
    return text.replace("\r\n", "\n").lstrip("\n").rstrip()
