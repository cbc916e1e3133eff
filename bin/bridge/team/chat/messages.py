"""Writes and reads the chat's messages, and finds the agents that each one mentions."""

import re
from collections.abc import Sequence
from typing import TypedDict

from bridge.agents.registry import PAIR, PEERS
from bridge.store.database import transaction
from bridge.store.jobs import job_with_key
from bridge.store.team import chat as store
from bridge.store.team.board import ALL, NEWEST, PERSON, Post, PostKind, add_post
from bridge.store.team.chat import Image, Mention, MentionState
from bridge.store.withheld import WITHHELD, restored, withhold
from bridge.system.errors import BridgeError
from bridge.system.words import Word
from bridge.team.board.actor import BRIDGE, Actor, checked_text
from bridge.team.board.view import board_transaction
from bridge.team.chat.images import MOST_IMAGES, mention_folder

AGENT_CALLS = 4  # how often agents may mention each other before the user has to write again
PAGE = 50
# ASCII, so that a mention counts between the letters of a script that is written without spaces.
_NAME = f"@(?:{'|'.join([*PEERS, ALL])})"
MENTION = re.compile(rf"(?<![\w@/]){_NAME}(?:/{_NAME})*(?![\w/]|[-.]\w)", re.ASCII | re.IGNORECASE)
MENTION_HINT = f"{', '.join(f'@{name}' for name in sorted(PEERS))} or @{ALL}"
_CODE = re.compile(r"^ *(`{3,9}|~{3,9})[^`\n]*$(?s:.*?)(?:^ *\1|\Z)|`[^`\n]+`", re.MULTILINE)


class AnswerProgress(Word):
    """Shown in place of a mention's state `waiting`, once the job that answers it exists."""

    QUEUED = "queued"
    TYPING = "typing"


class DeliveryJson(TypedDict):
    agent: str
    state: MentionState | AnswerProgress
    job_id: str | None
    activity: str | None


MessageJson = TypedDict(
    "MessageJson",
    {
        "post_id": int,
        "from": str,
        "text": str,
        "image_ids": list[int],
        "deliveries": list[DeliveryJson],
        "reply_to": int | None,
        "job_id": str | None,
        "loop_id": str | None,
        "created_at": float,
    },
)


class HistoryJson(TypedDict):
    messages: list[MessageJson]
    more: bool


def mentioned(text: str) -> list[str]:
    """The agents that the text mentions with @, outside code spans and code blocks."""
    names = set(re.findall(r"\w+", " ".join(MENTION.findall(_CODE.sub(" ", text))).lower()))
    return [agent for agent in sorted(PEERS) if agent in names or (ALL in names and agent in PAIR)]


def send(actor: Actor, text: str, images: Sequence[Image] = (), request_key: str | None = None) -> MessageJson:
    """Posts a message. If one with this `request_key` exists, returns that one and posts nothing."""
    if len(images) > MOST_IMAGES:
        raise BridgeError(f"A message takes at most {MOST_IMAGES} images", "Send the rest in another.")
    post = Post(
        actor.project, PostKind.CHAT, actor.name, checked_text(text, required=not images), request_key=request_key
    )
    with board_transaction(actor):
        post = store.message_with_key(actor.project, request_key) or store_message(post, images)
    return describe_message(post)


def store_message(post: Post, images: Sequence[Image] = ()) -> Post:
    """Stores a message with its images and mentions. Must be called in a transaction."""
    text, post = post.text, add_post(post)
    for image in images:
        store.add_image(post.id, image)
    for agent in mentioned(post.text) if post.author != BRIDGE else ():
        if agent != post.author:
            held = post.author != PERSON and store.mentions_since_user_message(post.project) >= AGENT_CALLS
            store.add_mention(mention := Mention(post.id, agent, MentionState.HELD if held else MentionState.WAITING))
            if not held and text != post.text:
                withhold([text], mention_folder(mention) / WITHHELD)
    return post


def unredacted_text(post: Post, mention: Mention) -> str:
    """The message's text with its secrets restored. They are kept only until the mentioned agent has answered."""
    return str(restored([post.text], mention_folder(mention) / WITHHELD)[0])


def is_withdrawn(post: Post, reader: str | None = None) -> bool:
    """From that agent, or from all whom it mentions."""
    states = {mention.agent: mention.state for mention in store.mentions_in(post.id)}
    return states.get(reader or "") is MentionState.WITHDRAWN or set(states.values()) == {MentionState.WITHDRAWN}


def history(project: str, before: int = NEWEST, limit: int = PAGE, after: int | None = None) -> HistoryJson:
    posts = store.messages_before(project, before, limit + 1, after)
    more = len(posts) > limit
    return {"messages": list(map(describe_message, posts[more:])), "more": more}


def since(project: str, post_id: int) -> list[MessageJson]:
    return list(map(describe_message, store.messages_after(project, max(post_id, store.last_archived(project)))))


def thread_of(project: str, post_id: int) -> list[MessageJson]:
    """A message and all direct and indirect replies to it."""
    thread: dict[int | None, Post] = {}
    with transaction():  # an answer and its delivery are seen together or not at all
        for post in store.messages_after(project, post_id - 1):
            if post.id == post_id or post.reply_to in thread:
                thread[post.id] = post
        return list(map(describe_message, thread.values()))


def pending(project: str) -> list[DeliveryJson]:
    return [describe_delivery(project, mention) for mention in store.waiting_mentions(project)]


def describe_message(post: Post) -> MessageJson:
    return {
        "post_id": post.id,
        "from": post.author,
        "text": post.text,
        "image_ids": store.image_ids(post.id),
        "deliveries": [describe_delivery(post.project, mention) for mention in store.mentions_in(post.id)],
        "reply_to": post.reply_to,
        "job_id": post.job_id,
        "loop_id": post.loop_id,
        "created_at": post.created_at,
    }


def describe_delivery(project: str, mention: Mention) -> DeliveryJson:
    job = job_with_key(project, mention.request_key)
    if job is None or mention.state is not MentionState.WAITING:
        return {"agent": mention.agent, "state": mention.state, "job_id": job.id if job else None, "activity": None}
    state = AnswerProgress.TYPING if job.started_at else AnswerProgress.QUEUED
    return {"agent": mention.agent, "state": state, "job_id": job.id, "activity": None if job.is_over else job.activity}
