"""Ties an approval to one exact plan, which is signed with the user's key, expires, and can be used once.

A digest only identifies a plan. The CLI or MCP code must establish that a person agreed to it.
"""

import hashlib
import hmac
import json
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TypedDict

from bridge.setup.options import OptionsJson
from bridge.store.setup import PlanRow, end_plan, get_plan, insert_plan, use_plan
from bridge.system.errors import BridgeError
from bridge.system.files import write_file
from bridge.system.folders import private_folder, state_folder
from bridge.system.locks import lock
from bridge.system.words import Word

PLAN_SECONDS = 600


class PlanOutcome(Word):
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


class PlanKind(Word):
    CHANGE = "change"
    LIVE_CALL = "live-call"


class SetupStepJson(TypedDict):
    summary: str
    run: list[dict[str, object]]  # for each operation, `shown` and its own arguments
    rollback: list[dict[str, object]]


class ObservedJson(TypedDict):
    checks: list[list[str | None]]
    files: dict[str, str | None]


class PlanContent(TypedDict):
    """Everything that a plan's digest signs, apart from its expiry and nonce."""

    kind: str
    options: OptionsJson
    observed: ObservedJson
    steps: list[SetupStepJson]


class SetupPlan(NamedTuple):
    digest: str
    expires_at: float
    content: PlanContent

    @property
    def kind(self) -> PlanKind:
        return PlanKind(self.content["kind"])


def issue(content: PlanContent) -> SetupPlan:
    now, options = time.time(), content["options"]
    body = json.dumps({"content": content, "expires_at": now + PLAN_SECONDS, "nonce": secrets.token_hex(16)})
    digest = _sign(body)
    insert_plan(PlanRow(digest, options["workspace"], options["target"], body, now))
    return find_plan(digest)


def find_plan(digest: str) -> SetupPlan:
    """Raises PlanRefused if the plan is unknown, altered, used or expired."""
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
    """Marks the plan as used, and holds the lock of its target agent during the block."""
    private_folder("setup")
    with lock(target_lock(plan.content["options"]["target"]), wait=False) as taken:
        if not taken:
            raise PlanRefused(PlanOutcome.BUSY)
        if not use_plan(find_plan(plan.digest).digest):
            raise PlanRefused(PlanOutcome.REPLAYED)
        yield


def require_unchanged(plan: SetupPlan, content: PlanContent) -> None:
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
