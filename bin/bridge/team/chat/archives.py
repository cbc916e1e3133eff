"""Closes the present chat with a summary, and finds the earlier ones."""

import json
import time
from collections.abc import Callable, Sequence
from typing import TypedDict

from bridge.agents.registry import PEERS
from bridge.jobs.intake.request import Request
from bridge.jobs.intake.submit import submit
from bridge.jobs.tracking import envelope_of
from bridge.store.conversations import drop_name
from bridge.store.jobs import Job
from bridge.store.team import chat as store
from bridge.store.team.board import NEWEST, Post, PostKind, add_post
from bridge.store.team.chat import Archive
from bridge.system.errors import BridgeError
from bridge.system.rules import prompt
from bridge.system.text import clip, encodable, fenced, one_line, plural
from bridge.system.words import Status, Verb
from bridge.team.board.actor import BRIDGE, TEXT_BYTES, Actor, checked_text
from bridge.team.board.view import board_transaction
from bridge.team.chat.messages import HistoryJson, history, is_withdrawn
from bridge.team.chat.request import EARLIER_CHARACTERS, conversation_name

SUMMED_UP_CHARACTERS = 100_000  # of the latest messages
_MOST_MESSAGES = 2000


class ArchiveJson(TypedDict):
    chat: int
    summary: str
    summary_by: str
    message_count: int
    closed_at: float


class ArchivedChatJson(ArchiveJson, HistoryJson):
    pass


def archive(actor: Actor, own_summary: str, peer: str | None, wait: Callable[[Job], Job]) -> ArchiveJson:
    """With no summary of the caller's, an agent writes one. Messages that arrive meanwhile begin the next chat."""
    project, floor = actor.project, store.last_archived(actor.project)
    posts = store.messages_before(project, NEWEST, _MOST_MESSAGES)
    if all(post.author == BRIDGE and not post.loop_id for post in posts):
        raise BridgeError("This chat is empty", "`bridgectl chat --list` shows the earlier ones.", wrong_call=False)
    if waiting := store.waiting_mentions(project):
        remedy = "Archive it after the answer. The panel, the page or `bridgectl chat --headless` posts that."
        raise BridgeError(f"{waiting[0].agent} has not answered yet", remedy, wrong_call=False)
    if own_summary.strip():
        summary, author = checked_text(own_summary), actor.name
    else:
        summary, author = _summary(project, posts, store.count_messages(project, floor, posts[-1].id), peer, wait)
    with board_transaction(actor):
        if store.last_archived(project) != floor:
            raise BridgeError("This chat was archived meanwhile", "See `bridgectl chat --list`.", wrong_call=False)
        store.add_archive(Archive(project, posts[-1].id, summary, author, time.time()))
        for agent in PEERS:
            drop_name(project, conversation_name(agent))
        closed = list_archives(project)[-1]
        notice = f"Chat {closed['chat']} was closed. This is its summary, by {author}:\n\n{summary}"
        add_post(Post(project, PostKind.CHAT, BRIDGE, notice))
    return closed


def list_archives(project: str) -> list[ArchiveJson]:
    """Oldest first, and numbered from 1."""
    return [_described(number, after, each) for number, (after, each) in enumerate(_spans(project), 1)]


def read_archive(project: str, number: int, before: int, limit: int) -> ArchivedChatJson:
    spans = _spans(project)
    if not 0 < number <= len(spans):
        raise BridgeError(f"There is no earlier chat {number}", "`bridgectl chat --list` lists them.", wrong_call=False)
    after, closed = spans[number - 1]
    return {**_described(number, after, closed), **history(project, min(before, closed.last_post + 1), limit, after)}


def _spans(project: str) -> list[tuple[int, Archive]]:
    """Each with the last post before it."""
    archives = store.archives_of(project)
    return list(zip([0, *(each.last_post for each in archives)], archives, strict=False))


def _described(number: int, after: int, closed: Archive) -> ArchiveJson:
    return {
        "chat": number,
        "summary": closed.summary,
        "summary_by": closed.summary_by,
        "message_count": store.count_messages(closed.project, after, closed.last_post),
        "closed_at": closed.closed_at,
    }


def _summary(
    project: str, posts: Sequence[Post], total: int, peer: str | None, wait: Callable[[Job], Job]
) -> tuple[str, str]:
    lines, room = [], SUMMED_UP_CHARACTERS
    for post in reversed(posts):
        if is_withdrawn(post):
            total -= 1
            continue
        line = json.dumps({"from": post.author, "text": clip(post.text, EARLIER_CHARACTERS)}, ensure_ascii=False)
        if (room := room - len(line)) < 0:
            break
        lines.append(line)
    left_out = f" It leaves out the first {plural(total - len(lines), 'message')}." if total > len(lines) else ""
    task = prompt("chat-summary", chat=fenced("chat", "\n".join(reversed(lines))), left_out=left_out)
    job = wait(submit(Request(Verb.ADVISE, task, workspace=project, peer=peer, title="Chat: the summary")))
    envelope = envelope_of(job)
    if job.status != Status.COMPLETE or not envelope["verdict"].strip():
        cause = f"The chat stays open, since {job.peer} gave no summary: {one_line(envelope['verdict'], 300)}"
        remedy = "Name another agent with --peer, or give your own summary after --archive."
        raise BridgeError(cause, remedy, wrong_call=False)
    return clip(encodable(envelope["verdict"]), TEXT_BYTES // 5) + left_out, job.peer
