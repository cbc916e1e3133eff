"""The rows of a project's board: posts, file claims and members."""

import time
from typing import NamedTuple

from bridge.store.database import Row, execute, query, query_number
from bridge.system.text import redact
from bridge.system.words import Word

ALL = "all"
PERSON = "user"
NEWEST = 2**62  # larger than any post id, and still a valid SQLite integer


class PostKind(Word):
    MESSAGE = "message"
    QUESTION = "question"
    DECISION = "decision"
    CHAT = "chat"
    FILES = "files"  # a claim on files was made or released
    # Responses to another post:
    ACK = "ack"
    CLAIM = "claim"
    DECLINE = "decline"
    DONE = "done"
    ANSWER = "answer"


class PostState(Word):
    OPEN = "open"
    CLAIMED = "claimed"
    ACKED = "acked"
    DECLINED = "declined"
    DONE = "done"
    ANSWERED = "answered"


class Post(NamedTuple):
    project: str
    kind: PostKind
    author: str
    text: str
    recipient: str = ALL
    state: PostState | None = None
    owner: str | None = None
    reply_to: int | None = None
    job_id: str | None = None
    loop_id: str | None = None
    request_key: str | None = None
    created_at: float = 0
    id: int = 0


class Claim(NamedTuple):
    path: str
    owner: str
    note: str
    expires_at: float

    def covers(self, path: str) -> bool:
        return self.path == "." or f"{path}/".startswith(f"{self.path}/")


class Member(NamedTuple):
    name: str
    cursor: int
    seen_at: float


def _post(row: Row) -> Post:
    return Post(**row)._replace(kind=PostKind(row["kind"]), state=row["state"] and PostState(row["state"]))


def select_posts(condition: str, *values: object) -> list[Post]:
    return [_post(row) for row in query(f"SELECT * FROM board_posts WHERE {condition}", *values)]


def add_post(post: Post) -> Post:
    post, columns = post._replace(text=redact(post.text), created_at=time.time()), Post._fields[:-1]
    sql = f"INSERT INTO board_posts ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    return post._replace(id=execute(sql, *post[:-1]).lastrowid or 0)


def get_post(project: str, post_id: int) -> Post | None:
    return next(iter(select_posts("project = ? AND id = ?", project, post_id)), None)


def set_state(post_id: int, state: PostState, owner: str | None) -> None:
    execute("UPDATE board_posts SET state = ?, owner = ? WHERE id = ?", state, owner, post_id)


def posts_after(project: str, cursor: int, not_by: str, limit: int) -> list[Post]:
    return select_posts("project = ? AND id > ? AND author != ? ORDER BY id LIMIT ?", project, cursor, not_by, limit)


def latest_posts(project: str, limit: int) -> list[Post]:
    return select_posts("project = ? ORDER BY id DESC LIMIT ?", project, limit)[::-1]


def replies_to(post_id: int) -> list[Post]:
    return select_posts("reply_to = ? ORDER BY id", post_id)


def open_posts(project: str, kind: PostKind) -> list[Post]:
    # The plus stops SQLite from using the index on `kind`, so it uses the smaller index of open posts.
    return select_posts("project = ? AND +kind = ? AND state IN ('open', 'claimed') ORDER BY id", project, kind)


def settled_posts(project: str, limit: int) -> list[Post]:
    """Those that are not open any more, the last responded to first."""
    last_reply = "(SELECT max(id) FROM board_posts AS reply WHERE reply.reply_to = board_posts.id)"
    kinds = "kind IN ('message', 'question', 'decision')"
    condition = f"project = ? AND {kinds} AND state NOT IN ('open', 'claimed') ORDER BY {last_reply} DESC LIMIT ?"
    return select_posts(condition, project, limit)


def count_news(project: str, after: int, *, in_chat: bool) -> int:
    """What others than the user have written since that post."""
    kinds = "kind = 'chat'" if in_chat else "kind NOT IN ('chat', 'files')"
    sql = f"SELECT count(*) FROM board_posts WHERE project = ? AND id > ? AND author != ? AND {kinds}"
    return query_number(sql, project, after, PERSON)


def inbox_of(project: str, name: str) -> list[Post]:
    """What the member has claimed, and what is open to them and not yet acknowledged or declined."""
    condition = """project = ?1 AND state IN ('open', 'claimed') AND kind != 'decision' AND (owner = ?2 OR (
        owner IS NULL AND (recipient = ?2 OR recipient = 'all' AND author != ?2) AND NOT EXISTS (
            SELECT 1 FROM board_posts AS mark
            WHERE mark.reply_to = board_posts.id AND mark.author = ?2 AND mark.kind IN ('ack', 'decline'))))"""
    return select_posts(f"{condition} ORDER BY id", project, name)


def live_claims(project: str) -> list[Claim]:
    sql = "SELECT path, owner, note, expires_at FROM board_claims WHERE project = ? AND expires_at > ? ORDER BY path"
    return [Claim(*row) for row in query(sql, project, time.time())]


def save_claim(project: str, claim: Claim) -> None:
    execute(
        "INSERT OR REPLACE INTO board_claims VALUES (?, ?, ?, ?, ?)", project, *claim._replace(note=redact(claim.note))
    )


def delete_claim(project: str, path: str) -> None:
    execute("DELETE FROM board_claims WHERE project = ? AND path = ?", project, path)


def members_of(project: str) -> list[Member]:
    sql = "SELECT name, cursor, seen_at FROM board_members WHERE project = ? ORDER BY name"
    return [Member(*row) for row in query(sql, project)]


def cursor_of(project: str, name: str) -> int:
    rows = query("SELECT cursor FROM board_members WHERE project = ? AND name = ?", project, name)
    return int(rows[0][0]) if rows else 0


def note_seen(project: str, name: str, cursor: int = 0) -> None:
    """Records that the member is present, and advances their cursor. A lower `cursor` is ignored."""
    sql = """INSERT INTO board_members VALUES (?, ?, ?, ?) ON CONFLICT (project, name)
             DO UPDATE SET cursor = max(cursor, excluded.cursor), seen_at = excluded.seen_at"""
    execute(sql, project, name, cursor, time.time())
