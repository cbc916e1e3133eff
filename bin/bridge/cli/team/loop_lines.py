"""Renders loops for people."""

from collections.abc import Iterator, Sequence

from bridge.cli.render.checks import check_lines
from bridge.cli.render.envelope import coverage_lines, finding_lines, section_lines
from bridge.cli.render.job import styled_state
from bridge.cli.render.output import Line, Span, Styled, age, table
from bridge.system.text import one_line, plural
from bridge.team.loop.presets import PresetJson
from bridge.team.loop.shapes import LoopJson, LoopSummary, RoundJson

_STYLES = {"done": "green", "running": "cyan", "paused": "yellow", "pause_requested": "yellow", "stopped": "yellow"}


def list_lines(loops: Sequence[LoopSummary]) -> list[Line]:
    rows: list[list[Span]] = [
        [loop["loop_id"], _state(loop), str(loop["round"]), age(loop["created_at"]), loop["title"]] for loop in loops
    ]
    return table(["LOOP", "STATE", "ROUND", "AGE", "TASK"], rows) if rows else ["This project has no loops."]


def preset_lines(presets: dict[str, PresetJson]) -> list[Line]:
    return table(["PRESET", "FOR"], [[name, preset["about"]] for name, preset in presets.items()])


def loop_lines(loop: LoopJson) -> Iterator[Line]:
    yield [_state(loop), ": ", loop["detail"] or loop["step"]]
    if loop["remedy"]:
        yield f"What to do: {loop['remedy']}"
    yield from ("", *table(["ROUND", "JOB", "STEP", "STATUS", "VERDICT"], list(_step_rows(loop["rounds"]))))
    for title, findings in (
        ("Open findings", loop["open_findings"]),
        ("Findings that do not count", loop["other_findings"]),
    ):
        if findings:
            yield from ("", Styled("bold", title))
            yield from (line for finding in findings for line in finding_lines(finding))
    yield from section_lines("Plan", [loop["plan"]] if loop["plan"] else [])
    yield from section_lines("Files changed", loop["files_touched"])
    yield from check_lines(loop["checks"])
    yield from coverage_lines(loop["coverage"])
    yield from section_lines("Remaining", loop["remaining"])
    yield from section_lines("Warnings", loop["warnings"], "yellow")
    yield ""
    if worktree := loop["worktree"]:
        yield f"In the worktree {worktree['path']}; take it with `bridgectl apply {worktree['job_id']}`."
    yield from _next_step(loop)
    yield Styled("dim", _usage(loop))


def _state(loop: LoopSummary) -> Styled:
    why = f" ({loop['fault'] or loop['reason']})" if loop["state"] == "stopped" else ""
    return Styled(_STYLES.get(loop["state"], "red"), loop["state"] + why)


def _step_rows(rounds: Sequence[RoundJson]) -> Iterator[list[Span]]:
    for each in rounds:
        number = f"plan {each['number']}" if each["stage"] == "plan" else str(each["number"])
        for job in each["jobs"]:
            step = f"{job['verb']} by {job['peer']}"
            yield [
                number,
                job["job_id"],
                step,
                styled_state(job["state"], job["status"]),
                one_line(job["verdict"] or "", 70),
            ]


def _next_step(loop: LoopJson) -> Iterator[Line]:
    if loop["state"] in ("paused", "stopped", "stalled"):
        raised = f" --{loop['reason']} N" if (loop["reason"] or "").startswith("max-") else ""
        yield f"Go on with `bridgectl loop resume {loop['loop_id']}{raised}`; --note TEXT adds your word."
    elif not loop["ended_at"]:
        yield f"Wait for it with `bridgectl loop wait {loop['loop_id']}`."


def _usage(loop: LoopJson) -> str:
    tokens, cost = loop["tokens"], loop["cost_usd"]
    parts = [
        f"implementer {loop['implementer']['peer']}, reviewer {loop['reviewer']['peer']}",
        plural(loop["round"], "round"),
        f"{loop['duration_seconds']:.1f} s",
        f"{tokens['input']:,} in, {tokens['output']:,} out" if tokens else "no usage reported",
        None if cost is None else f"${cost:.4f} reported",
        f"loop {loop['loop_id']}",
    ]
    return " · ".join(filter(None, parts))
