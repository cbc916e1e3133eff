"""What a loop is asked to do, by whom, and within which caps."""

import math
from collections.abc import Sequence
from typing import NamedTuple, cast

from bridge.agents.registry import peers_for
from bridge.jobs.intake.options import read_options
from bridge.jobs.intake.request import TASK_BYTES, flag
from bridge.jobs.results.findings import SEVERITIES
from bridge.store.records import UnreadableRecord
from bridge.store.team.loops import DirectiveJson, Loop, LoopState, StoredTerms
from bridge.system.errors import BridgeError
from bridge.system.text import encodable, size
from bridge.system.words import Verb, Word

LOOP_TASK_BYTES = TASK_BYTES // 2  # the other half is for the plan and the findings that go with it
MOST_ROUNDS = 20


class Role(Word):
    IMPLEMENTER = "implementer"
    REVIEWER = "reviewer"

    @property
    def verb(self) -> Verb:
        return Verb.IMPLEMENT if self is Role.IMPLEMENTER else Verb.REVIEW


_CHOICES = {"threshold": list(SEVERITIES), **{role.value: peers_for(role.verb) for role in Role}}
OPTIONS = {name: option._replace(choices=_CHOICES.get(name)) for name, option in read_options("loop-options").items()}
CAPS = [name for name, option in OPTIONS.items() if option.type in ("integer", "number")]


class AgentChoice(NamedTuple):
    peer: str | None
    model: str | None
    effort: str | None


class Note(NamedTuple):
    """What a person has added to the task, or a later review that they have sent back."""

    after_steps: int
    text: str
    review: str | None = None  # a job's id


class Terms(NamedTuple):
    """Fields from `preset` to `note` are the options of `rules/loop-options.json`.

    None leaves a choice to the preset, and then to the settings.
    """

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
    prove: bool = False
    only_proven: bool = False
    plan: bool = False
    confirm_plan: bool = False
    worktree: bool = False
    max_rounds: int = 3
    max_cost_usd: float | None = None
    max_tokens: int | None = None
    max_seconds: float | None = None
    note: str = ""
    subfolder: str = "."
    package: str | None = None
    check_folder: str | None = None
    later_notes: Sequence[tuple[int, str, str | None]] = ()  # each a `Note`
    approved_plan: str | None = None  # the job whose plan a person has approved
    start_point: str | None = None  # the commit that its worktree starts from
    directive: DirectiveJson | None = None

    @property
    def plans(self) -> bool:
        return self.plan or self.confirm_plan

    @property
    def notes(self) -> list[Note]:
        return [*([Note(0, self.note)] if self.note else ()), *(Note(*note) for note in self.later_notes)]

    def to_json(self) -> StoredTerms:
        return cast(StoredTerms, self._asdict())

    def agent_for(self, role: Role) -> AgentChoice:
        if role is Role.IMPLEMENTER:
            return AgentChoice(self.implementer, self.implementer_model, self.implementer_effort)
        return AgentChoice(self.reviewer, self.reviewer_model, self.reviewer_effort)

    def with_agent(self, role: Role, agent: AgentChoice) -> "Terms":
        if role is Role.IMPLEMENTER:
            return self._replace(implementer=agent.peer, implementer_model=agent.model, implementer_effort=agent.effort)
        return self._replace(reviewer=agent.peer, reviewer_model=agent.model, reviewer_effort=agent.effort)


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
    text = terms.task + "".join(note.text for note in terms.notes)
    if encodable(text) != text:
        raise BridgeError("The task is not valid UTF-8", "Give it as UTF-8 text.")
    if len(text.encode()) > LOOP_TASK_BYTES:
        raise BridgeError(
            f"A loop's task with its notes is limited to {size(LOOP_TASK_BYTES)}", "Shorten it, and point to files."
        )
    for name, option in OPTIONS.items():
        value = getattr(terms, name)
        if option.choices and value not in (None, *option.choices):
            raise BridgeError(f"{flag(name)} cannot be {value!r}", f"Give one of {', '.join(option.choices)}.")
        if name in CAPS and value is not None and not 0 < value < math.inf:
            raise BridgeError(f"{flag(name)} cannot be {value}", "Give a number above 0.")
    if terms.max_rounds > MOST_ROUNDS:
        raise BridgeError(f"--max-rounds is limited to {MOST_ROUNDS}", "Split the task.")
