"""`bridgectl fix`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence

from bridge.agents.callers import detect_host
from bridge.cli.flags import add_background_or_wait, add_workspace
from bridge.cli.options import add_options, given_options
from bridge.cli.render.envelope import section_lines
from bridge.cli.render.output import DONE, NOT_DONE, Line, Reply, Styled, quoted
from bridge.cli.waiting import follow_or_leave, holding_interrupts
from bridge.jobs.findings.fixes import fix as fixes
from bridge.jobs.findings.fixes.handling import Way
from bridge.jobs.findings.fixes.report import HandledJson, fix_json, handled
from bridge.jobs.intake.request import Request
from bridge.jobs.results.findings import place_of
from bridge.store.findings import FindingState
from bridge.store.jobs import Job
from bridge.system.text import one_line
from bridge.system.words import Status, Verb


def fix_flags(parser: ArgumentParser) -> None:
    parser.add_argument("ids", nargs="*", metavar="ID", help="findings' ids, or unique starts (default: all open ones)")
    add_workspace(parser)
    add_background_or_wait(parser, "job")
    add_options(parser, fixes.OPTIONS)


def fix(args: Namespace) -> Reply:
    asked = Request(Verb.IMPLEMENT, "", detect_host(), args.workspace, **given_options(args, fixes.OPTIONS))
    fixing = fixes.fix(args.ids, asked)
    with holding_interrupts() as interrupted:
        of_job = follow_or_leave(fixing.job, args, interrupted) if fixing.job else Reply({})
    findings = handled(fixing)
    data = fix_json(fixing, findings, of_job.data)
    lines = list(_lines(fixing, findings))
    lines += ["", *of_job.lines] if fixing.job else ["", str(data["verdict"])][not lines :]
    is_short = of_job.exit_code == DONE and data.get("status") == Status.PARTIAL
    return Reply(data, lines, NOT_DONE if is_short else of_job.exit_code)


def _lines(fixing: fixes.Fixing, findings: Sequence[HandledJson]) -> Iterator[Line]:
    for finding in findings:
        style = "green" if finding["state"] == FindingState.FIXED else "yellow"
        place, title = place_of(finding["path"], finding["line"]), one_line(finding["title"], 200)
        name = Styled("dim", f"  [{finding['finding_id']}]")
        yield [Styled(style, f"{finding['state']:<9}"), f"{place}  " * bool(place), Styled("bold", title), name]
        yield quoted(finding["note"] + _after_the_peer(finding, fixing.job), 4)
    if change := fixing.applied:
        yield from section_lines("Changed with no model call", change.files)
        yield Styled(
            "dim", f"`bridgectl diff {change.change_id}` shows that, and `undo {change.change_id}` reverses it."
        )


def _after_the_peer(finding: HandledJson, job: Job | None) -> str:
    if job is None or finding["way"] != Way.PEER:
        return ""
    if finding["state"] == FindingState.FIXED:
        return f" It went to {job.peer}, and its script now passes."
    return f" It went to {job.peer}. `bridgectl review --again {finding['job_id']}` says whether it is fixed."
