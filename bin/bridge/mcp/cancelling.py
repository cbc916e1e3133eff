"""Says what a cancelled call had changed. Its result is dropped, so the news takes other ways."""

from collections.abc import Sequence
from pathlib import Path

from bridge.jobs.changes.left_behind import CallStyle, changed_paths, left_behind, written_by_bridge
from bridge.jobs.intake.order import load_order
from bridge.jobs.run.notice import tell_host
from bridge.jobs.verbs.table import writes
from bridge.mcp.call import Call
from bridge.store.jobs import Job, children_of

BY_SKILL = CallStyle("$bridge:")
IN_THE_USERS_NAME = CallStyle("", names_files=False)  # a skill's name there would call that skill


def report_cancelled(call: Call, jobs: Sequence[Job], own_change: str | None = None) -> None:
    """`jobs` are newest first, as they are to be taken back. If they changed nothing, nobody is disturbed."""
    parts = [part for job in jobs if writes(job.verb) for part in children_of(job.id) or [job]]
    changed = [job for job in parts if changed_paths(job) != []]
    if not (changed or own_change) or not call.client.is_host:
        return

    def account(style: CallStyle) -> list[str]:
        own = written_by_bridge(own_change, style) if own_change else []
        return ["The call was cancelled.", *(line for job in changed for line in left_behind(job, style)), *own]

    if thread := call.host_session:
        text = " ".join([*account(IN_THE_USERS_NAME), "This is a late note, not a request. See bridge_job."])
        tell_host(thread, text, load_order(jobs[0].id).settings, Path(jobs[0].project))
    call.tell("\n".join(account(BY_SKILL)))
