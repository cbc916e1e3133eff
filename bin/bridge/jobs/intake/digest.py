"""Tells whether two requests are the same input, also when an earlier version stored one of them."""

import hashlib
import json

from bridge.jobs.intake.request import Request

# The first release digested all of these. Any other field counts only when it is set, so its digests still match.
_FIRST_FIELDS = frozenset(
    """verb task host workspace peer model effort timeout_seconds base staged commit file plan check fix_rounds worktree
    start_point access resume fork conversation session_id acknowledge_stall request_key approvals network max_turns
    max_budget_usd supported_efforts depth run_id title changes_of span leaves_no_trace joins_twin images""".split()  # noqa: SIM905
)
# These follow from other input, or do not change the work. A loop that the first release began now sets some of them.
_NEVER_DIGESTED = (
    "package",
    "check_folder",
    "started_by",
    "narrows",
    "kept",
    "holds_reply",
    "scripts",
    "in_background",
)


def request_digest(request: Request, subfolder: str) -> str:
    request = request._replace(**{name: Request._field_defaults[name] for name in request.kept})
    given = request._replace(host="", joins_twin=False, workspace=subfolder, run_id=None)._asdict()
    counted = {name: value for name, value in given.items() if name in _FIRST_FIELDS or _is_set(name, value)}
    return hashlib.sha256(json.dumps(counted, sort_keys=True).encode()).hexdigest()


def _is_set(name: str, value: object) -> bool:
    """Compared as JSON, in which an empty list and an empty tuple are the same."""
    return name not in _NEVER_DIGESTED and json.dumps(value) != json.dumps(Request._field_defaults[name])
