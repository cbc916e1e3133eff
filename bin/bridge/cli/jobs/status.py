"""`bridgectl status`. People and skills call it often, so the list imports as little as it can."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from bridge.agents.registry import title
from bridge.cli.flags import add_workspace, count
from bridge.cli.render.job import account_lines, styled_state
from bridge.cli.render.output import Line, Reply, Span, Styled, age, table, warning_lines
from bridge.jobs.tracking import JobJson, describe, find_job, list_jobs
from bridge.store.handoff.handoffs import HandoffJson, pending_handoffs
from bridge.store.team.loops import unfinished_loops
from bridge.system.text import one_line
from bridge.team.gate.health import push_gate_warnings
from bridge.workspace.root import Workspace, optional_workspace

if TYPE_CHECKING:
    from bridge.handoff.untold import UntoldJson
    from bridge.team.loop.shapes import LoopSummary

TABLE_ROWS, JSON_ROWS = 20, 200


def status_flags(parser: ArgumentParser) -> None:
    parser.add_argument("job", nargs="?", metavar="JOB", help="say what happened to this job, and what to do next")
    add_workspace(parser)
    parser.add_argument("--all", action="store_true", help="list every project's jobs")
    limits = f"ended jobs to list (default {TABLE_ROWS}, with --json {JSON_ROWS})"
    parser.add_argument("--limit", type=count, metavar="N", help=limits)


def status(args: Namespace) -> Reply:
    if args.job:
        return _one_job(args.job)
    workspace = None if args.all else optional_workspace(args.workspace)
    project = str(workspace.root) if workspace else None
    limit = args.limit if args.limit is not None else JSON_ROWS if args.json else TABLE_ROWS
    jobs = [describe(job) for job in list_jobs(project, limit)]
    handoffs = _pending_handoffs(project) if project and pending_handoffs(project) else []
    lines: list[Line] = _table(jobs) if jobs else ["No jobs here yet."]
    lines += [
        Styled("yellow", f"A handoff to {h['to']} has been pending for {age(h['created_at'])}.") for h in handoffs
    ]
    loops = _unfinished_loops(project) if unfinished_loops(project, 1) else []
    lines += map(_loop_line, loops)
    warnings = push_gate_warnings(workspace) if workspace else []
    lines += warning_lines(warnings)
    untold = _untold_work(workspace) if workspace else []
    lines += [
        f"{title(work['agent'])} has work, {age(work['active_at'])} old, that was never handed off: {work['command']}"
        for work in untold
    ]
    data = {"jobs": jobs, "loops": loops, "pending_handoffs": handoffs, "not_handed_off": untold, "warnings": warnings}
    return Reply(data, lines)


def _table(jobs: list[JobJson]) -> list[Line]:
    rows: list[list[Span]] = [
        [
            job["job_id"],
            styled_state(job["state"], job["status"]),
            job["verb"],
            job["peer"],
            one_line(job["title"], 30),
            age(job["active_at"]),
            one_line(job["activity"], 60),
        ]
        for job in jobs
    ]
    return table(["JOB", "STATE", "VERB", "PEER", "TASK", "AGE", "LAST ACTIVITY"], rows)


def _one_job(reference: str) -> Reply:
    from bridge.system import packages

    packages.require("core")
    from bridge.jobs.results.account import account_of

    account = account_of(find_job(reference))
    return Reply(account, account_lines(account))


def _unfinished_loops(project: str | None) -> "list[LoopSummary]":
    from bridge.system import packages

    packages.require("core")
    from bridge.team.loop.report import list_unfinished

    return list_unfinished(project)


def _loop_line(loop: "LoopSummary") -> Line:
    why = f" ({loop['fault'] or loop['reason']})" if loop["reason"] else ""
    name = f"{loop['kind'].capitalize()} {loop['loop_id']} is {loop['state'].replace('_', ' ')}{why}"
    look = f"`bridgectl {loop['kind']} status {loop['loop_id']}`"
    return Styled(
        "cyan" if loop["state"] == "running" else "yellow", f"{name}: {one_line(loop['title'], 40)}. See {look}."
    )


def _pending_handoffs(project: str) -> list[HandoffJson]:
    from bridge.handoff.receipts import still_pending
    from bridge.system import packages

    with packages.never_installing():
        return still_pending(project)


def _untold_work(workspace: Workspace) -> "list[UntoldJson]":
    from bridge.system import packages

    if not packages.available("core"):  # `status` installs nothing
        return []
    from bridge.handoff.untold import untold_work

    with packages.never_installing():
        return untold_work(workspace)
