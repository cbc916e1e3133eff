"""Waits for a job at the terminal: live progress, and interrupts that cancel it."""

import signal
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bridge.cli.render.envelope import envelope_reply
from bridge.cli.render.job import job_lines
from bridge.cli.render.output import INTERRUPTED, NOT_OVER, Reply, Styled, say
from bridge.cli.render.progress import redraw
from bridge.jobs.results.summary import without_details
from bridge.jobs.tracking import cancel, describe, envelope_of, leave, wait_for
from bridge.store.jobs import Job, State


@contextmanager
def holding_interrupts() -> Iterator[Callable[[], bool]]:
    """Notes SIGINT and SIGTERM rather than raising, so that one during the launch still cancels the job."""
    received: list[int] = []
    numbers = (signal.SIGINT, signal.SIGTERM)
    earlier = [signal.signal(number, lambda number, _: received.append(number)) for number in numbers]
    try:
        yield lambda: bool(received)
    finally:
        for number, handler in zip(numbers, earlier, strict=True):
            signal.signal(number, handler)


def follow_or_leave(job: Job, args: Namespace, interrupted: Callable[[], bool]) -> Reply:
    """For a job that has just started: follows it, unless `--background` was given."""
    if args.background:
        hint = f"Job {job.id} is {job.state.value}. Read it with `bridgectl wait {job.id}`."
        return Reply({"job_id": job.id, "state": job.state.value}, [hint])
    say(Styled("dim", f"job {job.id}: {job.verb} by {job.peer}"))
    reply = follow(job, args.wait_seconds, interrupted)
    return result_reply(leave(job)) if reply.exit_code == NOT_OVER else reply


def follow(job: Job, seconds: float | None, interrupted: Callable[[], bool] = lambda: False) -> Reply:
    shown = ""

    def show_progress(job: Job) -> bool:
        nonlocal shown
        if sys.stderr.isatty():
            line = f"{time.time() - job.created_at:.0f}s  {job.activity or job.state.value}"
            if line != shown:
                redraw(shown := line)
        elif job.state is State.QUEUED and job.activity not in ("", shown):
            say(Styled("dim", shown := job.activity))
        return interrupted()

    try:
        job = wait_for(job, seconds, show_progress)
    finally:
        if shown and sys.stderr.isatty():
            redraw("")
    if interrupted() and not job.is_over:
        return result_reply(cancel(job))._replace(exit_code=INTERRUPTED)
    return result_reply(job)


def result_reply(job: Job, with_details: bool = False) -> Reply:
    if job.is_over:
        reply = envelope_reply(envelope_of(job), with_details, _left_if_cancelled(job))
        return reply if with_details else reply._replace(data=without_details(reply.data))
    described = describe(job)
    hint = [] if described["request"] else [f"It goes on. Wait for it with `bridgectl wait {job.id}`."]
    return Reply(described, [*job_lines(described), *hint], NOT_OVER)


def _left_if_cancelled(job: Job) -> list[str]:
    if job.state is not State.CANCELLED:
        return []
    from bridge.jobs.changes.left_behind import left_behind  # late: it loads all that observes files

    return left_behind(job)
