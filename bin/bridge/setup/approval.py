"""Binds an approval to one exact plan: signed with the user's own key, short-lived, and good for one use.

A digest only says which plan is meant. Whether a person agreed to it is for the front to establish.
"""

import hashlib
import hmac
import json
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from bridge.store.setup import PlanRow, end_plan, get_plan, insert_plan, use_plan
from bridge.system.errors import BridgeError
from bridge.system.files import write_file
from bridge.system.folders import private_folder, state_folder
from bridge.system.locks import lock

PLAN_SECONDS = 600


class PlanOutcome(Enum):
    APPLIED = "applied"
    ROLLED_BACK = "rolled-back"
    ROLLBACK_FAILED = "rollback-failed"
    DENIED = "denied"
    EXPIRED = "expired"
    CHANGED = "changed"
    TAMPERED = "tampered"
    REPLAYED = "replayed"
    BUSY = "busy"


_REFUSALS = {
    PlanOutcome.TAMPERED: "That digest signs no plan of yours",
    PlanOutcome.REPLAYED: "That plan was used or denied already",
    PlanOutcome.EXPIRED: f"That plan is over {PLAN_SECONDS // 60} minutes old",
    PlanOutcome.CHANGED: "What the plan was made from has changed since",
    PlanOutcome.BUSY: "Another run of setup is at work on that agent",
}


class PlanRefused(BridgeError):
    def __init__(self, outcome: PlanOutcome) -> None:
        remedy = "Nothing was changed. Run setup again for a new plan, if the user still wants one."
        super().__init__(_REFUSALS[outcome], remedy, wrong_call=False)
        self.data["reason"] = outcome.value


class SetupPlan(NamedTuple):
    digest: str
    expires_at: float
    content: dict[str, Any]  # kind, options, observed and steps


def issue(content: dict[str, Any]) -> SetupPlan:
    now, options = time.time(), content["options"]
    body = json.dumps({"content": content, "expires_at": now + PLAN_SECONDS, "nonce": secrets.token_hex(16)})
    digest = _sign(body)
    insert_plan(PlanRow(digest, options["workspace"], options["target"], body, now))
    return find_plan(digest)


def find_plan(digest: str) -> SetupPlan:
    """Only one that can still be used."""
    row = get_plan(digest) if re.fullmatch("[0-9a-f]{64}", digest) else None
    if row is None or not hmac.compare_digest(_sign(row.body), digest):
        raise PlanRefused(PlanOutcome.TAMPERED)
    if row.used_at is not None:
        raise PlanRefused(PlanOutcome.REPLAYED)
    body = json.loads(row.body)
    if time.time() > body["expires_at"]:
        raise PlanRefused(PlanOutcome.EXPIRED)
    return SetupPlan(digest, body["expires_at"], body["content"])


@contextmanager
def using(plan: SetupPlan) -> Iterator[None]:
    """Spends the plan, and holds its target's lock for the block."""
    private_folder("setup")
    with lock(target_lock(plan.content["options"]["target"]), wait=False) as taken:
        if not taken:
            raise PlanRefused(PlanOutcome.BUSY)
        if not use_plan(find_plan(plan.digest).digest):
            raise PlanRefused(PlanOutcome.REPLAYED)
        yield


def require_unchanged(plan: SetupPlan, content: dict[str, Any]) -> None:
    if content != plan.content:
        end_plan(plan.digest, PlanOutcome.CHANGED.value, "")
        raise PlanRefused(PlanOutcome.CHANGED)


def deny(plan: SetupPlan) -> None:
    if use_plan(plan.digest):
        end_plan(plan.digest, PlanOutcome.DENIED.value, "")


def target_lock(target: str) -> Path:
    return state_folder() / "setup" / f"{target}.lock"


def _sign(body: str) -> str:
    key = private_folder("setup") / "key"
    with lock(key.with_suffix(".lock")):
        if not key.exists():
            write_file(key, secrets.token_bytes(32))
    return hmac.new(key.read_bytes(), str(body).encode(), hashlib.sha256).hexdigest()
