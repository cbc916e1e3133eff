"""The agents that a user can switch between, and what handoff needs of each."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Protocol

from bridge.agents import antigravity, grok, opencode
from bridge.agents.claude import sessions as claude
from bridge.agents.codex import sessions as codex
from bridge.agents.entries import Entry, Flags, Session, Start
from bridge.agents.logs import is_session_id
from bridge.agents.programs import facts
from bridge.system.rules import rule


class Native(Protocol):
    FLAGS: Flags
    SHELL_VARIABLES: tuple[str, ...]  # what the agent sets for its commands

    def calling_session(self) -> str | None:
        """The id of the session whose shell runs this process."""

    def find(self, session_id: str) -> Session | None: ...

    def sessions_in(self, folder: Path, since: float = 0) -> Iterator[Session]:
        """The sessions in the folder or below it that were active since then, newest first."""

    def entries(self, session: Session) -> Iterator[Entry]:
        """What the session holds after its rewinds, newest first. Unknown records are skipped."""

    def prepare(self, start: Start) -> list[str]:
        """The argv that opens the session with the prompt in it."""


NATIVES: dict[str, Native] = {
    "claude": claude,
    "codex": codex,
    "opencode": opencode,
    "grok": grok,
    "antigravity": antigravity,
}


@cache
def title(agent: str) -> str:
    return facts(agent).title if agent in rule("agents") else agent[:1].upper() + agent[1:]


def find_session(agent: str, session_id: str) -> Session | None:
    return NATIVES[agent].find(session_id) if is_session_id(session_id) else None


def read(session: Session) -> Iterator[Entry]:
    return NATIVES[session.agent].entries(session)
