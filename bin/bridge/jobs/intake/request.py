"""What a caller asks for, and the checks that need nothing but the request itself."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from bridge.agents.registry import BOTH, PEERS
from bridge.jobs.verbs.table import VERBS, writes
from bridge.system.errors import BridgeError
from bridge.system.rules import rule
from bridge.system.text import encodable, size

TASK_BYTES = 512 * 2**10
_NAME = r"\w[\w .:/@+-]{0,127}"
_SESSION_ID = "|".join(agent.facts.session_id for agent in PEERS.values())
_FORMS = {
    "model": (r"\w[\w.:/@\[\]+-]{0,199}", "a model's name"),
    "conversation": (_NAME, "up to 128 letters, digits, spaces and . : / @ + -"),
    "run_id": (_NAME, "up to 128 letters, digits, spaces and . : / @ + -"),
    "request_key": (r".{1,256}", "one line of up to 256 characters"),
    "session_id": (_SESSION_ID, "a session's id as its agent shows it, such as a UUID in lower case"),
    "supported_efforts": (r" *\w+ *(, *\w+ *)*", "names with commas between them"),
}
_CONTINUATIONS = ("resume", "fork", "conversation", "session_id")
NOBODY, USER, AUTO = "none", "user", "auto"  # who decides a peer's requests in mid-run
TARGETS = ("base", "staged", "commit", "range", "pr", "file", "plan", "changes_of", "span")


class Request(NamedTuple):
    """Fields down to `run_id` are the options of `rules/options.json`. None means the default."""

    verb: str
    task: str = ""
    host: str = "terminal"
    workspace: str | None = None
    peer: str | None = None
    model: str | None = None
    effort: str | None = None
    timeout_seconds: float | None = None
    base: str | None = None
    with_uncommitted: bool = False
    staged: bool = False
    commit: str | None = None
    range: str | None = None
    pr: str | None = None
    file: Sequence[str] = ()
    plan: str | None = None
    path: Sequence[str] = ()
    exclude: Sequence[str] = ()
    again: str | None = None
    prove: bool = False
    only_proven: bool = False
    check: Sequence[str] = ()
    fix_rounds: int | None = None
    worktree: bool = False
    start_point: str | None = None
    access: str | None = None
    resume: str | None = None
    fork: str | None = None
    conversation: str | None = None
    session_id: str | None = None
    acknowledge_stall: bool = False
    request_key: str | None = None
    approvals: bool = False
    approver: str | None = None
    network: str | None = None
    max_turns: int | None = None
    max_budget_usd: float | None = None
    supported_efforts: str | None = None
    depth: int = 0
    run_id: str | None = None
    # For features that are built from jobs:
    title: str | None = None  # in lists, in place of the task's first words
    changes_of: Sequence[str] = ()  # review what these jobs changed, in the place where they changed it
    span: Sequence[str] = ()  # review from this commit or tree to that commit, or with no second to the present files
    narrows: bool = False  # review only the folder that `workspace` names, and not the project that it is in
    kept: Sequence[str] = ()  # the fields that were not given, but taken from the review that this one follows
    leaves_no_trace: bool = False  # the host may not write the workspace, so neither evidence nor a branch is made
    joins_twin: bool = False  # a client that gave up and calls again gets its first job, while that is at work
    proofs_are_optional: bool = False  # where they cannot run, the review goes on without them
    holds_reply: bool = False  # the task has the author's reply to the open findings, so the reviewer may withdraw them
    scripts: Sequence[str] = ()  # those of `check` that a reviewer wrote; each runs on a copy of the files
    images: Sequence[str] = ()  # absolute paths that end in .png, .jpeg, .gif or .webp
    package: str | None = None  # where the peer starts, in place of the package around the caller
    check_folder: str | None = None
    started_by: str | None = None  # a feature of `rules/feature-remedies.json`
    takes_over: Sequence[str] = ()  # the jobs that began this work in another conversation, and whose worktree it uses
    in_background: bool = False  # the caller will not wait, so the user's `notify` command tells of its end

    @property
    def writes(self) -> bool:
        return writes(self.verb)

    @property
    def continues(self) -> bool:
        return any(getattr(self, name) for name in _CONTINUATIONS)


def flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def check_request(request: Request) -> None:
    _check_task(request)
    _check_values(request)
    for group in ((*_CONTINUATIONS, "again"), TARGETS):
        given = [flag(name) for name in group if getattr(request, name)]
        if len(given) > 1:
            raise BridgeError(f"{' and '.join(given)} exclude each other", "Give one of them.")
    if request.approvals and request.approver not in (None, USER):
        raise BridgeError(f"--approvals and --approver {request.approver} exclude each other", "Give one of them.")
    if request.start_point and not (request.worktree or request.peer == BOTH):
        raise BridgeError("--start-point is where a worktree starts", "Add --worktree.")
    if request.start_point and request.fork:
        raise BridgeError("A fork starts from its parent's files", "Leave out --start-point.")
    for name in (*_CONTINUATIONS, "model", "approvals") if request.peer == BOTH else ():
        if getattr(request, name):
            raise BridgeError(f"{flag(name)} concerns one agent, not both", "Name that agent with --peer.")


def _check_task(request: Request) -> None:
    if not VERBS[request.verb].has_target and not request.task.strip():
        raise BridgeError(f"{request.verb} needs a task", "Give it as an argument, or with --task-file.")
    if encodable(request.task) != request.task:
        raise BridgeError("The task is not valid UTF-8", "Give it as UTF-8 text.")
    if len(request.task.encode()) > TASK_BYTES:
        raise BridgeError(f"The task is larger than the limit of {size(TASK_BYTES)}", "Shorten it, and point to files.")


def _check_values(request: Request) -> None:
    for name in (*rule("options"), "workspace"):
        value = getattr(request, name)
        for text in value if isinstance(value, list | tuple) else [value]:
            if isinstance(text, str) and (not text.strip() or "\0" in text):
                raise BridgeError(f"{flag(name)} is empty, or holds a NUL", "Give it a value, or leave it out.")
    for name, (form, wanted) in _FORMS.items():
        if (value := getattr(request, name)) and not re.fullmatch(form, value):
            raise BridgeError(f"{flag(name)} cannot be {value[:80]!r}", f"Give {wanted}.")
    for name in ("timeout_seconds", "max_turns", "max_budget_usd"):
        if (value := getattr(request, name)) is not None and not 0 < value < math.inf:
            raise BridgeError(f"{flag(name)} cannot be {value}", "Give a number above 0.")
    for name in ("fix_rounds", "depth"):
        if (getattr(request, name) or 0) < 0:
            raise BridgeError(f"{flag(name)} cannot be negative", "Give 0 or more.")
