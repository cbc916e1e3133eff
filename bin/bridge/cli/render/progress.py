"""One line on a terminal that says how far a command is, and is wiped at its end."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from bridge.system.batches import Progress, unwatched
from bridge.system.text import one_line, visible


@contextmanager
def counting(label: str) -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield unwatched
        return
    redraw(label)
    try:
        yield lambda done, total: redraw(f"{label}: {done:,} of {total:,}")
    finally:
        redraw("")


def redraw(line: str) -> None:
    width = shutil.get_terminal_size().columns - 2
    print(f"\r{one_line(visible(line), width):<{width}}\r", end="", file=sys.stderr, flush=True)
