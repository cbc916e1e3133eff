"""What a board holds now, as JSON."""

import time
from typing import Any

from bridge.jobs.tracking import list_jobs
from bridge.store import board as store
from bridge.store.board import Post, PostKind

PRESENT_SECONDS = 300


def overview(project: str) -> dict[str, Any]:
    sections = {"messages": PostKind.MESSAGE, "questions": PostKind.QUESTION, "decisions": PostKind.DECISION}
    posts = {name: [describe_post(post) for post in store.open_posts(project, kind)] for name, kind in sections.items()}
    return posts | {"claims": [claim._asdict() for claim in store.live_claims(project)]}


def members(project: str) -> list[dict[str, Any]]:
    """Present is whoever used the board lately, waits on it, or has a job at work in the project."""
    seen = {member.name: member.seen_at for member in store.members_of(project)}
    jobs = [job for job in list_jobs(project, 0) if job.conversation_id and not job.is_over]
    described = []
    for name in sorted({*seen, *(job.peer for job in jobs)}):
        job_ids = [job.id for job in jobs if job.peer == name]
        present = bool(job_ids) or time.time() - seen[name] < PRESENT_SECONDS
        described.append({"name": name, "present": present, "seen_at": seen.get(name), "job_ids": job_ids})
    return described


def describe_post(post: Post) -> dict[str, Any]:
    return post_json(post) | {"replies": [post_json(reply) for reply in store.replies_to(post.id)]}


def post_json(post: Post) -> dict[str, Any]:
    return {
        "post_id": post.id,
        "kind": post.kind.value,
        "from": post.author,
        "to": post.recipient,
        "text": post.text,
        "state": post.state and post.state.value,
        "owner": post.owner,
        "reply_to": post.reply_to,
        "created_at": post.created_at,
    }
