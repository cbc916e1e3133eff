"""The rows of the chat: its messages, which are posts on the board, with their mentions and images."""

from typing import NamedTuple

from bridge.store.database import execute, query, query_number
from bridge.store.team.board import PERSON, Post, select_posts
from bridge.system.text import redact
from bridge.system.words import Word


class MentionState(Word):
    WAITING = "waiting"
    ANSWERED = "answered"
    FAILED = "failed"
    CANCELLED = "cancelled"
    WITHDRAWN = "withdrawn"  # by the user, before the agent had it
    HELD = "held"  # not answered, because agents reached their limit of mentioning each other


class Mention(NamedTuple):
    post_id: int
    agent: str
    state: MentionState

    @property
    def request_key(self) -> str:
        return f"chat:{self.post_id}:{self.agent}"


class Image(NamedTuple):
    format: str
    data: bytes


class Archive(NamedTuple):
    project: str
    last_post: int
    summary: str
    summary_by: str
    closed_at: float


def archives_of(project: str) -> list[Archive]:
    """Oldest first."""
    return [Archive(*row) for row in query("SELECT * FROM chat_archives WHERE project = ? ORDER BY last_post", project)]


def add_archive(archive: Archive) -> None:
    execute("INSERT INTO chat_archives VALUES (?, ?, ?, ?, ?)", *archive._replace(summary=redact(archive.summary)))


def last_archived(project: str) -> int:
    """The present chat has the messages after this one."""
    return query_number("SELECT coalesce(max(last_post), 0) FROM chat_archives WHERE project = ?", project)


def count_messages(project: str, after: int, last: int) -> int:
    sql = "SELECT count(*) FROM board_posts WHERE project = ? AND kind = 'chat' AND id > ? AND id <= ?"
    return query_number(sql, project, after, last)


def messages_before(project: str, post_id: int, limit: int, after: int | None = None) -> list[Post]:
    """By default, only those of the present chat."""
    newest_first = "project = ? AND kind = 'chat' AND id < ? AND id > ? ORDER BY id DESC LIMIT ?"
    return select_posts(newest_first, project, post_id, last_archived(project) if after is None else after, limit)[::-1]


def messages_after(project: str, post_id: int, limit: int = -1) -> list[Post]:
    return select_posts("project = ? AND kind = 'chat' AND id > ? ORDER BY id LIMIT ?", project, post_id, limit)


def message_with_key(project: str, key: str | None) -> Post | None:
    return next(iter(select_posts("project = ? AND request_key = ?", project, key)), None)


def has_notice_of(project: str, loop_id: str) -> bool:
    return bool(select_posts("project = ? AND kind = 'chat' AND loop_id = ? LIMIT 1", project, loop_id))


def _mentions(condition: str, *values: object) -> list[Mention]:
    sql = f"""SELECT post_id, agent, m.state FROM chat_mentions AS m CROSS JOIN board_posts ON id = post_id
              WHERE {condition}"""
    return [Mention(post_id, agent, MentionState(state)) for post_id, agent, state in query(sql, *values)]


def add_mention(mention: Mention) -> None:
    execute("INSERT INTO chat_mentions VALUES (?, ?, ?)", *mention)


def set_mention_state(mention: Mention, state: MentionState) -> None:
    execute("UPDATE chat_mentions SET state = ? WHERE post_id = ? AND agent = ?", state, mention.post_id, mention.agent)


def mentions_in(post_id: int) -> list[Mention]:
    return _mentions("post_id = ? ORDER BY agent", post_id)


def waiting_mentions(project: str) -> list[Mention]:
    return _mentions("m.state = 'waiting' AND project = ? ORDER BY post_id, agent", project)


def last_answered(project: str, agent: str) -> int:
    found = _mentions(
        "m.state = 'answered' AND project = ? AND agent = ? ORDER BY post_id DESC LIMIT 1", project, agent
    )
    return found[0].post_id if found else 0


def mentions_since_user_message(project: str) -> int:
    last = select_posts("project = ? AND kind = 'chat' AND author = ? ORDER BY id DESC LIMIT 1", project, PERSON)
    return len(_mentions("post_id > ? AND project = ? AND m.state != 'held'", last[0].id if last else 0, project))


def add_image(post_id: int, image: Image) -> None:
    execute("INSERT INTO chat_images (post_id, format, data) VALUES (?, ?, ?)", post_id, *image)


def image_ids(post_id: int) -> list[int]:
    return [row[0] for row in query("SELECT id FROM chat_images WHERE post_id = ? ORDER BY id", post_id)]


def get_image(project: str, image_id: int) -> Image | None:
    sql = """SELECT format, data FROM chat_images JOIN board_posts ON board_posts.id = post_id
             WHERE project = ? AND chat_images.id = ?"""
    return next((Image(*row) for row in query(sql, project, image_id)), None)
