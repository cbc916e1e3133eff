"""A diagnostic, which is one line of setup's checklist, and the step that would fix it."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from bridge.agents.installation import Operation, Reversible
from bridge.setup.options import Action
from bridge.system.errors import BridgeError, explain
from bridge.system.words import Word


class Grade(Word):
    OK = "ok"
    WARNING = "warning"
    FAULT = "fault"


class SetupStep(NamedTuple):
    action: Action  # CONFIGURE or REPAIR
    summary: str
    operations: Reversible
    restart_agent: str | None = None  # the agent that loads the change only in a new session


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
    """A problem that setup can fix by running `step`. The inspection fills in the remedy, as it knows the options."""
    return Diagnostic(name, grade, detail, None, step)


def catch_errors(
    name: str, diagnose: Callable[[], Iterable[Diagnostic]], grade: Grade = Grade.FAULT
) -> Iterator[Diagnostic]:
    """Yields from `diagnose`. An error in it becomes a diagnostic called `name`, so the rest of setup still runs."""
    try:
        yield from diagnose()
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
