"""Runs the user's own `notify` command when unattended work ends or needs them."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bridge.store.jobs import Job, get_document
from bridge.system.errors import BridgeError, explain
from bridge.system.files import write_file
from bridge.system.folders import state_folder
from bridge.system.programs import capture, shell_command
from bridge.system.text import encodable, one_line, redact, visible
from bridge.workspace.settings import load_settings

ENDED, NEEDS_YOU = "ended", "needs-you"
SECONDS = 30
SUMMARY_CHARACTERS = 500


class Notification(NamedTuple):
    event: str
    kind: str  # job, loop, ship or watch
    id: str
    project: str
    title: str
    state: str
    reason: str | None
    summary: str
    command: str  # shows the rest


def notify(notification: Notification) -> None:
    """Never fails the work. It runs in the home folder, so that no file of a project can pose as its program."""
    texts = {"title": _plain(notification.title), "summary": _plain(notification.summary)}
    try:
        command = load_settings().notify
        if command is None:
            return
        stdin = json.dumps(notification._asdict() | texts) + "\n"
        result = capture(shell_command(command), cwd=Path.home(), stdin=stdin, seconds=SECONDS)
        failure = f"exit code {result.returncode}. {result.stderr[-300:]}" if result.returncode else None
    except (BridgeError, OSError) as error:
        failure = explain(error).cause
    with suppress(OSError):
        if failure:
            write_file(_failure_file(), _plain(failure))
        else:
            _failure_file().unlink(missing_ok=True)


def notify_of_job(job: Job, event: str, reason: str | None, summary: str) -> None:
    """Only of a job that its caller has left to itself. A loop or a ship speaks for its own jobs."""
    if get_document(job.id, "unattended"):
        command = f"bridgectl {'result' if event == ENDED else 'status'} {job.id}"
        state = job.status or job.state.value
        notify(Notification(event, "job", job.id, job.project, job.title, state, reason, summary, command))


def last_failure() -> str | None:
    """Unless the command has worked since, or is no longer set."""
    return _failure_file().read_text("utf-8") if _failure_file().exists() and load_settings().notify else None


def _plain(text: str) -> str:
    return visible(one_line(redact(encodable(text)), SUMMARY_CHARACTERS))


def _failure_file() -> Path:
    return state_folder() / "notify-failed.txt"
