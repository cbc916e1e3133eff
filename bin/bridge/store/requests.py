"""The rows of what peers ask in mid-run. Each is settled once, by a reply in time or by its expiry."""

import json
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypedDict, cast

from bridge.store.database import execute, new_id, query
from bridge.store.withheld import WITHHELD, forget, restored, withhold
from bridge.system.folders import job_folder


class QuestionJson(TypedDict):
    question: str
    options: list[str]


class PendingRequest(TypedDict):
    request_id: str
    kind: str  # question or permission
    summary: str
    exact: Mapping[str, object]  # the tool call, in the peer's own form
    questions: list[QuestionJson]
    expires_at: float


def open_request(job_id: str, body: Mapping[str, object], seconds: float) -> str:
    request_id = new_id()
    execute(
        "INSERT INTO job_requests VALUES (?, ?, ?, ?, NULL)",
        request_id,
        job_id,
        json.dumps(withhold(body, _withheld(job_id, "request"))),
        time.time() + seconds,
    )
    return request_id


def pending_request(job_id: str) -> PendingRequest | None:
    for row in query(
        "SELECT * FROM job_requests WHERE job_id = ? AND reply IS NULL AND expires_at > ?", job_id, time.time()
    ):
        body = restored(json.loads(row["body"]), _withheld(job_id, "request"))  # a person approves only what they see
        return cast(PendingRequest, {"request_id": row["id"], **body, "expires_at": row["expires_at"]})
    return None


def has_lapsed_request(job_id: str) -> bool:
    return bool(
        query("SELECT 1 FROM job_requests WHERE job_id = ? AND reply IS NULL AND expires_at <= ?", job_id, time.time())
    )


def store_reply(job_id: str, request_id: str, reply: Mapping[str, object]) -> bool:
    sql = "UPDATE job_requests SET reply = ? WHERE id = ? AND reply IS NULL AND expires_at > ?"
    return execute(sql, json.dumps(withhold(reply, _withheld(job_id, "reply"))), request_id, time.time()).rowcount == 1


def take_reply(job_id: str, request_id: str) -> Any:
    """Gives the real reply once, and None if none came."""
    stored = query("SELECT reply FROM job_requests WHERE id = ?", request_id)[0]["reply"]
    reply = stored and restored(json.loads(stored), _withheld(job_id, "reply"))
    for part in ("request", "reply"):
        forget(_withheld(job_id, part))
    return reply


def _withheld(job_id: str, part: str) -> Path:
    return job_folder(job_id) / f"{part}-{WITHHELD}"
