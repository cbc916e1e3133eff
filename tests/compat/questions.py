"""What a release is asked about its own store. Later code must give the same answers, and may add keys to them.

A question is a command line, `GET route`, `POST route BODY` or `MCP tool ARGUMENTS`, in which `$name` is an id from
the scenario. Each topic starts from a fresh copy of the store, in its first project. `cd FOLDER` leads to another.
"""

import functools
import json
import shlex
from string import Template

from tests.compat.pinned import neutral
from tests.support.page import Ui
from tests.support.rpc import Rpc, codex_meta

ENDED = "advice claude_advice review quota invalid timeout cancelled stalled failed checked unchecked every_kind both"
QUESTIONS = {
    "jobs": [
        "status",
        *(f"result ${job}" for job in ENDED.split()),
        *(f"status ${job}" for job in ("advice", "claude_advice", "stalled", "fork", "discarded", "both")),
        "wait $advice",
        "log $checked",
        "cancel $advice",
        "note $quota --summary Later --unfinished All --check None",
        "advise --peer codex --conversation cache --request-key first 'Which bird?'",
        "advise --peer codex --request-key first Another",
        "advise --peer codex --depth 1 Nested",
        "status nonesuch",
        "conversations",
        "conversations --reset queue",
        "usage --days 36500 --peer claude",
        "config",
        "wait $cut_off",
        "diff $cut_off",
        "prune --older-than-days 0 --dry-run",
        "prune --older-than-days 0",
        "project list",
    ],
    "changes": [
        *(f"diff ${change}" for change in ("every_kind", "stalled", "undo", "apply", "fork", "claude_half")),
        "undo $every_kind --dry-run",
        "undo $every_kind",
        "undo $stalled",
        "apply $applied",
        "apply $both",
        "apply $fork",
        "diff $fork --unapplied",
        "preview discard $codex_half",
        "discard $codex_half",
        "discard $codex_half --yes",
    ],
    "team": [
        "loop list",
        "loop presets",
        *(f"loop wait ${loop}" for loop in ("done_loop", "stopped_loop", "paused_loop")),
        "loop status $stopped_loop",
        "loop pause $paused_loop",
        "loop cancel $paused_loop",
        "loop resume $done_loop",
        "gate status",
        "gate log",
        "gate review",
        "gate codex remove",
        "gate off push",
        "board show",
        "board who",
        "board inbox --as codex",
        "board read --cursor 0",
        "board done 1 Merged",
        "board claim-files docs/index.md",
        "board release-files --as ann",
        "chat --history",
        "chat Hello",
    ],
    "handoff": [
        "lane list",
        "inspect --checkpoint $handoff",
        "inspect --agent claude",
        *(f"search {word}" for word in ("heron", "walrus", "pelican")),
        "handoff grok --from claude --dry-run",
        "open --dry-run codex",
        "artifact export ../again.json",
        "lane new fresh",
        "artifact import ../carried/plain.json",
        "artifact import ../carried/sealed.json --key ../carried/seal --signer ../carried/signer.pub --apply",
        "artifact import ../carried/plain.json --apply --lane spike",
        "handoff codex --cancel --lane main",
        "lane rm spike",
        "project retire",
    ],
    "page": [
        "GET jobs?limit=3",
        "GET jobs/$review",
        "GET jobs/$fork",
        "GET jobs/$advice/log?cursor=1",
        "GET jobs/$every_kind/diff",
        "GET jobs/nonesuch",
        "POST jobs/$advice/cancel {}",
        'POST jobs/$advice/reply {"request_id": "none", "allow": true, "answers": []}',
        'POST jobs/$fork/apply {"dry_run": true}',
        'POST jobs/$every_kind/undo {"dry_run": false}',
        "GET loops?limit=2",
        "GET loops/$stopped_loop",
        'POST loops {"task": "", "worktree": true}',
        "POST loops/$paused_loop/pause {}",
        'POST loops/$done_loop/resume {"note": "Again", "max_rounds": 2}',
        "POST loops/$paused_loop/cancel {}",
        "GET usage?days=1",
        "GET chat?before=99",
        "GET chat?after=0",
        "GET chat/images/1",
        'POST chat {"text": "Hello", "images": [], "request_key": "once"}',
        "GET board",
    ],
    "workbench": [
        "GET agents",
        "GET attention",
        "GET search?text=heron",
        'POST jobs {"verb": "advise", "task": ""}',
        "GET jobs/$fork/pending",
        "GET jobs/$applied/presence",
        'POST jobs/$applied/restore {"dry_run": true}',
        'POST jobs/$worktree/discard {"dry_run": true}',
        "GET board/posts",
        "GET board/posts/2",
        'POST board/posts {"kind": "question", "text": "Which day?", "to": "ann"}',
        'POST board/posts/1 {"kind": "done", "text": "Merged"}',
        'POST board/claim {"paths": ["app.py"], "note": "Mine"}',
        'POST board/release {"paths": ["app.py"]}',
        "POST chat/1/withdraw {}",
    ],
    "findings": [
        "cd second",
        "result $proving_review",
        "findings --all",
        "gate status",
        "GET findings",
        "GET jobs/$proving_review",
        'MCP bridge_findings {"all": true}',
        "findings reopen $dismissed_finding",
        'POST findings/$dismissed_finding/dismiss {"reason": "Still a quotation"}',
        "POST findings/$dismissed_finding/reopen {}",
        "undo $fix",
        'POST findings/fix {"ids": ["$proven_finding"]}',
        "fix $fixed_finding",
    ],
    "ships": [
        "cd second",
        "ship list",
        *(f"ship status ${ship}" for ship in ("pushed_ship", "waiting_ship")),
        "approve $waiting_ship",
        "GET loops/$waiting_ship",
        "GET ships/$waiting_ship/diff",
        'POST loops/$waiting_ship/approve {"shown": "another commit"}',
        'POST ships/plan {"task": "Once more"}',
        'POST ships {"ship_id": "nonesuch"}',
        "ship cancel $waiting_ship",
    ],
    "chats": [
        "cd second",
        "chat --list",
        "chat --read 1",
        "GET chats",
        "GET chats/1",
        'POST chats {"summary": "Nothing more."}',
    ],
    "mcp": [
        *(f'MCP bridge_job {{"action": "{action}", "job_id": "$checked"}}' for action in ("status", "result", "diff")),
        'MCP bridge_job {"action": "list"}',
        'MCP bridge_change {"action": "apply", "job_id": "$fork"}',
        'MCP bridge_change {"action": "discard", "job_id": "$worktree", "dry_run": true}',
        'MCP bridge_loop {"action": "wait", "loop_id": "$stopped_loop"}',
        'MCP bridge_board {"action": "inbox"}',
        'MCP bridge_handoff {"to": "grok", "summary": "Over to you", "dry_run": true}',
    ],
}
# Only the type of these is kept: wording that may improve, and what depends on the day or the installed agents.
FREE = {"about", "error", "next_step", "warnings", "delta", "excerpt", "present", "quota"}
FREE |= {"labels", "next_steps", "page_warnings", "intentions"}
FREE_IN = {"GET usage?days=1": {"total", "days", "models"}, "loop presets": {"presets"}}
ANY = "<any "


def ask(world, ids, questions):
    page, server = functools.cache(lambda: Ui(world)), functools.cache(lambda: Rpc(world))
    for question in questions:
        line = Template(question).substitute(ids)
        match line.split(" ", 2):
            case ["cd", folder]:
                world.project, code, said = world.folder / folder, None, "{}"
            case ["GET" | "POST", route, *body]:
                data = body[0].encode() if body else None
                reply = page().fetch(f"{page().url}api/{route}", data, Origin=page().origin)
                is_json = reply.headers["Content-Type"] == "application/json"
                code, said = reply.status, reply.read().decode() if is_json else json.dumps(reply.read().hex())
            case ["MCP", tool, arguments]:
                code, said = None, json.dumps(server().call(tool, codex_meta(world.project), **json.loads(arguments)))
            case _:
                result = world.run(*shlex.split(line))
                code, said = result.returncode, json.dumps(result.json)
        answer = json.loads(neutral(world, said))
        if line.startswith("prune"):  # in no order, and with reasons that are wording
            answer["kept"] = {kept["job_id"]: bool(kept["reason"]) for kept in answer["kept"]}
        yield {"question": question, "code": code, "answer": answer}


def steady(first, second):
    """The answers of two runs as one, with only its type in place of a value that is free or that differed."""
    for one, other in zip(first, second, strict=True):
        assert one["code"] == other["code"], (one, other)
        is_stored = one["question"].startswith("result")
        yield _steady(one, other, set() if is_stored else FREE | FREE_IN.get(one["question"], set()))


def _steady(one, other, free):
    if isinstance(one, dict):
        return {key: _any(one[key]) if key in free else _steady(one[key], other[key], free) for key in one}
    if isinstance(one, list):
        return [_steady(*pair, free) for pair in zip(one, other, strict=True)]
    return one if one == other else _any(one)


def _any(value):
    return f"{ANY}{'number' if type(value) in (int, float) else type(value).__name__}>"


def differences(released, present, place=""):
    if isinstance(released, dict) and isinstance(present, dict):
        for key, value in released.items():
            yield from (
                differences(value, present[key], f"{place}.{key}") if key in present else [f"{place}.{key} is gone"]
            )
    elif isinstance(released, list) and isinstance(present, list) and len(released) == len(present):
        for number, pair in enumerate(zip(released, present, strict=True)):
            yield from differences(*pair, f"{place}[{number}]")
    elif released != _any(present) and (released, _any(released)) != (present, _any(present)):
        yield f"{place} was {released!r} and is {present!r}"
