"""The ways in which a job can fail, and how one is told from an agent's words."""

import re
from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from bridge.system.text import clip


class Fault(Enum):
    PEER_MISSING = "peer-missing"
    PEER_INCOMPATIBLE = "peer-incompatible"
    AUTH = "auth"
    QUOTA = "quota"
    RATE_LIMIT = "rate-limit"
    CAPACITY = "capacity"
    NETWORK = "network"
    MODEL_UNAVAILABLE = "model-unavailable"
    INVALID_EFFORT = "invalid-effort"
    CONTEXT_FULL = "context-full"
    SANDBOX_UNAVAILABLE = "sandbox-unavailable"
    CHECKS_UNAVAILABLE = "checks-unavailable"
    PERMISSION_DENIED = "permission-denied"
    INVALID_ANSWER = "invalid-answer"
    OUTPUT_LIMIT = "output-limit"
    SPENDING_CAP = "spending-cap"
    TIMEOUT = "timeout"
    SESSION_MISSING = "session-missing"
    SESSION_BUSY = "session-busy"
    RECURSION_DEPTH = "recursion-depth"
    WORKSPACE_UNUSABLE = "workspace-unusable"
    WORKER_LOST = "worker-lost"
    INTERNAL = "internal"
    UNKNOWN = "unknown"


ENDS_A_SESSION = (Fault.SESSION_MISSING.value, Fault.CONTEXT_FULL.value)


class Failure(NamedTuple):
    fault: Fault
    reason: str
    remedy: str | None = None  # in place of the fault's usual one
    resets: str | None = None  # as the provider words it


# How a command's output begins when the sandbox around it did not start.
SANDBOX_START = r"bwrap: |sandbox-exec: |apply-seccomp: |.*(error running landlock|bubblewrap is unavailable)"


def failure_from(text: str, signs: Mapping[Fault, str]) -> Failure:
    """The first fault whose pattern is in the text."""
    text = clip(text.strip(), 1500)
    fault = next((fault for fault, sign in signs.items() if re.search(sign, text, re.IGNORECASE)), Fault.UNKNOWN)
    resets = re.search(r"(?:try again|resets) (?:at )?([^\n·]*[^\n·. ])", text, re.IGNORECASE)
    return Failure(fault, text, resets=resets[1] if resets and fault in (Fault.QUOTA, Fault.RATE_LIMIT) else None)


class Commands:
    """Tells a broken sandbox from commands that merely fail: not one of them got as far as running."""

    def __init__(self) -> None:
        self._any_ran = False
        self._reason: str | None = None

    def saw(self, output: str, failed: bool) -> None:
        if failed and re.match(SANDBOX_START, output[:500].lstrip()):
            self._reason = output[:500].strip()
        else:
            self._any_ran = True

    def failure(self) -> Failure | None:
        if self._any_ran or self._reason is None:
            return None
        return Failure(Fault.SANDBOX_UNAVAILABLE, f"None of the peer's commands could start: {self._reason}")
