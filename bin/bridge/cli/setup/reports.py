"""`bridgectl config`, `models` and `usage`."""

import json
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from bridge.agents.registry import PEERS
from bridge.cli.flags import add_workspace, amount
from bridge.cli.render.output import DONE, NOT_DONE, Line, Reply, Span, Styled, table, warning_lines
from bridge.jobs.results.usage import TotalJson
from bridge.setup.reports import WindowJson, models_report, settings_report, usage_report
from bridge.system.settings import DEFAULT, PROJECT_FILE
from bridge.workspace.root import optional_workspace


def _project(folder: str | None) -> Path | None:
    workspace = optional_workspace(folder)
    return workspace.root if workspace else None


def config_flags(parser: ArgumentParser) -> None:
    add_workspace(parser)


def config(args: Namespace) -> Reply:
    report = settings_report(_project(args.workspace))
    sources: dict[str, Span] = {DEFAULT: Styled("dim", DEFAULT), PROJECT_FILE: "project", report["user_file"]: "user"}
    rows = [
        [key, "" if row["value"] is None else json.dumps(row["value"]), sources[row["source"]], row["about"]]
        for key, row in report["settings"].items()
    ]
    places = {"User": report["user_file"], "Project": report["project_file"], "State": report["state_folder"]}
    lines = [
        *table(["SETTING", "VALUE", "FROM", "MEANING"], rows),
        "",
        *(f"{title}: {path}" for title, path in places.items() if path),
        *warning_lines(report["warnings"]),
    ]
    return Reply(report, lines)


def models_flags(parser: ArgumentParser) -> None:
    add_workspace(parser)
    parser.add_argument("--peer", choices=PEERS, help="only this agent")


def models(args: Namespace) -> Reply:
    report = models_report([args.peer] if args.peer else list(PEERS), _project(args.workspace))
    rows = [
        [peer, m["name"] + (" (default)" if m["default"] else ""), ", ".join(m["aliases"]), ", ".join(m["efforts"])]
        for peer, found in report["peers"].items()
        for m in found["models"]
    ]
    lines = table(["PEER", "MODEL", "ALIASES", "EFFORTS"], rows) if rows else []
    lines += [f"{peer}: unavailable. {found['reason']}." for peer, found in report["peers"].items() if found["reason"]]
    return Reply(report, lines, DONE if rows else NOT_DONE)


def usage_flags(parser: ArgumentParser) -> None:
    models_flags(parser)
    parser.add_argument("--all", action="store_true", help="in every project")
    parser.add_argument("--days", type=amount, default=30, metavar="N", help="how far back (default 30)")


def usage(args: Namespace) -> Reply:
    project = None if args.all else _project(args.workspace)
    report = usage_report([args.peer] if args.peer else list(PEERS), project, args.days)
    rows = [[group["peer"], group["verb"], group["model"], *_amounts(group)] for group in report["groups"]]
    lines: list[Line] = [Styled("bold", f"The last {args.days:g} days, in {project or 'every project'}")]
    if rows:
        header = ["PEER", "VERB", "MODEL", "JOBS", "INPUT", "CACHED", "OUTPUT", "COST", "TIME", "FAULTS"]
        lines += table(header, [*rows, ["total", "", "", *_amounts(report["total"])]])
    else:
        lines.append("No job has ended.")
    lines += ["", Styled("bold", "Quota")]
    for peer, quota in report["quota"].items():
        lines += [f"{peer}: {_window(w)}" for w in quota["windows"]] or [f"{peer}: unavailable. {quota['reason']}."]
    return Reply(report, lines)


def _amounts(total: TotalJson) -> list[str]:
    tokens = [f"{count:,}" for count in total["tokens"].values()] if total["tokens"] else ["unknown"] * 3
    at_least = "at least " if total["jobs_without_cost"] else ""
    cost = "unknown" if total["cost_usd"] is None else f"{at_least}${total['cost_usd']:.3f}"
    faults = ", ".join(f"{count} {name}" for name, count in total["faults"].items())
    return [str(total["jobs"]), *tokens, cost, f"{total['duration_seconds']:,.0f} s", faults]


def _window(window: WindowJson) -> str:
    resets = window["resets_at"] and time.strftime(", resets %Y-%m-%d %H:%M %Z", time.localtime(window["resets_at"]))
    return f"{window['used_percent']:g}% of the {window['name']} window used{resets or ''}"
