"""The rows of what peers ask in mid-run. Each is settled once, by a reply in time or by its expiry."""

import json
import time
from typing import Any

from bridge.store.database import execute, new_id, query


def open_request(job_id: str, body: dict[str, Any], seconds: float) -> str:
    request_id = new_id()
    execute(
        "INSERT INTO job_requests VALUES (?, ?, ?, ?, NULL)",
        request_id,
        job_id,
        json.dumps(body),
        time.time() + seconds,
    )
    return request_id


def pending_request(job_id: str) -> dict[str, Any] | None:
    for row in query(
        "SELECT * FROM job_requests WHERE job_id = ? AND reply IS NULL AND expires_at > ?", job_id, time.time()
    ):
        return {"request_id": row["id"], **json.loads(row["body"]), "expires_at": row["expires_at"]}
    return None


def has_lapsed_request(job_id: str) -> bool:
    return bool(
        query("SELECT 1 FROM job_requests WHERE job_id = ? AND reply IS NULL AND expires_at <= ?", job_id, time.time())
    )


def store_reply(request_id: str, reply: dict[str, Any]) -> bool:
    sql = "UPDATE job_requests SET reply = ? WHERE id = ? AND reply IS NULL AND expires_at > ?"
    return execute(sql, json.dumps(reply), request_id, time.time()).rowcount == 1


def reply_to(request_id: str) -> Any:
    return json.loads(query("SELECT reply FROM job_requests WHERE id = ?", request_id)[0]["reply"] or "null")
