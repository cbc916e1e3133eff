"""`bridgectl advise`, `review` and `implement`."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from typing import Any

from bridge.cli.envelope import envelope_reply
from bridge.cli.flags import add_wait, add_workspace
from bridge.cli.output import THRESHOLD_MET, Reply, Styled, say
from bridge.cli.waiting import follow, holding_interrupts
from bridge.jobs.envelope import findings_of
from bridge.jobs.findings import SEVERITIES
from bridge.jobs.request import TASK_BYTES, Request, flag, options_of
from bridge.jobs.sarif import check_sarif_path, write_sarif
from bridge.jobs.submit import Refused, submit
from bridge.system.errors import BridgeError
from bridge.system.host import detect_host
from bridge.system.text import read_file, read_text

_KINDS: dict[str, dict[str, Any]] = {
    "boolean": {"action": "store_true"},
    "array": {"action": "append"},
    "integer": {"type": int},
    "number": {"type": float},
}


def add_task(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="TASK", help="the task; put -- before one that starts with a dash")
    parser.add_argument("--task", metavar="TEXT", help="the task, as an option")
    parser.add_argument("--task-file", metavar="PATH", help="the task, from a file, or from stdin with -")


def task_of(args: Namespace) -> str:
    if sum(map(bool, (args.words, args.task, args.task_file))) > 1:
        raise BridgeError("The task was given in more than one way", "Use one of TASK, --task and --task-file.")
    if args.task_file == "-":
        return read_text(sys.stdin.buffer, "The task", TASK_BYTES)
    return read_file(args.task_file, TASK_BYTES) if args.task_file else args.task or " ".join(args.words)


def _flags(verb: str, parser: ArgumentParser) -> None:
    add_task(parser)
    add_workspace(parser)
    parser.add_argument("--background", action="store_true", help="print the job's id and return at once")
    add_wait(parser)
    if verb == "review":
        parser.epilog = "With no target: uncommitted work; on a clean tree, the branch against its default base."
        parser.add_argument("--fail-on", choices=SEVERITIES, help="exit 3 on a finding of this severity or worse")
        parser.add_argument("--sarif", metavar="PATH", help="also write the findings as SARIF 2.1.0")
    for name, option in options_of(verb).items():
        shown = {key: option[key] for key in ("help", "metavar", "choices") if key in option}
        parser.add_argument(flag(name), **shown, **_KINDS.get(option.get("type", ""), {}))


def _call(verb: str, args: Namespace) -> Reply:
    given = {name: value for name in options_of(verb) if (value := getattr(args, name)) is not None}
    request = Request(verb, task_of(args), detect_host(), args.workspace, **given)
    if args.background and args.wait_seconds is not None:
        raise BridgeError("--background and --wait-seconds exclude each other", "Give one of them.")
    try:
        with holding_interrupts() as interrupted:
            job = submit(request)
            if not args.background:
                say(Styled("dim", f"job {job.id}: {job.verb} by {job.peer}"))
                return follow(job, args.wait_seconds, interrupted)
    except Refused as refusal:
        return envelope_reply(refusal.envelope)
    hint = f"Job {job.id} is {job.state.value}. Read it with `bridgectl wait {job.id}`."
    return Reply({"job_id": job.id, "state": job.state.value}, [hint])


def review(args: Namespace) -> Reply:
    if args.background and (args.fail_on or args.sarif):
        raise BridgeError("--fail-on and --sarif need the result", "Leave out --background.")
    if args.sarif is not None:
        check_sarif_path(Path(args.sarif))
    reply = _call("review", args)
    if "findings" not in reply.data:
        return reply
    if args.sarif:
        write_sarif(Path(args.sarif), reply.data)
    met = args.fail_on and any(finding.reaches(args.fail_on) for finding in findings_of(reply.data))
    return reply._replace(exit_code=THRESHOLD_MET) if met else reply


advise, implement = partial(_call, "advise"), partial(_call, "implement")
advise_flags, review_flags, implement_flags = (partial(_flags, verb) for verb in ("advise", "review", "implement"))
