"""The types of the JSON that describes a loop."""

from typing import TypedDict

from bridge.store.records import CheckJson, CoverageJson, FindingJson, TokensJson, WorktreeJson


class AgentJson(TypedDict):
    peer: str | None
    model: str | None
    effort: str | None


class LoopStepJson(TypedDict):
    job_id: str
    verb: str
    peer: str
    state: str
    status: str | None
    fault: str | None
    verdict: str | None
    files_touched: list[str]
    checks: list[CheckJson]
    findings: list[FindingJson]


class RoundJson(TypedDict):
    number: int
    stage: str  # plan or work
    jobs: list[LoopStepJson]


class LoopNoteJson(TypedDict):
    text: str
    delivered: bool  # to the implementer


class LoopWorktreeJson(WorktreeJson):
    job_id: str  # the job to give to `apply`


class LoopSummary(TypedDict):
    """A loop as a list shows it."""

    loop_id: str
    kind: str  # loop or ship
    state: str
    reason: str | None
    detail: str | None
    fault: str | None
    remedy: str | None
    title: str
    project: str
    implementer: AgentJson
    reviewer: AgentJson
    round: int
    step: str
    tokens: TokensJson | None
    cost_usd: float | None
    duration_seconds: float
    pid: int | None
    created_at: float
    ended_at: float | None


class WorkJson(TypedDict):
    """The state of a loop's work, from its last finished write and its last answered review."""

    open_findings: list[FindingJson]
    other_findings: list[FindingJson]
    coverage: CoverageJson | None
    checks: list[CheckJson]
    remaining: list[str]
    files_touched: list[str]
    worktree: LoopWorktreeJson | None


class LoopJson(LoopSummary, WorkJson):
    task: str
    host: str
    preset: str
    threshold: str
    max_rounds: int
    max_cost_usd: float | None
    max_tokens: int | None
    max_seconds: float | None
    plan: str | None
    notes: list[LoopNoteJson]
    rounds: list[RoundJson]
    warnings: list[str]
