"""Keeps a Markdown view of the board in the workspace, for people to read. Nothing reads it back."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager

from bridge.store.database import transaction
from bridge.store.team import board as store
from bridge.store.team.board import Claim, Post, PostKind
from bridge.system.folders import private_folder
from bridge.system.locks import lock
from bridge.system.text import one_line, visible
from bridge.team.board.actor import BRIDGE, Actor
from bridge.workspace.evidence import write_evidence

VIEW = "board.md"
LATEST = 30
LINE_CHARACTERS = 1000


@contextmanager
def board_transaction(actor: Actor) -> Iterator[list[str]]:
    """Runs the block in one transaction, then rewrites the Markdown view.

    Yields a list, to which a warning is added after the block if the view cannot be written.
    """
    warnings: list[str] = []
    with transaction():
        yield warnings
        if actor.name != BRIDGE:
            store.note_seen(actor.project, actor.name)
    if not actor.leaves_no_trace:
        try:
            with lock(private_folder("locks") / "board-view"):  # or an older view could replace a newer one
                write_evidence(actor.workspace.root, VIEW, _markdown(actor.project))
        except OSError as error:
            warnings.append(f"The board's Markdown view could not be written: {error}")


def _markdown(project: str) -> str:
    sections = {
        "Open messages": map(_post_line, store.open_posts(project, PostKind.MESSAGE)),
        "Open questions": map(_post_line, store.open_posts(project, PostKind.QUESTION)),
        "Decisions": map(_post_line, store.open_posts(project, PostKind.DECISION)),
        "Claimed files": map(_claim_line, store.live_claims(project)),
        "Latest": map(_post_line, store.latest_posts(project, LATEST)),
    }
    parts = ["# Board", "bridge writes this file anew at every change. To post, use `bridgectl board`."]
    for title, lines in sections.items():
        parts += [f"## {title}", "\n".join(lines) or "None."]
    return "\n\n".join(parts) + "\n"


def _post_line(post: Post) -> str:
    subject = f" {post.reply_to}" if post.reply_to and post.kind is not PostKind.CHAT else ""
    state = f", {post.state.value}" + (f" ({post.owner})" if post.owner else "") if post.state else ""
    heading = f"{_moment(post.created_at)}, {post.author} to {post.recipient}, {post.kind.value}{subject}{state}"
    return f"- **{post.id}** {_plain(heading)}" + (f": {_plain(post.text)}" if post.text else "")


def _claim_line(claim: Claim) -> str:
    note = f": {_plain(claim.note)}" if claim.note else ""
    return f"- **{_plain(claim.owner)}** {_plain(claim.path)}, until {_moment(claim.expires_at)}{note}"


def _moment(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def _plain(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&~]", r"\\\g<0>", visible(one_line(text, LINE_CHARACTERS)))
