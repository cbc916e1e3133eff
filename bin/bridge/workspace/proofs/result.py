"""A finding's proof and a change's new tests, as they stand in an envelope."""

from collections.abc import Sequence
from typing import NamedTuple

from bridge.store.records import EditJson, NewTestJson, ProofJson
from bridge.system.text import BAR, REDACTED, clip, continued
from bridge.system.words import Word


class ProofState(Word):
    """Strongest first."""

    PROVEN = "proven"
    UNCONFIRMED = "unconfirmed"
    NOT_REPRODUCED = "not-reproduced"
    NONE = "none"

    @classmethod
    def _missing_(cls, value: object) -> "ProofState":
        return cls.NONE  # a newer bridge's word


class Edit(NamedTuple):
    """Replaces the one place where `old` stands. With an empty `old` it creates the file."""

    path: str
    old: str
    new: str

    def to_json(self) -> EditJson:
        return {"path": self.path, "old": self.old, "new": self.new}

    @staticmethod
    def from_json(data: EditJson) -> "Edit":
        return Edit(data["path"], data["old"], data["new"])


class Proof(NamedTuple):
    script: str | None = None
    fix: Sequence[Edit] = ()
    state: ProofState = ProofState.NONE
    reason: str = "It was not tried."  # why it has that state, in bridge's words
    output_tail: str = ""  # of the script without the fix
    exit_code: int | None = None
    inconclusive: bool = True  # bridge could not run or judge it, so it says nothing against the finding
    doubts: Sequence[str] = ()  # why a proof that holds may mean little
    counts: bool = True  # towards a threshold; false only under --only-proven

    @property
    def is_proven(self) -> bool:
        return self.state is ProofState.PROVEN

    @property
    def is_redacted(self) -> bool:
        """Then the stored script or fix is not the one that was run, and must be neither run nor applied."""
        return any(REDACTED in text for text in (self.script or "", *(text for edit in self.fix for text in edit)))

    @property
    def rank(self) -> tuple[bool, bool, int, int]:
        """Of two proofs of one finding, the lower is kept."""
        return not self.is_proven, not self.counts, list(ProofState).index(self.state), len(self.doubts)

    def fix_as_text(self) -> str:
        lines = []
        for edit in self.fix:
            lines += [edit.path, *(f"- {line}" for line in edit.old.splitlines())]
            lines += [f"+ {line}" for line in edit.new.splitlines()]
        return "\n".join(lines)

    def account(self, limit: int) -> str:
        """For a prompt or a report. The script, its output and the fix have a third of the room each."""
        heading = " ".join([f"Proof, run by bridge: {self.state}. {self.reason}", *self.doubts])
        parts = {"The script": self.script, "Its output": self.output_tail} if self.exit_code else {}
        parts |= {"The fix": self.fix_as_text()} if self.is_proven else {}
        shown = (f"{title}:\n{BAR}{continued(clip(text.strip(), limit // 3))}" for title, text in parts.items() if text)
        return "\n".join([heading, *shown])

    def to_json(self) -> ProofJson:
        return {
            "state": self.state.value,
            "reason": self.reason,
            "script": self.script,
            "fix": [edit.to_json() for edit in self.fix] or None,
            "output_tail": self.output_tail,
            "exit_code": self.exit_code,
            "inconclusive": self.inconclusive,
            "doubts": list(self.doubts),
            "counts": self.counts,
        }

    @staticmethod
    def from_json(data: ProofJson) -> "Proof":
        return Proof(
            script=data["script"],
            fix=[Edit.from_json(edit) for edit in data["fix"] or ()],
            state=ProofState(data["state"]),
            reason=data["reason"],
            output_tail=data["output_tail"],
            exit_code=data["exit_code"],
            inconclusive=data["inconclusive"],
            doubts=data["doubts"],
            counts=data["counts"],
        )


class OnOldCode(Word):
    FAILED = "failed"
    PASSED = "passed"
    UNKNOWN = "unknown"

    @classmethod
    def _missing_(cls, value: object) -> "OnOldCode":
        return cls.UNKNOWN  # a newer bridge's word


class NewTest(NamedTuple):
    path: str
    name: str | None  # None stands for all that the change adds to the file
    on_old_code: OnOldCode
    reason: str

    @property
    def title(self) -> str:
        return f"{self.path}::{self.name}" if self.name else self.path

    def to_json(self) -> NewTestJson:
        return {"path": self.path, "name": self.name, "on_old_code": self.on_old_code.value, "reason": self.reason}

    @staticmethod
    def from_json(data: NewTestJson) -> "NewTest":
        return NewTest(data["path"], data["name"], OnOldCode(data["on_old_code"]), data["reason"])
