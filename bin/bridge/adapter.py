"""All that an outside adapter imports, and all that is promised to one. docs/reference/adapters.md is the contract."""

from bridge.agents.base import Agent, Facts
from bridge.agents.entries import (
    EntryKind,
    FlagRules,
    InteractiveStart,
    SavedSession,
    SessionEntry,
    SessionOrigin,
    Sessions,
)
from bridge.agents.logs import records_backwards

VERSION = 1  # the newest contract that this release knows

__all__ = [
    "VERSION",
    "Agent",
    "EntryKind",
    "Facts",
    "FlagRules",
    "InteractiveStart",
    "SavedSession",
    "SessionEntry",
    "SessionOrigin",
    "Sessions",
    "records_backwards",
]
