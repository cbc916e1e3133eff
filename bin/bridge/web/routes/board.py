"""The routes for the board."""

from collections.abc import Mapping

from bridge.store.team import board as store
from bridge.store.team.board import ALL, PostKind
from bridge.team.board import claims, posts
from bridge.team.board.overview import claim_json, members, overview, post_json, thread_json
from bridge.team.board.watchers import reach
from bridge.web.endpoint import TEXT, TEXTS, ApiCall, get, post
from bridge.web.markdown import to_html

SETTLED = 30
_RESPONSES = (PostKind.ANSWER, PostKind.ACK, PostKind.CLAIM, PostKind.DECLINE, PostKind.DONE)


def _overview(call: ApiCall) -> Mapping[str, object]:
    return {**overview(call.project), "members": members(call.project)}


def _threads(call: ApiCall) -> Mapping[str, object]:
    """Every open post, and the last `limit` that were settled."""
    project, limit = call.project, call.number("limit", SETTLED)
    newest = max((each.id for each in store.latest_posts(project, 1)), default=0)  # first, so that none is passed over
    settled = store.settled_posts(project, limit + 1)
    opened = [each for kind in posts.NEW_POSTS.values() for each in store.open_posts(project, kind)]
    return {
        "threads": [thread_json(each) for each in sorted([*opened, *settled[:limit]], key=lambda each: -each.id)],
        "more": len(settled) > limit,
        "cursor": newest,
        "claims": list(map(claim_json, store.live_claims(project))),
        "members": members(project),
        "agents": reach(project),
    }


def _thread(call: ApiCall) -> Mapping[str, object]:
    first = posts.find_post(call.project, call.number("post"))
    replies = [{**post_json(reply), "html": to_html(reply.text)} for reply in store.replies_to(first.id)]
    waits_for = (agent for agent in reach(call.project) if agent["name"] == first.recipient and not replies)
    return {
        **post_json(first),
        "html": to_html(first.text),
        "replies": replies,
        "can": posts.possible_responses(call.actor.name, first),
        "unanswered": next(waits_for, None),
    }


def _publish(call: ApiCall) -> Mapping[str, object]:
    return posts.publish(call.actor, PostKind(call.body["kind"]), call.body["text"], call.body.get("to", ALL))


def _respond(call: ApiCall) -> Mapping[str, object]:
    return posts.respond(call.actor, PostKind(call.body["kind"]), call.number("post"), call.body.get("text", ""))


def _claim(call: ApiCall) -> Mapping[str, object]:
    return claims.claim_files(call.actor, call.body["paths"], call.actor.workspace.root, call.body.get("note", ""))


def _release(call: ApiCall) -> Mapping[str, object]:
    return claims.release_files(call.actor, call.body["paths"], call.actor.workspace.root)


ROUTES = [
    get("/board", _overview),
    get("/board/posts", _threads),
    get("/board/posts/{post}", _thread),
    post("/board/posts", _publish, "kind", "text", kind={"enum": list(posts.NEW_POSTS.values())}, text=TEXT, to=TEXT),
    post("/board/posts/{post}", _respond, "kind", kind={"enum": list(_RESPONSES)}, text=TEXT),
    post("/board/claim", _claim, "paths", paths=TEXTS, note=TEXT),
    post("/board/release", _release, "paths", paths=TEXTS),
]
