"""A member's ways to read the board: all that is open, their inbox, and what is new since their cursor."""

import json
import time
from collections.abc import Callable
from typing import TypedDict

from bridge.store.team import board as store
from bridge.store.team.board import Post
from bridge.system.locks import polls
from bridge.team.board.actor import Actor
from bridge.team.board.overview import (
    PRESENT_SECONDS,
    MemberJson,
    OverviewJson,
    PostJson,
    ThreadJson,
    members,
    overview,
    post_json,
    thread_json,
)
from bridge.team.board.watchers import ReachJson, reach

PAGE = 100
PAGE_CHARACTERS = 32_000  # Codex cuts a tool's result at about 48,000, and the cursor must not pass what was cut


class WhoJson(TypedDict):
    you: str
    members: list[MemberJson]
    agents: list[ReachJson]


class BoardJson(WhoJson, OverviewJson):
    pass


class InboxJson(TypedDict):
    you: str
    posts: list[ThreadJson]


class PageJson(TypedDict):
    posts: list[PostJson]
    cursor: int
    more: bool


def show(actor: Actor) -> BoardJson:
    return {**who(actor), **overview(actor.project)}


def who(actor: Actor) -> WhoJson:
    store.note_seen(actor.project, actor.name)
    return {"you": actor.name, "members": members(actor.project), "agents": reach(actor.project)}


def inbox(actor: Actor) -> InboxJson:
    store.note_seen(actor.project, actor.name)
    return {"you": actor.name, "posts": [thread_json(post) for post in store.inbox_of(actor.project, actor.name)]}


def read(
    actor: Actor,
    cursor: int | None = None,
    limit: int = PAGE,
    seconds: float | None = 0,
    given_up: Callable[[], bool] = lambda: False,
) -> PageJson:
    """Others' posts since the actor last read, waiting up to `seconds` for one.

    With a `cursor`, it returns everybody's posts after that one, and the actor's stored cursor does not move.
    """
    start = store.cursor_of(actor.project, actor.name) if cursor is None else cursor
    without, seen_at = actor.name if cursor is None else "", 0.0
    for _ in polls(seconds):
        if time.time() > seen_at + PRESENT_SECONDS / 5:
            seen_at = time.time()
            store.note_seen(actor.project, actor.name)
        if (found := store.posts_after(actor.project, start, without, limit + 1)) or given_up():
            break
    page = _that_fit(found[:limit])
    end = page[-1].id if page else start
    if cursor is None and not given_up():
        store.note_seen(actor.project, actor.name, end)
    return {"posts": list(map(post_json, page)), "cursor": end, "more": len(found) > len(page)}


def _that_fit(posts: list[Post]) -> list[Post]:
    """The first posts that fit in PAGE_CHARACTERS. Always at least one, so that the cursor advances."""
    total = 0
    for count, post in enumerate(posts):
        total += len(json.dumps(post_json(post)))
        if count and total > PAGE_CHARACTERS:
            return posts[:count]
    return posts
