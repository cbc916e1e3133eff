"""Closed sets of words that every layer shares."""

from enum import Enum


class Word(str, Enum):
    """An enum that is stored, compared and printed as its value, as `enum.StrEnum` is from Python 3.11."""

    def __str__(self) -> str:
        return str(self.value)


class Verb(Word):
    ADVISE = "advise"
    REVIEW = "review"
    IMPLEMENT = "implement"


class Status(Word):
    """How a job ended. A peer's answer can give only the first three."""

    COMPLETE = "complete"
    PARTIAL = "partial"
    BLOCKED = "blocked"
    TIMEOUT = "timeout"
    REFUSED = "refused"
    CANCELLED = "cancelled"


class Severity(Word):
    """Gravest first."""

    CRITICAL = "critical"
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


class TargetKind(Word):
    """What a review looks at."""

    UNCOMMITTED = "uncommitted"
    STAGED = "staged"
    BRANCH = "branch"
    COMMIT = "commit"
    RANGE = "range"
    PULL_REQUEST = "pull-request"
    JOBS = "jobs"
    FILES = "files"
    PLAN = "plan"
