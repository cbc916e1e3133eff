"""A check as it stands in an envelope."""

from collections.abc import Sequence
from typing import NamedTuple

from bridge.store.records import CheckJson
from bridge.system.words import Word

_NOT_RUN = "Not run: "


class CheckState(Word):
    PASSED = "passed"
    FAILED = "failed"
    TIMED_OUT = "timed-out"
    NOT_RUN = "not-run"

    @classmethod
    def _missing_(cls, value: object) -> "CheckState":
        return cls.NOT_RUN  # a newer bridge's word

    @property
    def is_failure(self) -> bool:
        return self in (CheckState.FAILED, CheckState.TIMED_OUT)

    @property
    def verdict(self) -> "CheckState | None":
        """As `before` and `original_tests` give it."""
        return CheckState.FAILED if self.is_failure else self if self is CheckState.PASSED else None


class Check(NamedTuple):
    command: str
    state: CheckState
    exit_code: int | None = None
    output_tail: str = ""
    before: CheckState | None = None  # of a failing check, on the files as they were
    original_tests: CheckState | None = None  # of a passing check, with the tests as they were
    remedy: str | None = None  # when the cause is the sandbox or the machine, which no fix round can mend
    notes: Sequence[str] = ()  # what bridge makes of the result, in words

    @property
    def passed(self) -> bool:
        return self.state is CheckState.PASSED

    @property
    def is_fixable(self) -> bool:
        return self.state.is_failure and self.remedy is None

    def noted(self, *notes: str) -> "Check":
        return self._replace(notes=[*self.notes, *notes])

    def to_json(self) -> CheckJson:
        return {
            "command": self.command,
            "state": self.state.value,
            "exit_code": self.exit_code,
            "output_tail": self.output_tail,
            "before": self.before.value if self.before else None,
            "original_tests": self.original_tests.value if self.original_tests else None,
            "remedy": self.remedy,
            "notes": list(self.notes),
            "passed": self.passed,
        }

    def account(self) -> str:
        """For a prompt."""
        ending = self.state.value if self.exit_code is None else f"exit code {self.exit_code}"
        return "\n".join([f"$ {self.command}", self.output_tail, f"[{ending}]", *self.notes])

    @staticmethod
    def from_json(data: CheckJson) -> "Check":
        words = data.get("before"), data.get("original_tests")
        before, original = (CheckState(word) if word else None for word in words)
        state = CheckState(data["state"]) if "state" in data else _state_in_format_1(data)
        check = Check(data["command"], state, data["exit_code"], data["output_tail"], before, original)
        return check._replace(remedy=data.get("remedy"), notes=data.get("notes", ()))


def not_run(commands: Sequence[str], reason: str, remedy: str | None = None) -> list[Check]:
    return [Check(command, CheckState.NOT_RUN, None, _NOT_RUN + reason, remedy=remedy) for command in commands]


def _state_in_format_1(data: CheckJson) -> CheckState:
    if data["exit_code"] is not None:
        return CheckState.PASSED if data["passed"] else CheckState.FAILED
    never_ended = data["output_tail"].startswith(_NOT_RUN) or data["output_tail"].endswith("[cancelled]")
    return CheckState.NOT_RUN if never_ended else CheckState.TIMED_OUT
