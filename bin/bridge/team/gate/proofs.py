"""What `--prove` and `--only-proven` mean for a gate."""

from bridge.jobs.intake.request import Request
from bridge.store.team.gates import ONLY_PROVEN, Gate


def with_proofs_of(gate: Gate, request: Request) -> Request:
    """A gate that cannot have proofs still has its review, in which every finding counts."""
    if gate.proofs is None:
        return request
    return request._replace(prove=True, only_proven=gate.proofs == ONLY_PROVEN, proofs_are_optional=True)
