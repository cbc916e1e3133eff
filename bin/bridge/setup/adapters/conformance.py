"""Holds an adapter to the contract of docs/reference/adapters.md, on the sessions that its agent has saved in a folder.

The types of what it gives are checked at every call, in its own process. This checks what they mean.
"""

import os
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from bridge.agents.entries import EntryKind, InteractiveStart, SavedSession, SessionEntry
from bridge.agents.outside import BUILT_IN_SOURCE, adapter_for
from bridge.system.errors import BridgeError
from bridge.system.settings import Settings
from bridge.system.words import Word

SESSIONS, ENTRIES = 5, 2000  # the newest that are looked at
_PROMPT = "[bridge handoff 000000000000]\nA check of the adapter.\n\n/exit\n--help 'a' \"b\" $HOME ü"
_FLAGS = ("--bridge-check", "two words")


class MemberState(Word):
    PASSED = "passed"
    FAILED = "failed"
    UNCHECKED = "unchecked"


class MemberResult(NamedTuple):
    member: str
    state: MemberState
    detail: str


class _Broken(Exception):
    pass


class _NoSession(Exception):
    pass


def check_adapter(name: str, settings: Settings, folder: Path | None, *, gives_prompt: bool) -> list[MemberResult]:
    """With `gives_prompt`, the adapter is asked to begin a session in a scratch folder, for which it may write."""
    with tempfile.TemporaryDirectory() as scratch:
        subject = _Subject(name, settings, folder, Path(scratch).resolve(), gives_prompt)
        members: dict[str, Callable[[], str]] = {
            "AGENT": subject.load,
            "calling_session": subject.calling_session,
            "sessions_in": subject.sessions_in,
            "find": subject.find,
            "origin": subject.origin,
            "entries": subject.entries,
            "prepare": subject.prepare,
        }
        return list(_results(members))


def _results(members: dict[str, Callable[[], str]]) -> Iterator[MemberResult]:
    is_off = False
    for member, check in members.items():
        if is_off:
            yield MemberResult(member, MemberState.UNCHECKED, "The adapter is off")
            continue
        try:
            yield MemberResult(member, MemberState.PASSED, check())
        except _Broken as broken:
            yield MemberResult(member, MemberState.FAILED, str(broken))
        except _NoSession:
            yield MemberResult(member, MemberState.UNCHECKED, "No session was found here. Work with the agent first")
        except BridgeError as error:
            is_off = True
            yield MemberResult(member, MemberState.FAILED, error.cause)


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise _Broken(otherwise)


class _Subject:
    """Each member's check returns what it saw, or raises."""

    def __init__(self, name: str, settings: Settings, folder: Path | None, scratch: Path, gives_prompt: bool) -> None:
        self._adapter = adapter_for(name, settings.adapters.get(name, BUILT_IN_SOURCE))
        self._folder, self._scratch, self._gives_prompt = folder or scratch, scratch, gives_prompt
        self._found: list[SavedSession] = []

    def load(self) -> str:
        if error := self._adapter.why_off():
            raise error
        return self._adapter.agent().facts.title

    def calling_session(self) -> str:
        session_id = self._adapter.calling_session()
        self.load()  # a failure of this member is not raised
        _require(session_id is None or self._adapter.find(session_id), f"It names {session_id!r}, which find does not")
        return session_id or "None, outside the agent's shell"

    def sessions_in(self) -> str:
        listed = self._adapter.sessions_in
        found = self._found = list(islice(listed(self._folder), SESSIONS))
        _require(not any(listed(self._scratch)), "It lists a session of another folder")
        _require(not any(listed(self._folder, time.time() + 86400)), "It lists a session that is older than since")
        _require(len({session.id for session in found}) == len(found), "It lists a session twice")
        _require(all(a.updated_at >= b.updated_at for a, b in pairwise(found)), "The newest must come first")
        newest = self._sessions()[0]
        _require(
            any(listed(self._folder, newest.updated_at)), "It leaves out a session that was active exactly at since"
        )
        return f"Found {len(found)}"

    def find(self) -> str:
        _require(self._adapter.find(str(uuid.uuid4())) is None, "It finds a session that does not exist")
        for session in self._sessions():
            again = self._adapter.find(session.id)
            _require(again and again.path == session.path, f"It does not find {session.id}, which sessions_in lists")
        return "Finds each by its id"

    def origin(self) -> str:
        origins = [self._adapter.origin(session) for session in self._sessions()]
        for folder in filter(None, (origin.folder for origin in origins)):
            is_related = folder.is_relative_to(self._folder) or self._folder.is_relative_to(folder)
            _require(is_related, f"A session that is listed for {self._folder} is said to have worked in {folder}")
        return f"The newest worked in {origins[0].folder or 'a folder that is not recorded'}"

    def entries(self) -> str:
        kinds: set[EntryKind] = set()
        needs_turn_end = False  # the launcher waits for it, and never runs a script
        for session in self._sessions():
            entries = self._read(session)
            is_same = [entry.key for entry in entries] == [entry.key for entry in self._read(session)]
            _require(is_same or self._adapter.find(session.id) != session, f"{session.id} reads differently each time")
            _require_sound(entries, session.id)
            kinds.update(entry.kind for entry in entries)
            if any(entry.kind is EntryKind.REPLY for entry in entries):
                needs_turn_end |= not self._adapter.origin(session).is_scripted
        _require(EntryKind.PROMPT in kinds, "No session has a prompt")
        _require(EntryKind.TURN_END in kinds or not needs_turn_end, "There are replies, but no turn ends")
        return ", ".join(kind.value for kind in EntryKind if kind in kinds)

    def prepare(self) -> str:
        program = str(self._scratch / "program")
        new = InteractiveStart(program, self._scratch, dict(os.environ), _FLAGS, None, str(uuid.uuid4()), None)
        argv = self._argv(new)
        if self._gives_prompt:
            is_given = any(_PROMPT in word for word in self._argv(new._replace(prompt=_PROMPT)))
            saved = (entry.text for s in self._adapter.sessions_in(self._scratch) for entry in self._read(s))
            _require(is_given or _PROMPT in saved, "The prompt is neither whole in an argument nor in a new session")
        resumed = self._argv(new._replace(session=self._sessions()[0]))
        _require(resumed != argv, "It opens a saved session as it opens a new one")
        return "Opens a new and a saved session"

    def _argv(self, start: InteractiveStart) -> list[str]:
        argv = self._adapter.prepare(start)
        _require(start.program in argv, "It does not run start.program")
        _require(_FLAGS in pairwise(argv), "It does not pass on start.flags")
        return argv

    def _sessions(self) -> list[SavedSession]:
        if not self._found:
            raise _NoSession
        return self._found

    def _read(self, session: SavedSession) -> list[SessionEntry]:
        return list(islice(self._adapter.entries(session), ENTRIES))


def _require_sound(entries: Sequence[SessionEntry], session_id: str) -> None:
    prompts = [entry for entry in entries if entry.kind is EntryKind.PROMPT]
    dated = [prompt.at for prompt in prompts if prompt.at]
    _require(not dated or dated[0] >= dated[-1], f"In {session_id}, the newest entry must come first")
    is_distinct = len({prompt.key for prompt in prompts}) == len(prompts)
    _require(is_distinct, f"In {session_id}, two prompts have the same text and time, so one would never be passed on")
    for entry in entries:
        _require(entry.failed or not entry.exit_code, f"In {session_id}, exit code {entry.exit_code} is no failure")
        _require(entry.failed or not entry.output, f"In {session_id}, an entry that did not fail has output")
