"""What a loop is asked to do, by whom, and within which caps."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bridge.agents.registry import PEERS
from bridge.jobs.findings import SEVERITIES
from bridge.jobs.request import TASK_BYTES, flag
from bridge.store.loops import Loop, LoopState
from bridge.store.records import UnreadableRecord
from bridge.system.errors import BridgeError
from bridge.system.text import encodable, size

LOOP_TASK_BYTES = TASK_BYTES // 2  # the other half is for the plan and the findings that go with it
MOST_ROUNDS = 20
ROLES = ("implementer", "reviewer")
CAPS = ("max_rounds", "max_cost_usd", "max_tokens", "max_seconds")
# Not the implementer itself, whose conversation holds the work so far.
AMENDABLE = (
    *CAPS,
    "threshold",
    "implementer_model",
    "implementer_effort",
    "reviewer",
    "reviewer_model",
    "reviewer_effort",
)


class Terms(NamedTuple):
    """None leaves a choice to the preset, and then to the settings."""

    task: str
    host: str = "terminal"
    preset: str = "balanced"
    implementer: str | None = None
    implementer_model: str | None = None
    implementer_effort: str | None = None
    reviewer: str | None = None
    reviewer_model: str | None = None
    reviewer_effort: str | None = None
    check: Sequence[str] = ()
    threshold: str = "medium"
    plan: bool = False
    worktree: bool = False
    max_rounds: int = 3
    max_cost_usd: float | None = None
    max_tokens: int | None = None
    max_seconds: float | None = None
    note: str = ""  # what the person said on resuming
    subfolder: str = "."
    package: str | None = None
    check_folder: str | None = None

    def seat(self, role: str) -> dict[str, str | None]:
        return {"peer": getattr(self, role)} | {part: getattr(self, f"{role}_{part}") for part in ("model", "effort")}


def terms_of(loop: Loop) -> Terms:
    """An unknown term is refused rather than dropped, since it may be a cap."""
    if loop.state is LoopState.UNKNOWN:
        problem = "its state is unknown to this version"
    elif unknown := sorted(loop.terms.keys() - Terms._fields):
        problem = f"its term {unknown[0]!r} is unknown to this version"
    elif not isinstance(loop.terms.get("task"), str) or loop.terms.get("threshold") not in SEVERITIES:
        problem = "its terms are missing, or in a form that this version does not know"
    else:
        return Terms(**loop.terms)
    raise UnreadableRecord(f"loop {loop.id}", problem)


def check_terms(terms: Terms) -> None:
    if not terms.task.strip():
        raise BridgeError("A loop needs a task", "Give it as an argument, or with --task-file.")
    text = terms.task + terms.note
    if encodable(text) != text:
        raise BridgeError("The task is not valid UTF-8", "Give it as UTF-8 text.")
    if len(text.encode()) > LOOP_TASK_BYTES:
        raise BridgeError(f"A loop's task is limited to {size(LOOP_TASK_BYTES)}", "Shorten it, and point to files.")
    for name, choices in (("threshold", SEVERITIES), *((role, tuple(PEERS)) for role in ROLES)):
        if (value := getattr(terms, name)) not in (None, *choices):
            raise BridgeError(f"{flag(name)} cannot be {value!r}", f"Give one of {', '.join(choices)}.")
    for name in CAPS:
        if (value := getattr(terms, name)) is not None and not 0 < value < math.inf:
            raise BridgeError(f"{flag(name)} cannot be {value}", "Give a number above 0.")
    if terms.max_rounds > MOST_ROUNDS:
        raise BridgeError(f"--max-rounds is limited to {MOST_ROUNDS}", "Split the task.")
