"""One line of the checklist, and the step that would mend it."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from bridge.agents.installation import Operation, Reversible
from bridge.system.errors import BridgeError, explain


class Grade(Enum):
    OK = "ok"
    WARNING = "warning"
    FAULT = "fault"


class SetupStep(NamedTuple):
    action: str  # configure adds what is missing; repair mends what is broken
    summary: str
    operations: Reversible
    read_by: str | None = None  # the agent that needs a fresh session to see it


class Diagnostic(NamedTuple):
    name: str
    grade: Grade
    detail: str
    remedy: str | None = None
    step: SetupStep | None = None
    agent: str | None = None


def ok(name: str, detail: str) -> Diagnostic:
    return Diagnostic(name, Grade.OK, detail)


def warning(name: str, detail: str, remedy: str) -> Diagnostic:
    return Diagnostic(name, Grade.WARNING, detail, remedy)


def fault(name: str, detail: str, remedy: str) -> Diagnostic:
    return Diagnostic(name, Grade.FAULT, detail, remedy)


def repairable(name: str, detail: str, step: SetupStep, grade: Grade = Grade.WARNING) -> Diagnostic:
    """Its remedy is the setup command that plans the step, which only the whole inspection can spell."""
    return Diagnostic(name, grade, detail, None, step)


def catch_errors(
    name: str, look: Callable[[], Iterable[Diagnostic]], grade: Grade = Grade.FAULT
) -> Iterator[Diagnostic]:
    """A look that fails is a line of the checklist, and the others go on."""
    try:
        yield from look()
    except (BridgeError, OSError) as failure:
        error = explain(failure)
        yield Diagnostic(name, grade, error.cause, error.remedy)
    except (LookupError, TypeError, AttributeError) as error:
        detail = f"The agent's answer or settings have a shape that bridge does not know: {error!r}"
        yield Diagnostic(name, grade, detail, "Check its settings file, or install the tested version.")


def change_mode(path: Path, mode: int) -> Reversible:
    def chmod(wanted: int) -> Operation:
        return Operation(f"chmod {wanted:o} {path}", {"path": str(path), "mode": wanted}, lambda: path.chmod(wanted))

    return Reversible([chmod(mode)], [chmod(path.stat().st_mode & 0o777)])
