"""What a board holds now, as JSON."""

import time
from typing import TypedDict

from bridge.jobs.tracking import list_jobs
from bridge.store.team import board as store
from bridge.store.team.board import Claim, Post, PostKind, PostState

PRESENT_SECONDS = 300


PostJson = TypedDict(
    "PostJson",
    {
        "post_id": int,
        "kind": PostKind,
        "from": str,
        "to": str,
        "text": str,
        "state": PostState | None,
        "owner": str | None,
        "reply_to": int | None,
        "job_id": str | None,
        "created_at": float,
    },
)


class ThreadJson(PostJson):
    replies: list[PostJson]


class ClaimJson(TypedDict):
    path: str
    owner: str
    note: str
    expires_at: float


class MemberJson(TypedDict):
    name: str
    present: bool
    seen_at: float | None
    job_ids: list[str]


class OverviewJson(TypedDict):
    messages: list[ThreadJson]
    questions: list[ThreadJson]
    decisions: list[ThreadJson]
    claims: list[ClaimJson]


def overview(project: str) -> OverviewJson:
    def open_threads(kind: PostKind) -> list[ThreadJson]:
        return list(map(thread_json, store.open_posts(project, kind)))

    return {
        "messages": open_threads(PostKind.MESSAGE),
        "questions": open_threads(PostKind.QUESTION),
        "decisions": open_threads(PostKind.DECISION),
        "claims": list(map(claim_json, store.live_claims(project))),
    }


def members(project: str) -> list[MemberJson]:
    """The board's members. One is present if they used or waited on it recently, or have a job running here."""
    seen = {member.name: member.seen_at for member in store.members_of(project)}
    jobs = [job for job in list_jobs(project, 0) if job.conversation_id and not job.is_over]
    described: list[MemberJson] = []
    for name in sorted({*seen, *(job.peer for job in jobs)}):
        job_ids = [job.id for job in jobs if job.peer == name]
        present = bool(job_ids) or time.time() - seen[name] < PRESENT_SECONDS
        described.append({"name": name, "present": present, "seen_at": seen.get(name), "job_ids": job_ids})
    return described


def claim_json(claim: Claim) -> ClaimJson:
    return {"path": claim.path, "owner": claim.owner, "note": claim.note, "expires_at": claim.expires_at}


def thread_json(post: Post) -> ThreadJson:
    return {**post_json(post), "replies": list(map(post_json, store.replies_to(post.id)))}


def post_json(post: Post) -> PostJson:
    return {
        "post_id": post.id,
        "kind": post.kind,
        "from": post.author,
        "to": post.recipient,
        "text": post.text,
        "state": post.state,
        "owner": post.owner,
        "reply_to": post.reply_to,
        "job_id": post.job_id,
        "created_at": post.created_at,
    }
