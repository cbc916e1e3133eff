"""A proof as it stands in a finding."""

from collections.abc import Sequence
from typing import NamedTuple

from bridge.store.records import EditJson, ProofJson
from bridge.system.text import REDACTED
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
