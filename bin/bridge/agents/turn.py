"""What the supervisor and an adapter say to each other about one turn of a peer."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from pathlib import Path
from typing import NamedTuple, Protocol

from bridge.agents.accounts import Login, Window
from bridge.agents.faults import Failure, Fault
from bridge.agents.lines import Message, as_objects
from bridge.agents.restrictions import Confinement, Restriction
from bridge.system.denied import DenyList
from bridge.system.settings import Settings
from bridge.system.text import one_line

TEMPORARY = "tmp"  # in a turn's scratch folder, for its commands; removed with the job's end


class Access(Enum):
    READ = "read"
    WRITE = "write"
    FULL = "full"


class Tokens(NamedTuple):
    input: int  # includes cached_input, for both agents
    cached_input: int
    output: int


def amount(reported: object) -> float:
    """A count or a cost as an agent reports it. An odd one counts as nothing, rather than costing the answer."""
    return reported if isinstance(reported, int | float) and 0 <= reported < 2**53 else 0


class Usage(NamedTuple):
    tokens: Tokens | None = None
    cost_usd: float | None = None
    model: str | None = None


def added(*usages: Usage) -> Usage:
    """What none of them reported stays None. The model is the last one named."""
    counts = [usage.tokens for usage in usages if usage.tokens]
    costs = [usage.cost_usd for usage in usages if usage.cost_usd is not None]
    return Usage(
        Tokens(*map(sum, zip(*counts, strict=True))) if counts else None,
        round(sum(costs), 8) if costs else None,
        next((usage.model for usage in reversed(usages) if usage.model), None),
    )


class Launch(NamedTuple):
    """An agent's program, with the environment and the folder that it starts in."""

    program: str
    env: dict[str, str]
    folder: Path


class Turn(NamedTuple):
    launch: Launch
    scratch: Path  # private, for the files that the flags name
    root: Path  # of the workspace: the checkout, or a worktree. `launch.folder` is this, or a folder inside it
    checkout: Path  # the user's own
    writable: Path  # what a writer may write: the root, or the folder that the caller named
    deny_read: Sequence[str] = ()
    prompt: str = ""
    access: Access = Access.READ
    protected: Sequence[Path] = ()  # never writable, even inside the folder
    images: Sequence[Path] = ()
    model: str | None = None
    effort: str = "medium"
    session: str | None = None  # the native session to go on from
    fork: bool = False
    approvals: bool = False  # the peer may ask for more than its sandbox allows
    approves_itself: bool = False  # its own automatic reviewer decides that, and no person
    network: str = "none"
    max_turns: int | None = None
    max_budget_usd: float | None = None
    only_reads: bool = False  # the job changes nothing in the project, whatever this turn's access
    expects_tests: bool = False  # worth a sandbox that costs tokens
    proves: bool = False  # `root` is a scratch copy, and each finding of the answer has a script and a fix
    restrictions: Sequence[Restriction] = ()
    hidden: Sequence[Path] = ()  # what `deny_read` names on disk, and the stores that hold copies of it
    hides_git: bool = False
    confinement: Confinement = Confinement()

    @property
    def package(self) -> Path:
        return self.launch.folder.relative_to(self.root)

    @property
    def folders_from_root(self) -> list[Path]:
        """Down to the one where the peer starts."""
        return [self.root / folder for folder in (*reversed(self.package.parents), self.package)]

    def without_approvals(self) -> "Turn":
        return self._replace(approvals=False, approves_itself=False)

    def in_each_copy(self, globs: Iterable[str]) -> list[str]:
        """Absolute globs, with what they name in the checkout named in the worktree too."""
        globs = list(globs)
        if self.root != self.checkout:
            globs += DenyList((), self.checkout, absolute=globs).globs(self.root)
        return list(dict.fromkeys(globs))


class Started(NamedTuple):
    session: str

    @staticmethod
    def checked(session: str) -> "Started | Ended":
        if not re.fullmatch("[a-zA-Z0-9][a-zA-Z0-9_-]{0,99}", session):  # it will be an argument and a file name
            return Ended(failure=Failure(Fault.PEER_INCOMPATIBLE, f"It named its session {session[:100]!r}."))
        return Started(session)


class Activity(NamedTuple):
    kind: str  # message, command, output, edit, read, denied, denied-edit, approver, remedy, warning, notice
    text: str


def automatic_decision(subject: str, is_allowed: bool, reason: str) -> Iterator[Activity]:
    """What it allowed may have had effects that bridge cannot observe, so that is also in the result."""
    yield Activity("approver", f"{'allowed' if is_allowed else 'refused'}: {subject}\n{reason}".strip())
    if is_allowed:
        yield Activity("warning", f"The peer's automatic reviewer allowed: {one_line(subject, 200)}")


class Decision(NamedTuple):
    allow: bool
    answers: Sequence[str] = ()  # one for each question, in order
    message: str = "The user did not allow this."


class Asked(NamedTuple):
    """The peer waits for a permission, or for answers to its questions."""

    summary: str
    exact: Message
    respond: Callable[[Decision], Message]
    questions: Sequence[Message] = ()

    @staticmethod
    def of_questions(asked: Sequence[Message], respond: Callable[[Decision], Message]) -> "Asked":
        questions = [
            {
                "question": str(one.get("question")),
                "options": [str(o.get("label")) for o in as_objects(one.get("options"))],
            }
            for one in asked
        ]
        return Asked(" ".join(str(one["question"]) for one in questions), {"questions": asked}, respond, questions)


class Send(NamedTuple):
    message: Message


class Ended(NamedTuple):
    """The agent's own end-of-turn event. Nothing before it counts as the answer."""

    text: str = ""
    failure: Failure | None = None
    shortfall: str | None = None  # why the answer cannot count as complete


Event = Started | Activity | Asked | Send | Ended


class Dialogue(Protocol):
    """One turn in an agent's own protocol."""

    launch: Launch  # the turn's, unless the agent must be started elsewhere or told more
    argv: list[str]
    opening: bytes
    keeps_input_open: bool

    def read(self, message: Message) -> Iterator[Event]: ...

    def usage(self) -> Usage:
        """What this turn alone used. Asked once the program has ended, however it ended."""


class Model(NamedTuple):
    name: str
    aliases: tuple[str, ...]
    efforts: tuple[str, ...]
    is_default: bool = False


class SandboxProblem(NamedTuple):
    detail: str
    remedy: str
    stops_jobs: bool = True


class Peer(Protocol):
    """An agent that can be handed a job. Each is a plain module."""

    def environment(self, settings: Settings) -> dict[str, str]: ...

    def restrictions(self, turn: Turn) -> list[Restriction]:
        """What the agent's own settings files forbid now."""

    def confinement(self, turn: Turn) -> Confinement: ...

    def open_dialogue(self, turn: Turn) -> Dialogue | Failure:
        """A failure here means that the turn cannot be run as isolated as it must be."""

    def confirmed_command(self, dialogue: Dialogue) -> list[str] | Failure:
        """Asks the agent what takes time, while its program starts and before that is given any input.

        If the answer is not the dialogue's `argv`, the program is started again with it.
        """

    def classify(self, text: str) -> Failure:
        """Names the fault in what the program printed."""

    def catalogue(self, launch: Launch) -> list[Model]: ...

    def session_file(self, session: str) -> Path | None: ...

    def saved_messages(self, session: str) -> int:
        """How many the session's file holds. The number falls only if the file is damaged, and is 0 for no history."""

    def resume_command(self, session: str) -> list[str]: ...

    def login(self, launch: Launch) -> Login: ...

    def quota(self, launch: Launch) -> list[Window]:
        """Empty when the agent reports none."""

    def sandbox_problem(self, launch: Launch) -> SandboxProblem | None:
        """Tries the sandbox for its commands."""


class CommandSandbox(Protocol):
    """An agent's sandbox, where it can run any command with no model and no login."""

    def bundled_bubblewrap(self, program: str) -> str | None: ...

    def confined(
        self, launch: Launch, scratch: Path, writable: Sequence[Path], denied: Sequence[Path], argv: list[str]
    ) -> tuple[list[str], dict[str, str]]:
        """The argv and environment with which a command can write its folder and these, and reach only a loopback."""
