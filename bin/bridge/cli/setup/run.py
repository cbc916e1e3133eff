"""`bridgectl setup` and `doctor`."""

import os
import sys
from argparse import ArgumentParser, Namespace

from bridge.agents.callers import detect_host, shows_commands
from bridge.agents.registry import facts
from bridge.cli import person
from bridge.cli.flags import add_workspace
from bridge.cli.render.output import DONE, NOT_DONE, NOT_OVER, Line, Reply, Styled
from bridge.setup.approval import PLAN_SECONDS, SetupPlan, find_plan
from bridge.setup.checklist import Grade
from bridge.setup.options import CHOICES, SetupOptions, options_from
from bridge.setup.plans import plan_text, question
from bridge.setup.result import DiagnosticJson, SetupStatus, result_of
from bridge.setup.run import SetupRun, resume_setup, run_setup
from bridge.system.errors import BridgeError
from bridge.system.folders import own_command
from bridge.system.programs import shell_line
from bridge.workspace.root import find_workspace

_HELP = {
    "action": "what to do (default all)",
    "target": "the agent to prepare (default: the one that calls go to)",
    "scope": "whose settings change (default: where bridge is installed)",
    "live": "whether one paid call is offered, left out or needed (default prompt)",
}
_COLOURS = {Grade.OK: "green", Grade.WARNING: "yellow", Grade.FAULT: "red"}
_EXIT_CODES = {SetupStatus.READY: DONE, SetupStatus.AWAITING_APPROVAL: NOT_OVER}


def setup_flags(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="NAME=VALUE", help="such as action=check; the same as its flag")
    for name, choices in CHOICES.items():
        parser.add_argument(f"--{name}", choices=choices, help=_HELP[name])
    add_workspace(parser)
    parser.add_argument("--apply", metavar="DIGEST", help="carry out a waiting plan, once a person confirms")


def setup(args: Namespace) -> Reply:
    given = _given(args)
    if args.apply is None:
        return _reply(run_setup(_options(given, args.workspace), _ask))
    if given or args.workspace:
        raise BridgeError("--apply takes its options from the plan", "Leave out the others.")
    # The host runs a skill's inline command without asking, so that is no approval.
    was_prompted = shows_commands(detect_host()) and sys.argv[1] != "inline"
    if not person.is_present() and not was_prompted:
        raise BridgeError("A digest is not consent, so nothing was changed", "Run this command in your own terminal.")
    plan = find_plan(args.apply)
    return _reply(resume_setup(plan, _ask(plan) is not False, _ask))


def doctor_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--target", choices=CHOICES["target"], help="the agent whose faults count")
    add_workspace(parser)


def doctor(args: Namespace) -> Reply:
    return _reply(run_setup(_options({"action": "check", "target": args.target}, args.workspace), _ask))


def _given(args: Namespace) -> dict[str, str]:
    given = {name: value for name in CHOICES if (value := getattr(args, name))}
    for word in args.words:
        name, _, value = word.partition("=")
        if name not in CHOICES:
            raise BridgeError(f"{word[:40]!r} is not an option", f"Give {'=, '.join(CHOICES)}= with a value.")
        if given.setdefault(name, value) != value:
            raise BridgeError(f"{name} was given twice", "Give it once.")
    return given


def _options(given: dict[str, str], workspace: str | None) -> SetupOptions:
    return options_from(given, detect_host(), str(find_workspace(workspace).root) if workspace else os.getcwd())


def _ask(plan: SetupPlan) -> bool | None:
    return person.confirms(*question(plan)) if person.is_present() else None


def _reply(run: SetupRun) -> Reply:
    result = result_of(run)
    lines = [*_checklist(result["checks"]), ""]
    lines += [f"{d['outcome'].capitalize()}: {d['detail'] or 'nothing was done'}." for d in result["decided"]]
    level = f"level {result['level']}" if result["level"] else "no level reached"
    verdict = f"{facts(result['target']).title} is {'ready' if result['ready'] else 'not ready'}"
    lines += [[Styled("bold", verdict), f": {level}, inference {result['inference']}."], *result["next"]]
    if plan := result["plan"]:
        applying = shell_line([*own_command(), "setup", "--apply", plan["digest"]])
        lines += ["", *plan_text(plan["kind"], plan["steps"])]
        lines.append(f"This waits {PLAN_SECONDS // 60} minutes for a person's approval: {applying}")
    return Reply(result, lines, _EXIT_CODES.get(result["status"], NOT_DONE))


def _checklist(checks: list[DiagnosticJson]) -> list[Line]:
    lines: list[Line] = []
    for agent in dict.fromkeys(check["agent"] for check in checks):
        lines.append(Styled("bold", facts(agent).title if agent else "bridge"))
        for check in (check for check in checks if check["agent"] == agent):
            grade = Styled(_COLOURS[check["grade"]], f"  {check['grade']:<9}")
            lines.append([grade, f"{check['name']:<15}{check['detail']}"])
            if check["remedy"]:
                lines.append([" " * 26, Styled("cyan", check["remedy"])])
    return lines
