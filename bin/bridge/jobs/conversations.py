"""Lists a project's conversations, and frees a name."""

from typing import TypedDict

from bridge.agents.registry import PEERS
from bridge.store.changes import get_worktree
from bridge.store.conversations import Conversation, conversations_of, drop_name
from bridge.store.jobs import jobs_in_conversation
from bridge.system.errors import BridgeError
from bridge.system.programs import shell_line


class ConversationJson(TypedDict):
    name: str | None
    peer: str
    title: str
    session_id: str | None
    job_ids: list[str]
    forked_from: str | None
    folder: str
    open_command: str | None
    active_at: float


def list_conversations(project: str, limit: int) -> list[ConversationJson]:
    return [_describe(conversation) for conversation in conversations_of(project, limit)]


def reset_conversation(project: str, name: str) -> None:
    """The name's next use starts afresh. The old session stays, and its jobs can still be resumed."""
    if not drop_name(project, name):
        raise BridgeError(f"No conversation here is named {name!r}", "`bridgectl conversations` lists them.")


def _describe(conversation: Conversation) -> ConversationJson:
    jobs, session = jobs_in_conversation(conversation.id), conversation.session_id
    agent = PEERS.get(conversation.peer)  # a newer bridge may have more
    return {
        "name": conversation.name,
        "peer": conversation.peer,
        "title": jobs[0].title if jobs else "",
        "session_id": session,
        "job_ids": [job.id for job in jobs],
        "forked_from": conversation.forked_from,
        "folder": get_worktree(conversation.worktree_id).path if conversation.worktree_id else conversation.project,
        "open_command": shell_line(agent.peer.resume_command(session)) if session and agent else None,
        "active_at": jobs[-1].active_at if jobs else conversation.created_at,
    }
