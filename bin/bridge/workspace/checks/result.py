"""A check as it stands in an envelope."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

_NOT_RUN = "Not run: "


class CheckState(str, Enum):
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

    def to_json(self) -> dict[str, object]:
        fields = {name: v.value if isinstance(v, CheckState) else v for name, v in self._asdict().items()}
        return fields | {"passed": self.passed, "notes": list(self.notes)}

    def account(self) -> str:
        """For a prompt."""
        ending = self.state.value if self.exit_code is None else f"exit code {self.exit_code}"
        return "\n".join([f"$ {self.command}", self.output_tail, f"[{ending}]", *self.notes])

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "Check":
        before, original = (data.get(key) and CheckState(data[key]) for key in ("before", "original_tests"))
        state = CheckState(data["state"]) if "state" in data else _state_in_format_1(data)
        check = Check(data["command"], state, data["exit_code"], data["output_tail"], before, original)
        return check._replace(remedy=data.get("remedy"), notes=data.get("notes", ()))


def not_run(commands: Sequence[str], reason: str, remedy: str | None = None) -> list[Check]:
    return [Check(command, CheckState.NOT_RUN, None, _NOT_RUN + reason, remedy=remedy) for command in commands]


def _state_in_format_1(data: Mapping[str, Any]) -> CheckState:
    if data["exit_code"] is not None:
        return CheckState.PASSED if data["passed"] else CheckState.FAILED
    never_ended = data["output_tail"].startswith(_NOT_RUN) or data["output_tail"].endswith("[cancelled]")
    return CheckState.NOT_RUN if never_ended else CheckState.TIMED_OUT
