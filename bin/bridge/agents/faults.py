"""The ways in which a job can fail, and how one is told from an agent's words."""

import re
from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from bridge.system.errors import BridgeError
from bridge.system.text import clip


class Fault(Enum):
    PEER_MISSING = "peer-missing"
    PEER_INCOMPATIBLE = "peer-incompatible"
    PEER_MISCONFIGURED = "peer-misconfigured"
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
    APPROVER_UNAVAILABLE = "approver-unavailable"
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


class AgentSettingsError(BridgeError):
    """One of an agent's own settings files cannot be used."""


def failure_of(error: BridgeError) -> Failure:
    """Of an expected error that ended a job."""
    fault = Fault.PEER_MISCONFIGURED if isinstance(error, AgentSettingsError) else Fault.WORKSPACE_UNUSABLE
    return Failure(fault, f"{error.cause}.", error.remedy)


# How a command's output begins when the sandbox around it did not start.
SANDBOX_START = r"bwrap: |sandbox-exec: |apply-seccomp: |.*(error running landlock|bubblewrap is unavailable)"
_GATEWAY_QUOTA = r"budget (has been |is |was )?exceeded|exceeded.?budget"  # any agent passes these on


def failure_from(text: str, signs: Mapping[Fault, str]) -> Failure:
    """The first fault whose pattern is in the text."""
    text = clip(text.strip(), 1500)
    tried = (*signs.items(), (Fault.QUOTA, _GATEWAY_QUOTA))
    fault = next((fault for fault, sign in tried if re.search(sign, text, re.IGNORECASE)), Fault.UNKNOWN)
    resets = re.search(
        r"(?:try again(?! later)|resets|regain access) (?:at |on )?([^\n·]*[^\n·. ])", text, re.IGNORECASE
    )
    return Failure(fault, text, resets=resets[1] if resets and fault in (Fault.QUOTA, Fault.RATE_LIMIT) else None)


class Commands:
    """Tells a broken sandbox from commands that merely fail: they did not get as far as running."""

    def __init__(self) -> None:
        self.any_ran = False
        self.reason: str | None = None
        self._first_lines: set[str] = set()

    def saw(self, output: str, failed: bool) -> None:
        if failed and (reason := _why_not_started(output)):
            self.reason = reason
        else:
            self.any_ran = True
            self._first_lines.add(_first_line(output))

    def found_saved(self, output: str) -> None:
        """An output in the session's file, which may or may not have been an event too."""
        if _first_line(output) not in self._first_lines:
            self.reason = self.reason or _why_not_started(output)

    def failure(self) -> Failure | None:
        if self.any_ran or self.reason is None:
            return None
        return Failure(Fault.SANDBOX_UNAVAILABLE, f"None of the peer's commands could start: {self.reason}")

    def shortfall(self) -> str | None:
        return f"Some of the peer's commands could not start: {self.reason}" if self.any_ran and self.reason else None


def _why_not_started(output: str) -> str | None:
    return output[:500].strip() if re.match(SANDBOX_START, output[:500].lstrip()) else None


def _first_line(output: str) -> str:
    return output[:500].strip().partition("\n")[0]
