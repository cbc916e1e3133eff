"""Reads the entries of a session that a handoff should include: those not yet handed over, and not bridge's own."""

import re
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from bridge.agents.entries import EntryKind, SavedSession, SessionEntry
from bridge.agents.saved_sessions import read_entries
from bridge.system.text import clip

STREAM_LIMIT = 4 * 2**20  # characters kept of one session
ENTRY_LIMIT = 2**18
_ENTRY_OVERHEAD = 200
_JOB = "[bridge job]"
_OURS = (_JOB, "[bridge handoff ")
_DELTA = re.compile(r"\[bridge handoff ([0-9a-f]{12})\]")
_INVOCATION = re.compile(r"[/$](?:bridge[:-])?handoff\b\s*\w*\s*")
_OWN_COMMAND = re.compile(r"(?:bridgectl(?:\.cmd)?['\"]?|-m bridge) +(?:--json +)?handoff\b")
_HANDED_OVER = (EntryKind.PROMPT, EntryKind.REPLY, EntryKind.RECAP, EntryKind.COMMAND, EntryKind.EDIT)


class Stream(NamedTuple):
    entries: Sequence[SessionEntry]  # newest first
    left_out: int
    stopped_at: str | None  # the key of the newest entry that was known
    is_plain: bool  # the part that was read has no delta, job prompt or rewind


def marker(handoff_id: str) -> str:
    return f"[bridge handoff {handoff_id}]"


def handoffs_received(session: SavedSession) -> Iterator[str]:
    """The ids of the deltas that the session holds, newest first."""
    return filter(None, map(delta_id, read_entries(session)))


def delta_id(entry: SessionEntry) -> str | None:
    found = _DELTA.match(entry.text) if entry.kind in (EntryKind.PROMPT, EntryKind.CONTEXT) else None
    return found[1] if found else None


def last_prompt(session: SavedSession) -> str | None:
    prompts = (entry for entry in read_entries(session) if entry.kind is EntryKind.PROMPT)
    return next((entry.text for entry in prompts if not _is_from_bridge(entry)), None)


def is_idle(session: SavedSession, opened_at: float) -> bool:
    """Whether the agent has finished answering. An answer begun before `opened_at` counts as finished."""
    last = next((entry for entry in read_entries(session) if entry.kind is not EntryKind.CONTEXT), None)
    return last is None or last.kind is EntryKind.TURN_END or 0 < last.at < opened_at


def read_stream(
    session: SavedSession, known: Container[str] = (), kinds: Container[EntryKind] = _HANDED_OVER
) -> Stream:
    """The entries newer than the first `known` key, up to STREAM_LIMIT.

    If some do not fit, the oldest prompt is kept as well, since it usually states the goal.
    """
    kept: list[SessionEntry] = []
    room, left_out, is_plain = STREAM_LIMIT, 0, True
    at_last_prompt = (0, room, left_out)
    opening = stopped_at = None
    for raw in read_entries(session):
        is_prompt = raw.kind is EntryKind.PROMPT
        if raw.kind is EntryKind.REWIND or _is_from_bridge(raw):
            is_plain = False
            if raw.text.startswith(_JOB):  # drop what the agent did for this job
                count, room, left_out = at_last_prompt
                del kept[count:]
        elif raw.kind in kinds and (entry := _trimmed(raw)):
            if known and entry.key in known:
                stopped_at = entry.key
                break
            room -= len(entry.text) + len(entry.output) + _ENTRY_OVERHEAD
            if room >= 0:
                kept.append(entry._replace(agent=session.agent))
            else:
                left_out += 1
                opening = entry if is_prompt else opening
        if is_prompt:
            at_last_prompt = (len(kept), room, left_out)
    if opening:
        return Stream([*kept, opening._replace(agent=session.agent)], left_out - 1, stopped_at, is_plain)
    return Stream(kept, left_out, stopped_at, is_plain)


def _is_from_bridge(entry: SessionEntry) -> bool:
    return entry.text.startswith(_OURS) and entry.kind in (EntryKind.PROMPT, EntryKind.CONTEXT)


def _trimmed(entry: SessionEntry) -> SessionEntry | None:
    """The entry clipped, and without the words that invoke a handoff. None if nothing else is in it."""
    text = entry.text
    if entry.kind is EntryKind.PROMPT and (invocation := _INVOCATION.match(text)):
        text = text[invocation.end() :]
    if not text or text.isspace() or (entry.kind is EntryKind.COMMAND and _OWN_COMMAND.search(text)):
        return None
    return entry if text is entry.text and len(text) <= ENTRY_LIMIT else entry._replace(text=clip(text, ENTRY_LIMIT))
