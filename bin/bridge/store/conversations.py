"""The rows of conversations."""

from typing import NamedTuple

from bridge.store.database import execute, query


class Conversation(NamedTuple):
    id: str
    project: str
    peer: str
    name: str | None
    session_id: str | None
    forked_from: str | None
    worktree_id: str | None
    created_at: float


def _select(condition: str, *values: object) -> list[Conversation]:
    return [Conversation(*row) for row in query(f"SELECT * FROM conversations WHERE {condition}", *values)]


def save_conversation(conversation: Conversation) -> None:
    execute("INSERT OR REPLACE INTO conversations VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *conversation)


def set_session(conversation_id: str, session_id: str) -> None:
    execute("UPDATE conversations SET session_id = ? WHERE id = ?", session_id, conversation_id)


def drop_name(project: str, name: str) -> bool:
    return execute("UPDATE conversations SET name = NULL WHERE project = ? AND name = ?", project, name).rowcount > 0


def delete_empty_conversations() -> None:
    """A named one stays, since its native session still remembers."""
    execute(
        "DELETE FROM conversations WHERE name IS NULL"
        " AND NOT EXISTS (SELECT 1 FROM jobs WHERE conversation_id = conversations.id)"
    )


def get_conversation(conversation_id: str) -> Conversation:
    return _select("id = ?", conversation_id)[0]


def conversation_named(project: str, name: str) -> Conversation | None:
    return next(iter(_select("project = ? AND name = ?", project, name)), None)


def conversation_on(project: str, session_id: str) -> Conversation | None:
    return next(iter(_select("project = ? AND session_id = ?", project, session_id)), None)


def conversations_of(project: str, limit: int) -> list[Conversation]:
    return _select("project = ? ORDER BY name IS NULL, created_at DESC LIMIT ?", project, limit)
