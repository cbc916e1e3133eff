"""Creates posts and responds to them. Each change is one transaction, so two members cannot both claim a post."""

from bridge.agents.registry import PEERS
from bridge.store.team import board as store
from bridge.store.team.board import ALL, PERSON, Post, PostKind, PostState
from bridge.system.errors import BridgeError
from bridge.team.board.actor import Actor, checked_text, member_name
from bridge.team.board.overview import ThreadJson, thread_json
from bridge.team.board.view import board_transaction

NEW_POSTS = {"post": PostKind.MESSAGE, "ask": PostKind.QUESTION, "decide": PostKind.DECISION}
_ALLOWED_RESPONSES = {
    PostKind.MESSAGE: (PostKind.ACK, PostKind.CLAIM, PostKind.DECLINE, PostKind.DONE),
    PostKind.QUESTION: (PostKind.ANSWER, PostKind.ACK, PostKind.CLAIM, PostKind.DECLINE, PostKind.DONE),
    PostKind.DECISION: (PostKind.DONE,),
}
_OVER = (PostState.DONE, PostState.ANSWERED)


class ChangedPostJson(ThreadJson):
    warnings: list[str]


def publish(actor: Actor, kind: PostKind, text: str, recipient: str = ALL) -> ChangedPostJson:
    post = Post(actor.project, kind, actor.name, checked_text(text), member_name(recipient), PostState.OPEN)
    if kind is PostKind.DECISION and post.recipient != ALL:
        raise BridgeError("A decision is for everyone", "Name no recipient.")
    with board_transaction(actor) as warnings:
        post = store.add_post(post)
    if post.recipient not in (ALL, PERSON, *PEERS, *(member.name for member in store.members_of(actor.project))):
        warnings.append(f"Nobody named {post.recipient} has used this board yet.")
    return {**thread_json(post), "warnings": warnings}


def respond(actor: Actor, action: PostKind, post_id: int, text: str = "", job_id: str | None = None) -> ChangedPostJson:
    """Returns the post as it is afterwards. Doing the same thing twice changes nothing."""
    text = checked_text(text, required=action is PostKind.ANSWER)
    with board_transaction(actor) as warnings:
        post = find_post(actor.project, post_id)
        own = [(reply.kind, reply.text) for reply in store.replies_to(post.id) if reply.author == actor.name]
        if own[-1:] != [(action, text)] or (action is PostKind.CLAIM and post.state is not PostState.CLAIMED):
            _check_allowed(actor.name, action, post)
            store.add_post(Post(actor.project, action, actor.name, text, post.author, reply_to=post.id, job_id=job_id))
            store.set_state(post.id, *_next_state(actor.name, action, post))
        described = thread_json(find_post(actor.project, post_id))
    return {**described, "warnings": warnings}


def possible_responses(name: str, post: Post) -> list[PostKind]:
    return [action for action in _ALLOWED_RESPONSES.get(post.kind, ()) if not _obstacle(name, action, post)]


def find_post(project: str, post_id: int) -> Post:
    post = store.get_post(project, post_id)
    if post is None:
        raise BridgeError(f"This board has no post {post_id}", "The board lists what is open.", wrong_call=False)
    return post


def _check_allowed(name: str, action: PostKind, post: Post) -> None:
    if action not in _ALLOWED_RESPONSES.get(post.kind, ()):
        takes = ", ".join(kind.value for kind in _ALLOWED_RESPONSES.get(post.kind, ())) or "no response"
        raise BridgeError(f"Post {post.id} is of the kind {post.kind.value}", f"It takes {takes}.")
    if obstacle := _obstacle(name, action, post):
        raise BridgeError(f"Post {post.id} {obstacle}", "Nothing was changed.", wrong_call=False)


def _obstacle(name: str, action: PostKind, post: Post) -> str | None:
    if post.state in _OVER:
        return f"is {post.state.value} already"
    # A post's author may always close or answer it. So may the user, in case an agent has gone away.
    if action in (PostKind.DONE, PostKind.ANSWER) and name in (post.author, PERSON):
        return None
    if post.kind is PostKind.DECISION:
        return f"is a decision of {post.author}"
    if post.recipient not in (ALL, name):
        return f"is for {post.recipient}"
    return f"is claimed by {post.owner}" if post.owner not in (None, name) and action is not PostKind.ACK else None


def _next_state(name: str, action: PostKind, post: Post) -> tuple[PostState, str | None]:
    """The post's state and owner after the response. A post to all stays open when one member acks or declines."""
    match action:
        case PostKind.DONE:
            return PostState.DONE, post.owner
        case PostKind.ANSWER:
            return PostState.ANSWERED, post.owner
        case PostKind.CLAIM:
            return PostState.CLAIMED, name
        case PostKind.ACK if post.owner:
            return PostState.CLAIMED, post.owner
        case PostKind.ACK if post.kind is PostKind.MESSAGE and post.recipient != ALL:
            return PostState.ACKED, None
        case PostKind.DECLINE if post.recipient != ALL:
            return PostState.DECLINED, None
    return PostState.OPEN, None
