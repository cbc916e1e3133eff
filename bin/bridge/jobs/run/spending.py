"""What is left of a job's spending cap, over all of its sessions and turns."""

from bridge.agents.faults import Failure, Fault
from bridge.agents.turn import Usage


class Spending:
    """An agent checks its cap only after each request. So under a cap, a job runs one turn at a time."""

    def __init__(self, cap_usd: float | None) -> None:
        self.cap_usd = cap_usd
        self._spent_usd, self._is_known = 0.0, True

    def add(self, usage: Usage) -> None:
        self._spent_usd += usage.cost_usd or 0
        if usage.tokens and any(usage.tokens) and usage.cost_usd is None:
            self._is_known = False

    def left(self) -> float | Failure | None:
        """The cap for the next turn, or why there may be no next turn. None if the job has no cap."""
        if self.cap_usd is None:
            return None
        cap = f"its spending cap of ${self.cap_usd:g}"
        if (left := round(self.cap_usd - self._spent_usd, 6)) <= 0:
            return Failure(Fault.SPENDING_CAP, f"The job has spent ${self._spent_usd:.4g}, and so reached {cap}.")
        if not self._is_known:
            return Failure(Fault.SPENDING_CAP, f"The cost of a turn is not known, so the job may have reached {cap}.")
        return left
