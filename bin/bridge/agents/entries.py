"""An agent's own saved session, in the words that all agents share."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from pathlib import Path
from typing import NamedTuple, Protocol

OUTPUT_TAIL = 1000


class EntryKind(str, Enum):
    PROMPT = "prompt"
    REPLY = "reply"
    RECAP = "recap"  # what a compaction left of messages that the session no longer holds
    CONTEXT = "context"  # what a hook added
    COMMAND = "command"
    EDIT = "edit"
    SUMMARY = "summary"
    DECISION = "decision"
    NEXT = "next"
    TURN_END = "turn-end"
    REWIND = "rewind"


class SessionEntry(NamedTuple):
    kind: EntryKind
    at: float
    text: str = ""  # the message, the command line or the edited path
    failed: bool | None = False  # None: the session holds no outcome
    exit_code: int | None = None
    output: str = ""  # only of a failure
    agent: str = ""

    @property
    def key(self) -> str:
        """The same in a fork as in its parent: forks get new ids, and keep their times."""
        identity = f"{self.kind.value} {self.at} {self.text}".encode(errors="backslashreplace")
        return hashlib.blake2b(identity, digest_size=8).hexdigest()


class ToolResult(NamedTuple):
    failed: bool | None = None
    exit_code: int | None = None
    output: str = ""


def tool_result(failed: bool, exit_code: object = None, output: object = "") -> ToolResult:
    code = exit_code if isinstance(exit_code, int) else None
    failed = failed or bool(code)
    return ToolResult(failed, code, output[-OUTPUT_TAIL:].strip() if failed and isinstance(output, str) else "")


def text_of(content: object) -> str:
    """A message's text, whether it is saved as a string or as a list of blocks."""
    if not isinstance(content, list):
        return content if isinstance(content, str) else ""
    texts = (block.get("text") for block in content if isinstance(block, dict))
    return "\n".join(text for text in texts if isinstance(text, str))


class SavedSession(NamedTuple):
    agent: str
    id: str
    path: Path
    updated_at: float


class FlagRules(NamedTuple):
    breaking: Sequence[str]  # they would open another session, or the same one somewhere else
    loosening: Mapping[str, Sequence[str]]  # with the values that are harmless


class InteractiveStart(NamedTuple):
    """How an agent's own interface is to be opened for the user."""

    program: str
    folder: Path
    env: Mapping[str, str]
    flags: Sequence[str]
    session: SavedSession | None
    new_id: str  # for an agent that lets its caller name a new session
    prompt: str | None


class Sessions(Protocol):
    """What handoff needs of an agent. Each agent's is a plain module."""

    FLAGS: FlagRules
    SHELL_VARIABLES: tuple[str, ...]  # what the agent sets for its commands

    def calling_session(self) -> str | None:
        """The id of the session whose shell runs this process."""

    def find(self, session_id: str) -> SavedSession | None: ...

    def sessions_in(self, folder: Path, since: float = 0) -> Iterator[SavedSession]:
        """The sessions in the folder or below it that were active since then, newest first."""

    def entries(self, session: SavedSession) -> Iterator[SessionEntry]:
        """What the session holds after its rewinds, newest first. Unknown records are skipped."""

    def prepare(self, start: InteractiveStart) -> list[str]:
        """The argv that opens the session with the prompt in it."""
