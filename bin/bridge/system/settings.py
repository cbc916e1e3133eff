"""The settings in force, with their types. `workspace/settings.py` reads them from the files."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from bridge.system.user_folders import config_folder

PROJECT_FILE = ".bridge.toml"
DEFAULT = "default"


class AgentSettings(NamedTuple):
    executable: str | None = None  # None: the name that its adapter gives
    enabled: bool = True
    model: str | None = None
    use_api_key: bool = True
    max_turns: int | None = None
    max_budget_usd: float | None = None


class VerbSettings(NamedTuple):
    timeout_seconds: float
    effort: str
    standing_conversation: bool = False
    prove: bool = False
    only_proven: bool = False
    proof_seconds: float = 0
    exclude: Sequence[str] = ()


class Settings:
    """`values` and `sources` are by the keys of the files, such as `review.effort`."""

    peer: str | None
    read_only: bool
    allow_full_access: bool
    allow_unsandboxed_checks: bool
    allow_auto_approver: bool
    allow_ship: bool
    notify: str | None
    max_parallel_jobs: int
    max_timeout_seconds: float
    max_effort: str | None
    max_fix_rounds: int
    review_parts: int
    approval_seconds: float
    deny_read: list[str]
    worktree_setup: str | None
    checks: list[str]
    check_sandbox: bool
    check_env: list[str]
    check_writable: list[str]
    check_timeout_seconds: float
    fix_rounds: int
    adapters: Mapping[str, str]

    def __init__(self, values: Mapping[str, Any], sources: Mapping[str, str], warnings: Sequence[str]) -> None:
        vars(self).update({key: values[key] for key in Settings.__annotations__})
        self.values, self.sources, self.warnings = values, sources, tuple(warnings)

    def of_agent(self, name: str) -> AgentSettings:
        return AgentSettings(**self._table(name, AgentSettings._fields))

    def of_verb(self, verb: str) -> VerbSettings:
        return VerbSettings(**self._table(verb, VerbSettings._fields))

    def to_json(self) -> dict[str, object]:
        return {"values": self.values, "sources": self.sources, "warnings": self.warnings}

    def _table(self, name: str, keys: Sequence[str]) -> dict[str, Any]:
        return {key: self.values[f"{name}.{key}"] for key in keys if f"{name}.{key}" in self.values}


def adapters_in(own: Mapping[str, object]) -> dict[str, str]:
    """The outside adapters that the user's file names, before that file has been checked."""
    named = own.get("adapters")
    return {name: each for name, each in named.items() if isinstance(each, str)} if isinstance(named, dict) else {}


def user_file() -> Path:
    return config_folder() / "config.toml"
