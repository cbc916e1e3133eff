"""An empty project and a read-only job in it, so that a trial sends nothing of the user's project."""

import random
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bridge.agents.callers import detect_host, way_out_of_sandbox
from bridge.jobs.intake.request import Request
from bridge.jobs.intake.submit import submit
from bridge.jobs.tracking import await_envelope
from bridge.store.records import Envelope
from bridge.system.errors import BridgeError
from bridge.system.host import refuse_if_delegated
from bridge.workspace.git import Git
from bridge.workspace.root import Workspace, find_workspace


@contextmanager
def scratch_project() -> Iterator[Workspace]:
    """It is a repository of its own, since the temporary folder may lie inside another."""
    with tempfile.TemporaryDirectory(prefix="bridge-trial-", ignore_cleanup_errors=True) as folder:
        Git(Path(folder)).output("init", "--quiet", "--template=")
        yield find_workspace(folder)


def random_word(chance: random.Random) -> str:
    """Too rare to guess, and too plain to be redacted as a secret."""
    syllables = (chance.choice("bdfgklmnprstvz") + chance.choice("aeiou") for _ in range(4))
    return f"{''.join(syllables)}-{chance.randrange(100, 1000)}"


def require_calls_allowed() -> None:
    refuse_if_delegated("make paid calls", "Run this in your own terminal.")
    if way_out := way_out_of_sandbox():
        raise BridgeError("This call is inside the host's sandbox, so nothing ran", way_out, wrong_call=False)


def ask(workspace: Workspace, peer: str, title: str, task: str, seconds: float, model: str | None = None) -> Envelope:
    request = Request("advise", task, detect_host(), str(workspace.root), peer, model, "low", seconds)
    return await_envelope(submit(request._replace(title=title, leaves_no_trace=True)))


def why_unanswered(envelope: Envelope) -> str | None:
    if envelope["fault"]:
        return f"{envelope['fault']}: {envelope['verdict']}"
    return None if envelope["status"] == "complete" else f"The job ended as {envelope['status']}: {envelope['verdict']}"
