"""Reads two facts from a session's saved file that Claude's events do not give."""

from collections.abc import Iterator

from bridge.agents.claude.home import session_file
from bridge.agents.lines import Message, as_object
from bridge.agents.logs import records_backwards
from bridge.agents.turn import amount


def cost_so_far(session: str | None) -> float:
    """Saved as the program ends, also when it is terminated. A fork's includes its parent's."""
    saved = (record for record in _records(session, b'"cost-state"') if record.get("type") == "cost-state")
    return amount(next(saved, {}).get("totalCostUSD"))


def has_system_prompt(session: str | None) -> bool:
    """Whether one was saved with the session, which Claude then uses on each resume."""
    attachments = (as_object(record.get("attachment")) for record in _records(session, b'"prompt_snapshot"'))
    return any(attachment.get("type") == "prompt_snapshot" for attachment in attachments)


def _records(session: str | None, mentioning: bytes) -> Iterator[Message]:
    if session and (path := session_file(session)):
        yield from (record for _, record in records_backwards(path, mentioning))
