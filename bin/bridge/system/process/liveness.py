"""Tells whether a detached process lives: a job's worker or a loop's driver. Light enough for `status`."""

from pathlib import Path
from typing import NamedTuple

from bridge.system.locks import is_held

LOG_TAIL = 2000


class ProcessFiles(NamedTuple):
    """Their names are shared with the processes of earlier releases."""

    launch_lock: Path  # the launcher holds it from before the record shows work until `detach` returns
    life_lock: Path  # the process holds it for life
    log: Path  # its stderr

    def is_alive(self) -> bool:
        # In this order: the launcher lets go of its lock only once the process holds the other.
        return is_held(self.launch_lock) or is_held(self.life_lock)

    def log_tail(self) -> str:
        return self.log.read_text("utf-8", "replace")[-LOG_TAIL:].strip() if self.log.exists() else ""
