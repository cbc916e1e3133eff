"""Renders loops and ships for people."""

import os
from collections.abc import Iterable, Iterator, Sequence

from bridge.cli.render.checks import check_lines
from bridge.cli.render.envelope import coverage_lines, finding_lines, section_lines
from bridge.cli.render.job import styled_state
from bridge.cli.render.output import Line, Span, Styled, age, table
from bridge.store.team.ships import RiskJson
from bridge.system.text import continued, one_line, plural
from bridge.team.loop.presets import PresetJson
from bridge.team.loop.shapes import LoopJson, LoopStepJson, LoopSummary, RoundJson
from bridge.team.ship.report import ShipJson

_STYLES = {"done": "green", "running": "cyan", "paused": "yellow", "pause_requested": "yellow", "stopped": "yellow"}


def list_lines(loops: Sequence[LoopSummary], noun: str = "loop") -> list[Line]:
    rows: list[list[Span]] = [
        [loop["loop_id"], _state(loop), str(loop["round"]), age(loop["created_at"]), loop["title"]] for loop in loops
    ]
    return table([noun.upper(), "STATE", "ROUND", "AGE", "TASK"], rows) if rows else [f"This project has no {noun}s."]


def preset_lines(presets: dict[str, PresetJson]) -> list[Line]:
    return table(["PRESET", "FOR"], [[name, preset["about"]] for name, preset in presets.items()])


def loop_lines(loop: LoopJson) -> Iterator[Line]:
    yield from _standing(loop, _step_rows(loop["rounds"]))
    yield from _work(loop)
    yield from _closing(loop)


def ship_lines(ship: ShipJson) -> Iterator[Line]:
    rows = [
        *_job_rows("judge", ship["judge_jobs"]),
        *_step_rows(ship["rounds"]),
        *_job_rows("gate", ship["gate_reviews"]),
    ]
    yield from _standing(ship, rows)
    yield from _work(ship)
    yield from risk_lines(ship["risks"])
    if ship["pushed"] is None:
        yield from ("", f"A push of {ship['branch']} has begun, and its result has not been seen.")
    elif ship["pushed"] and ship["state"] == "cancelled":
        yield from ("", f"The cancel came too late: {ship['branch']} is on {ship['remote']}.")
    elif not ship["pushed"] and ship["reason"] != "answered":
        kept = f" The commit {ship['commit'][:12]} is on your branch {ship['branch']}." if ship["commit"] else ""
        yield from ("", f"Nothing has been pushed.{kept}")
    yield from _closing(ship)


def risk_lines(risks: Sequence[RiskJson]) -> Iterable[Line]:
    return section_lines("High risk", [f"{risk['rule']}: {risk['detail']}" for risk in risks], "yellow")


def _standing(loop: LoopJson, rows: Iterable[list[Span]]) -> Iterator[Line]:
    yield [_state(loop), ": ", continued(loop["detail"] or loop["step"])]
    if loop["remedy"]:
        yield f"What to do: {loop['remedy']}"
    yield from ("", *table(["ROUND", "JOB", "STEP", "STATUS", "VERDICT"], list(rows)))


def _work(loop: LoopJson) -> Iterator[Line]:
    for title, findings in (
        ("Open findings", loop["open_findings"]),
        ("Findings that do not count", loop["other_findings"]),
    ):
        if findings:
            yield from ("", Styled("bold", title))
            yield from (line for finding in findings for line in finding_lines(finding))
    yield from section_lines("Plan", [loop["plan"]] if loop["plan"] else [])
    waiting = [note["text"] for note in loop["notes"] if not note["delivered"]]
    yield from section_lines("Notes that the implementer has not had yet", waiting)
    yield from section_lines("Files changed", loop["files_touched"])
    yield from check_lines(loop["checks"])
    yield from coverage_lines(loop["coverage"])
    yield from section_lines("Remaining", loop["remaining"])
    yield from section_lines("Warnings", loop["warnings"], "yellow")


def _closing(loop: LoopJson) -> Iterator[Line]:
    yield ""
    if (worktree := loop["worktree"]) and os.path.isdir(worktree["path"]):
        yield f"In the worktree {worktree['path']}; take it with `bridgectl apply {worktree['job_id']}`."
    yield from _next_step(loop)
    yield Styled("dim", _usage(loop))


def _state(loop: LoopSummary) -> Styled:
    why = f" ({loop['fault'] or loop['reason']})" if loop["reason"] and loop["state"] in ("stopped", "paused") else ""
    return Styled(_STYLES.get(loop["state"], "red"), loop["state"] + why)


def _step_rows(rounds: Sequence[RoundJson]) -> Iterator[list[Span]]:
    for each in rounds:
        yield from _job_rows(f"plan {each['number']}" if each["stage"] == "plan" else str(each["number"]), each["jobs"])


def _job_rows(label: str, jobs: Sequence[LoopStepJson]) -> Iterator[list[Span]]:
    for job in jobs:
        state = styled_state(job["state"], job["status"])
        yield [label, job["job_id"], f"{job['verb']} by {job['peer']}", state, one_line(job["verdict"] or "", 70)]


def _next_step(loop: LoopJson) -> Iterator[Line]:
    if loop["reason"] in ("confirm-plan", "go-ahead"):
        yield f"Approve it with `bridgectl approve {loop['loop_id']}`."
        yield f"To have it changed: `bridgectl {loop['kind']} resume {loop['loop_id']} --note TEXT`."
    elif loop["state"] in ("paused", "stopped", "stalled"):
        raised = f" --{loop['reason']} N" if (loop["reason"] or "").startswith("max-") else ""
        yield f"Go on with `bridgectl {loop['kind']} resume {loop['loop_id']}{raised}`; --note TEXT adds your word."
    elif not loop["ended_at"]:
        yield f"Wait for it with `bridgectl {loop['kind']} wait {loop['loop_id']}`."


def _usage(loop: LoopJson) -> str:
    tokens, cost = loop["tokens"], loop["cost_usd"]
    parts = [
        f"implementer {loop['implementer']['peer']}, reviewer {loop['reviewer']['peer']}",
        plural(loop["round"], "round"),
        f"{loop['duration_seconds']:.1f} s",
        f"{tokens['input']:,} in, {tokens['output']:,} out" if tokens else "no usage reported",
        None if cost is None else f"${cost:.4f} reported",
        f"{loop['kind']} {loop['loop_id']}",
    ]
    return " · ".join(filter(None, parts))
