"""Restores the terminal after a full-screen program has run in it."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# What a program that was terminated may have left on: the alternate screen (left without moving the cursor), a hidden
# cursor, colours, mouse and focus reports, bracketed paste and extended keys.
_RESET = b"\x1b[?1047l\x1b[?25h\x1b[0m\x1b[?1000;1002;1003;1004;1006;2004l\x1b[<u\x1b[>4m"


@contextmanager
def restored_afterwards() -> Iterator[None]:
    # Ctrl-C is meant for the agent. Unlike SIG_IGN, a handler is not inherited.
    on_interrupt = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        with _modes_kept():
            yield
    finally:
        signal.signal(signal.SIGINT, on_interrupt)


def move_cursor_to_bottom() -> None:
    """A program that was terminated leaves the cursor anywhere, and what follows would overwrite older text."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.write(2, b"\x1b[r\x1b[999H\r\n")


if sys.platform == "win32":

    @contextmanager
    def _modes_kept() -> Iterator[None]:
        yield

else:
    import termios

    @contextmanager
    def _modes_kept() -> Iterator[None]:
        modes = termios.tcgetattr(0)
        try:
            yield
        finally:
            with suppress(termios.error, OSError):  # the terminal may be gone
                os.write(2, _RESET)
                termios.tcsetattr(0, termios.TCSAFLUSH, modes)
