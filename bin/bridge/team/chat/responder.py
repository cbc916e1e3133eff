"""Answers mentions. All progress is in the store, so any number of responders may run, stop and start again."""

import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from bridge.agents.faults import ENDS_A_SESSION
from bridge.agents.registry import facts
from bridge.jobs.intake.submit import submit
from bridge.jobs.tracking import current, envelope_of
from bridge.store.conversations import drop_name
from bridge.store.jobs import Job, job_with_key
from bridge.store.records import UnreadableRecord
from bridge.store.team import chat as store
from bridge.store.team.board import PERSON, Post, PostKind, get_post
from bridge.store.team.chat import Mention, MentionState
from bridge.system.errors import BridgeError
from bridge.system.folders import private_folder
from bridge.system.locks import lock
from bridge.system.text import clip, encodable, one_line, visible
from bridge.system.words import Status
from bridge.team.board.actor import BRIDGE, TEXT_BYTES, Actor
from bridge.team.board.answers import answer_text
from bridge.team.board.view import board_transaction
from bridge.team.chat.images import remove_mention_files
from bridge.team.chat.messages import MessageJson, describe_message, store_message
from bridge.team.chat.request import conversation_name, request_for

POLL_SECONDS = 0.2


@contextmanager
def responding(actor: Actor) -> Iterator[None]:
    """Answers mentions in a thread during the block. A job still running afterwards is left to the next responder."""
    stop = threading.Event()
    thread = threading.Thread(target=_respond_until, args=(actor, stop), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def advance(actor: Actor) -> bool:
    """For each agent's oldest waiting mention, starts its job or posts its result. Returns whether any still waits."""
    if not store.waiting_mentions(actor.project):
        return False
    with _answering():
        for mention in {each.agent: each for each in reversed(store.waiting_mentions(actor.project))}.values():
            _advance(actor, mention)
    return bool(store.waiting_mentions(actor.project))


def withdraw(actor: Actor, post_id: int) -> MessageJson:
    """Keeps the message from each agent whose turn for it has not come."""
    post = get_post(actor.project, post_id)
    if post is None or post.kind is not PostKind.CHAT or actor.name not in (post.author, PERSON):
        raise BridgeError(f"This chat has no message {post_id} of yours", "Nothing was withdrawn.", wrong_call=False)
    with _answering(), board_transaction(actor):
        waiting = [each for each in store.mentions_in(post_id) if each.state is MentionState.WAITING]
        unasked = [each for each in waiting if not job_with_key(actor.project, each.request_key)]
        if not unasked:
            remedy = "An answer that has begun can be stopped."
            raise BridgeError(f"Message {post_id} waits for nobody any more", remedy, wrong_call=False)
        for mention in unasked:
            store.set_mention_state(mention, MentionState.WITHDRAWN)
    for mention in unasked:
        remove_mention_files(mention)
    return describe_message(post)


def _answering() -> AbstractContextManager[bool]:
    return lock(private_folder("locks") / "chat")


def _respond_until(actor: Actor, stop: threading.Event) -> None:
    reported = None
    while not stop.wait(POLL_SECONDS):
        try:
            advance(actor)
        except (BridgeError, OSError) as error:  # a full disk, say; the mentions wait until it is fixed
            if str(error) != reported:
                print(f"bridge: the chat cannot answer: {visible(reported := str(error))}", file=sys.stderr)


def _advance(actor: Actor, mention: Mention) -> None:
    job = job_with_key(actor.project, mention.request_key)
    if job is None:
        try:
            submit(request_for(actor.project, mention))
        except BridgeError as error:
            _post_reply(
                actor,
                mention,
                MentionState.FAILED,
                f"{facts(mention.agent).title} was not asked. {error.cause}.\n\n{error.remedy}",
                None,
            )
    elif (job := current(job)).is_over:
        _post_reply(actor, mention, *_reply(job), job.id)


def _reply(job: Job) -> tuple[MentionState, str]:
    try:
        envelope, title = envelope_of(job), facts(job.peer).title
    except UnreadableRecord as error:
        return MentionState.FAILED, str(error)
    if envelope["status"] == Status.CANCELLED:
        return MentionState.CANCELLED, f"{title} was stopped before it answered."
    if envelope["fault"] is None:
        return MentionState.ANSWERED, answer_text(envelope)
    remedy = envelope["remedy"]
    if envelope["fault"] in ENDS_A_SESSION:
        drop_name(job.project, conversation_name(job.peer))
        remedy = "Mention it again: it starts a new conversation, with the latest messages."
    said = f'"{one_line(envelope["verdict"], 500)}"'  # it may be the agent's text, in a post of bridge's
    return MentionState.FAILED, f"{title} did not answer ({envelope['fault']}). {said}\n\n{remedy}"


def _post_reply(actor: Actor, mention: Mention, state: MentionState, text: str, job_id: str | None) -> None:
    """Ends the mention and posts the text: an answer in the agent's name, a failure in bridge's."""
    author = mention.agent if state is MentionState.ANSWERED else BRIDGE
    text = clip(encodable(text), TEXT_BYTES)
    with board_transaction(Actor(actor.workspace, author)):
        store.set_mention_state(mention, state)
        store_message(Post(actor.project, PostKind.CHAT, author, text, reply_to=mention.post_id, job_id=job_id))
    remove_mention_files(mention)
