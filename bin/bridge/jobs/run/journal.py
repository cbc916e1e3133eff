"""A running job's link to the store: it logs what happens, and learns when it is to stop."""

import hashlib
import threading
import time
from collections import deque

from bridge.jobs.run.evidence import Recorder
from bridge.store import events
from bridge.store.database import transaction
from bridge.store.jobs import State, get_job, update_job
from bridge.system.text import encodable, one_line, redact, redacted_clip

LOG_BYTES = 2 * 2**20 - 2**16  # leaves a transcript's heading room within 2 MiB
ENTRY_OVERHEAD = 40
LINE_OVERHEAD = 4  # the bar before each line of a transcript
OUTPUT_CHARACTERS = 4 * 2**10
ENTRY_CHARACTERS = 64 * 2**10
CANCEL_POLL_SECONDS = 0.1
QUIET_KINDS = ("prompt", "output", "detail")


class Journal:
    """Keeps the log's head and tail, however much a peer prints. A review's parts share it across threads."""

    def __init__(self, job_id: str) -> None:
        self.job_id = job_id
        self._evidence = Recorder(job_id)
        self._lock = threading.Lock()
        self._head_bytes = self._tail_bytes = self._dropped = 0
        self._tail: deque[tuple[int, int]] = deque()
        self._gap: int | None = None
        self._looked_at, self._cancelled = 0.0, False

    def note(self, kind: str, text: str) -> None:
        text = encodable(text)
        entry = _bounded_output(text) if kind == "output" else redacted_clip(text, ENTRY_CHARACTERS)
        size = len(entry.encode()) + ENTRY_OVERHEAD + LINE_OVERHEAD * entry.count("\n")
        with self._lock, transaction():
            self._evidence.record(kind, text)
            self._keep(events.add_entry(self.job_id, kind, entry), size)
            if kind not in QUIET_KINDS:
                update_job(self.job_id, activity=summary(kind, entry), active_at=time.time())

    def warn(self, text: str) -> None:
        self.note("warning", text)

    def is_cancelled(self) -> bool:
        if not self._cancelled and time.monotonic() > self._looked_at + CANCEL_POLL_SECONDS:
            self._looked_at = time.monotonic()
            self._cancelled = get_job(self.job_id).state is State.CANCEL_REQUESTED
        return self._cancelled

    def _keep(self, cursor: int, size: int) -> None:
        if not self._tail and self._head_bytes + size <= LOG_BYTES // 2:
            self._head_bytes += size
            return
        self._tail.append((cursor, size))
        self._tail_bytes += size
        while self._tail_bytes > LOG_BYTES // 2:
            oldest, freed = self._tail.popleft()
            self._tail_bytes -= freed
            self._dropped += 1
            if self._gap:
                events.drop_entry(oldest)
            self._gap = self._gap or oldest
            events.replace_entry(self._gap, "notice", f"[… {self._dropped} entries left out …]")


def summary(kind: str, text: str) -> str:
    if kind == "message" and text.startswith("{"):
        return "answering"
    return one_line(text if kind in ("message", "notice", "step") else f"{kind}: {text}", 120)


def _bounded_output(text: str) -> str:
    if len(text) <= OUTPUT_CHARACTERS:
        return redact(text)
    data = text.encode()
    digest = f"[{len(data)} bytes, SHA-256 {hashlib.sha256(data).hexdigest()}]"
    return f"{redacted_clip(text, OUTPUT_CHARACTERS)}\n{digest}"
