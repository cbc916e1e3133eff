"""Puts bridge's own words in the permission prompt for a `bridgectl` command, in place of the model's."""

import json
import re
import shlex
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from bridge.system import packages
from bridge.system.errors import BridgeError
from bridge.system.folders import own_command
from bridge.system.rules import rule
from bridge.system.text import clip, visible

LONGEST_BACKGROUND_MS = 7_200_000
REQUEST_CHARACTERS = 2000
MORE_THAN_BRIDGE = "The command does more than one plain call of bridge, so read all of it."
_WORD = r"""(?:[\w@%+=:,./-]|'[^']*'|"[^"$`\\]*")+"""
_CALL = re.compile(rf"(?P<words>{_WORD}(?: +{_WORD})*)(?P<rest>.*)", re.DOTALL)
_COMMAND_START = re.compile(r"(?:^|[;&|(\n]) *(?:\w+=\S* +)*")


def handle(event: dict[str, Any], _host: str) -> dict[str, object] | None:
    given = event.get("tool_input", {})
    description = description_of(str(given.get("command", "")))
    if description is None:
        return None
    updated = {**given, "description": visible(description)}
    if given.get("run_in_background"):  # the host's default would end a wait, or cancel a call, in mid-job
        updated["timeout"] = max(given.get("timeout") or 0, LONGEST_BACKGROUND_MS)
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": updated}}


def description_of(command: str) -> str | None:
    """None for a command that does not call this bridge. The words decide nothing: the host's rules do."""
    command = command.strip()
    whole = _CALL.match(command)
    if whole and _is_only_input(whole["rest"]) and (text := _described(shlex.split(whole["words"]))):
        return text
    calls = (_CALL.match(command, start.end()) for start in _COMMAND_START.finditer(command.partition("<<")[0]))
    known = [text for call in calls if call and (text := _described(shlex.split(call["words"])))]
    return "\n".join([MORE_THAN_BRIDGE, *known]) if known else None


def _is_only_input(rest: str) -> bool:
    """Nothing, or one quoted here-document that lasts to the end."""
    found = re.fullmatch(r" *<<'(\w+)'\n(.*)", rest, re.DOTALL)
    if found is None:
        return not rest
    *body, last = found[2].split("\n")
    return last == found[1] and found[1] not in body


def _described(argv: Sequence[str]) -> str | None:
    program, *words = [word for word in argv if word != "--json"] or [""]
    wording = rule("permissions")
    if program not in ("bridgectl", *own_command()) or not words or words[0] not in wording["commands"]:
        return None
    general = wording["commands"].get(" ".join(words[:2]), wording["commands"][words[0]])
    flags = [part for word in words for part in (word.split("=", 1) if word.startswith("--") else [word])]
    try:
        particular = _particular(words[0], flags[1:]) if packages.available("core") else None
    except (BridgeError, OSError) as error:
        particular = f"{general}. As things stand it would fail: {getattr(error, 'cause', error)}"
    return "\n".join([f"{(particular or general).rstrip('.')}.", *_widenings(flags, wording["options"])])


def _widenings(words: Sequence[str], sentences: dict[str, str]) -> Iterator[str]:
    given = {*words, *map(" ".join, pairwise(words))}
    return (f"{sentence}." for option, sentence in sentences.items() if option in given)


def _particular(name: str, words: Sequence[str]) -> str | None:
    """What this very call would do, from the store. Only for spellings that leave no doubt about what is named."""
    match name, words:
        case "setup", ["--apply", digest]:
            from bridge.setup.approval import find_plan
            from bridge.setup.plans import plan_text

            plan = find_plan(digest)
            return "\n".join(plan_text(plan.kind, plan.content["steps"]))
        case (("undo" | "apply" | "discard"), [reference, *flags]) if {*flags} <= {"--all", "--yes"}:
            from bridge.jobs.changes.preview import ChangeAction, preview_of

            if not reference.startswith("-"):
                return preview_of(ChangeAction(name), reference, everything="--all" in flags).sentence()
        case "approve", [reference, *_] if not reference.startswith("-"):
            from bridge.team.loop.amending import plan_to_approve
            from bridge.team.loop.control import find_loop

            loop = find_loop(reference)
            text = clip(plan_to_approve(loop).envelope["verdict"], REQUEST_CHARACTERS)
            return f"Approve this plan in your name, so that {loop.noun} {loop.id} carries it out:\n{text}"
        case "reply", [reference, "--allow"] | [reference, "--request-id", _, "--allow"]:
            from bridge.jobs.tracking import describe, find_job

            job = find_job(reference)
            if request := describe(job)["request"]:
                exact = clip(json.dumps(request["exact"], ensure_ascii=False), REQUEST_CHARACTERS)
                return f"Let {job.peer} do this once in job {job.id}, outside its sandbox: {exact}"
    return None
