"""A short exchange of JSON lines with an agent's program, for questions that call no model."""

import contextlib
import subprocess
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from bridge.agents.lines import Message, decode, encode
from bridge.system.errors import BridgeError
from bridge.system.programs import startable


class Exchange:
    def __init__(self, process: "subprocess.Popen[bytes]", name: str) -> None:
        assert process.stdin and process.stdout
        self._input, self._output, self._name = process.stdin, process.stdout, name

    def send(self, message: Message) -> None:
        with contextlib.suppress(BrokenPipeError):  # `receive` then reports that it has ended
            self._input.write(encode(message))
            self._input.flush()

    def receive(self, wanted: Callable[[Message], bool]) -> Message:
        for line in self._output:
            if (message := decode(line)) is not None and wanted(message):
                return message
        raise BridgeError(f"{self._name} ended without an answer", "Run `bridgectl doctor`.", wrong_call=False)


@contextlib.contextmanager
def exchange(argv: Sequence[str], env: Mapping[str, str], cwd: Path, seconds: float = 30) -> Iterator[Exchange]:
    process = subprocess.Popen(
        startable(argv), env=env, cwd=cwd, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    deadline = threading.Timer(seconds, process.kill)
    deadline.start()
    try:
        yield Exchange(process, Path(argv[0]).name)
    finally:
        process.communicate()  # both agents end when their input does
        deadline.cancel()
        deadline.join()
