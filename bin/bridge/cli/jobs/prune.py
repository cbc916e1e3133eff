"""`bridgectl prune`."""

import time
from argparse import ArgumentParser, Namespace

from bridge.cli.flags import add_workspace, amount
from bridge.cli.render.output import Reply
from bridge.cli.render.progress import counting
from bridge.handoff.retention import prune_checkpoints
from bridge.jobs.changes.prune import prune_jobs
from bridge.jobs.findings.retention import prune_findings
from bridge.system.text import plural
from bridge.team.loop.control import prune_loops
from bridge.workspace.root import find_workspace

DAY = 86400


def prune_flags(parser: ArgumentParser) -> None:
    add_workspace(parser)
    parser.add_argument("--older-than-days", type=amount, default=30, metavar="N", help="keep N days (default 30)")
    parser.add_argument("--all", action="store_true", help="in every project")
    parser.add_argument("--dry-run", action="store_true", help="say what would be deleted")


def prune(args: Namespace) -> Reply:
    project = None if args.all else str(find_workspace(args.workspace).root)
    before = time.time() - args.older_than_days * DAY
    findings = prune_findings(before, project, args.dry_run)
    with counting("Pruning jobs") as progress:
        jobs = prune_jobs(before, project, args.dry_run, progress)
    checkpoints = prune_checkpoints(before, project, args.dry_run)
    loops = prune_loops(before, project, args.dry_run)
    kept = [{"job_id": job_id, "reason": reason} for job_id, reason in jobs.kept.items()]
    counts = (
        f"{plural(len(jobs.removed), 'job')}, {plural(len(loops), 'loop')} and {plural(len(checkpoints), 'checkpoint')}"
    )
    lines = [
        f"{'Would delete' if args.dry_run else 'Deleted'} {counts}.",
        *([f"Also {plural(len(findings), 'finding')}, fixed or of a branch that is gone."] if findings else ()),
        *(f"Kept {j}: {why}." for j, why in jobs.kept.items()),
    ]
    deleted = {"jobs": jobs.removed, "loops": loops, "checkpoints": checkpoints, "findings": findings}
    return Reply({"dry_run": args.dry_run, **deleted, "kept": kept}, lines)
