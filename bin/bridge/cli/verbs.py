"""`bridgectl advise`, `review` and `implement`."""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from bridge.agents.callers import detect_host
from bridge.cli.flags import add_background_or_wait, add_workspace
from bridge.cli.options import add_options, given_options
from bridge.cli.render.output import THRESHOLD_MET, Reply, say, warning_lines
from bridge.cli.texts import add_text, text_of
from bridge.cli.waiting import follow_or_leave, holding_interrupts
from bridge.jobs.intake.options import options_of
from bridge.jobs.intake.order import load_order
from bridge.jobs.intake.request import TASK_BYTES, Request
from bridge.jobs.intake.submit import submit
from bridge.jobs.results.envelope import findings_of
from bridge.jobs.results.findings import SEVERITIES
from bridge.jobs.results.sarif import check_sarif_path, write_sarif
from bridge.jobs.verbs.table import VERBS
from bridge.store.records import is_envelope
from bridge.system.errors import BridgeError
from bridge.system.words import Verb


def _flags(verb: str, parser: ArgumentParser) -> None:
    add_text(parser, "task")
    add_workspace(parser)
    add_background_or_wait(parser, "job")
    if VERBS[verb].has_target:
        parser.epilog = "With no target: uncommitted work; on a clean tree, the branch against its default base."
        parser.add_argument("--fail-on", choices=SEVERITIES, help="exit 3 on a finding of this severity or worse")
        parser.add_argument("--sarif", metavar="PATH", help="also write the findings as SARIF 2.1.0")
    add_options(parser, options_of(verb))


def _call(verb: str, args: Namespace) -> Reply:
    given = given_options(args, options_of(verb))
    request = Request(verb, text_of(args, "task", TASK_BYTES), detect_host(), args.workspace, **given)
    request = request._replace(
        narrows=VERBS[verb].has_target and args.workspace is not None, in_background=args.background
    )
    with holding_interrupts() as interrupted:
        job = submit(request)
        warnings = list(load_order(job.id).warnings) if request.writes else []
        say(*warning_lines(warnings))
        reply = follow_or_leave(job, args, interrupted)
    return reply._replace(data={**reply.data, "warnings": warnings}) if args.background and warnings else reply


def review(args: Namespace) -> Reply:
    if args.background and (args.fail_on or args.sarif):
        raise BridgeError("--fail-on and --sarif need the result", "Leave out --background.")
    if args.sarif is not None:
        check_sarif_path(Path(args.sarif))
    reply = _call("review", args)
    if not is_envelope(envelope := reply.data):
        return reply
    if args.sarif:
        write_sarif(Path(args.sarif), envelope)
    met = args.fail_on and any(finding.reaches(args.fail_on) for finding in findings_of(envelope))
    return reply._replace(exit_code=THRESHOLD_MET) if met else reply


advise, implement = partial(_call, "advise"), partial(_call, "implement")
advise_flags, review_flags, implement_flags = (partial(_flags, verb) for verb in Verb)
