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


class Step(NamedTuple):
    action: str  # configure adds what is missing; repair mends what is broken
    summary: str
    operations: Reversible
    read_by: str | None = None  # the agent that needs a fresh session to see it


class Check(NamedTuple):
    name: str
    grade: Grade
    detail: str
    remedy: str | None = None
    step: Step | None = None
    agent: str | None = None


def ok(name: str, detail: str) -> Check:
    return Check(name, Grade.OK, detail)


def warning(name: str, detail: str, remedy: str) -> Check:
    return Check(name, Grade.WARNING, detail, remedy)


def fault(name: str, detail: str, remedy: str) -> Check:
    return Check(name, Grade.FAULT, detail, remedy)


def mendable(name: str, detail: str, step: Step, grade: Grade = Grade.WARNING) -> Check:
    """Its remedy is the setup command that plans the step, which only the whole inspection can spell."""
    return Check(name, grade, detail, None, step)


def guarded(name: str, look: Callable[[], Iterable[Check]], grade: Grade = Grade.FAULT) -> Iterator[Check]:
    """A look that fails is a line of the checklist, and the others go on."""
    try:
        yield from look()
    except (BridgeError, OSError) as failure:
        error = explain(failure)
        yield Check(name, grade, error.cause, error.remedy)
    except (LookupError, TypeError, AttributeError) as error:
        detail = f"The agent's answer or settings have a shape that bridge does not know: {error!r}"
        yield Check(name, grade, detail, "Check its settings file, or install the tested version.")


def permissions(path: Path, mode: int) -> Reversible:
    def chmod(wanted: int) -> Operation:
        return Operation(f"chmod {wanted:o} {path}", {"path": str(path), "mode": wanted}, lambda: path.chmod(wanted))

    return Reversible([chmod(mode)], [chmod(path.stat().st_mode & 0o777)])
