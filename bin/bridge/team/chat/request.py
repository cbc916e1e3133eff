"""Builds the job request that answers a mention."""

import json
from collections.abc import Sequence

from bridge.jobs.intake.request import Request
from bridge.store.conversations import conversation_named
from bridge.store.team import chat as store
from bridge.store.team.board import PERSON, Post
from bridge.store.team.chat import Mention
from bridge.system.rules import prompt
from bridge.system.text import clip, fenced, one_line
from bridge.team.chat.images import MOST_IMAGES, write_image_files
from bridge.team.chat.messages import is_withdrawn, unredacted_text

EARLIER_MESSAGES = 30
EARLIER_CHARACTERS = 4000


def conversation_name(agent: str) -> str:
    return f"chat-{agent}"


def request_for(project: str, mention: Mention) -> Request:
    *earlier, post = store.messages_before(project, mention.post_id + 1, EARLIER_MESSAGES + 1)
    unseen = [each for each in _unseen(project, mention.agent, earlier) if not is_withdrawn(each, mention.agent)]
    image_ids = [image for each in (*unseen, post) for image in store.image_ids(each.id)][-MOST_IMAGES:]
    lines = [_line(each, clip(each.text, EARLIER_CHARACTERS), image_ids) for each in unseen]
    task = prompt(
        "chat",
        agent=mention.agent,
        earlier=fenced("chat", "\n".join(lines)) if lines else "Nothing.",
        author="the person" if post.author == PERSON else f"{post.author}, an agent and not the person",
        message=fenced("message", unredacted_text(post, mention)) + _attached(post, image_ids),
    )
    return Request(
        "advise",
        task,
        workspace=project,
        peer=mention.agent,
        conversation=conversation_name(mention.agent),
        request_key=mention.request_key,
        title=f"Chat: {one_line(post.text, 80)}",
        started_by="board",
        images=write_image_files(project, mention, image_ids),
    )


def _unseen(project: str, agent: str, earlier: list[Post]) -> list[Post]:
    """The messages among `earlier` that are not yet in the agent's conversation."""
    conversation = conversation_named(project, conversation_name(agent))
    if conversation is None or conversation.session_id is None:
        return earlier
    known = store.last_answered(project, agent)
    return [post for post in earlier if post.id > known and not (post.author == agent and post.job_id)]


def _line(post: Post, text: str, image_ids: Sequence[int]) -> str:
    """A message as one line of JSON, so that its text cannot imitate another message or author."""
    return json.dumps({"from": post.author, "text": text}, ensure_ascii=False) + _attached(post, image_ids)


def _attached(post: Post, image_ids: Sequence[int]) -> str:
    return "".join(
        f"\n(with attached image {image_ids.index(image) + 1})" if image in image_ids else "\n(with an image, left out)"
        for image in store.image_ids(post.id)
    )
