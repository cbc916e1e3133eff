"""The flags and files that give `claude -p` the user's login and instructions, but none of their permissions."""

import json
from pathlib import Path

from bridge.agents.claude import auto_mode
from bridge.agents.claude.instructions import instructions
from bridge.agents.claude.permissions import is_sandboxed, limits
from bridge.agents.claude.provider import provider_settings, secret_names
from bridge.agents.lines import Message
from bridge.agents.restrictions import Shell
from bridge.agents.turn import Access, Launch, Turn
from bridge.system.files import write_file
from bridge.system.rules import answer_form, prompt
from bridge.system.text import encodable

STREAM = ("-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose")
ISOLATED = ("--strict-mcp-config", "--disable-slash-commands")


def command(turn: Turn) -> list[str]:
    """Tools, mode and restriction are not saved with a session, so a resume gets them all again."""
    settings, appended = turn.scratch / "settings.json", turn.scratch / "instructions.md"
    write_file(settings, json.dumps(_settings(turn)))
    added = _added_folders(turn)
    write_file(appended, encodable(instructions(turn, added)))
    values = {
        "--settings": settings,
        **_base_instructions(turn),
        "--append-system-prompt-file": appended,
        "--json-schema": answer_form(turn.proves),
        "--effort": turn.effort,
        "--model": turn.model,
        "--max-turns": turn.max_turns,
        "--max-budget-usd": turn.max_budget_usd,
        "--resume": turn.session,
    }
    return [
        *(turn.launch.program, *STREAM, *ISOLATED, *_access(turn)),
        *(word for folder in added for word in ("--add-dir", str(folder))),
        *(word for flag, value in values.items() if value is not None for word in (flag, str(value))),
        *(["--fork-session"] if turn.fork else []),
    ]


def launch_for(turn: Turn) -> Launch:
    """The sandbox keeps the provider's secrets from commands. Without it, a script that runs before each does."""
    names = [] if is_sandboxed(turn) else [name for name in secret_names(turn.launch) if name.isidentifier()]
    if not names:
        return turn.launch
    write_file(script := turn.scratch / "before-commands.sh", f"unset {' '.join(names)}\n")
    return turn.launch._replace(env=turn.launch.env | {"CLAUDE_ENV_FILE": str(script)})


def _base_instructions(turn: Turn) -> dict[str, object]:
    """Short ones that are not saved with the session, so that a later turn can have Claude's own."""
    if not turn.only_reads:
        return {}
    write_file(file := turn.scratch / "base.md", prompt("base"))
    return {"--system-prompt-file": file, "--system-prompt-snapshot": "off"}


def _access(turn: Turn) -> list[str]:
    tools = "Read,Grep,Glob" + ("" if turn.confinement.shell is Shell.NONE else ",Bash")
    tools += "" if turn.access is Access.READ else ",Edit,Write"
    if turn.approvals and not turn.approves_itself:
        asking = ["--permission-prompt-tool", "stdio", "--tools", f"{tools},AskUserQuestion"]
    else:
        asking = ["--permission-prompts", "none", "--tools", tools]
    if turn.access is Access.FULL:
        return ["--setting-sources", "", "--permission-mode", "acceptEdits", "--allowedTools", tools, *asking]
    mode = "acceptEdits" if turn.access is Access.WRITE else "default" if turn.approvals else "dontAsk"
    mode = auto_mode.MODE if turn.approves_itself else mode
    # `--restricted` keeps file tools to the added folders, and a writer of one folder must read the others.
    isolation = ["--restricted"] if turn.root in _added_folders(turn) else ["--setting-sources", ""]
    return [*isolation, "--permission-mode", mode, *asking]


def _added_folders(turn: Turn) -> list[Path]:
    """Claude can read these, loads their CLAUDE.md and rules, and as a writer can write them."""
    folders = turn.folders_from_root
    return [folder for folder in folders if turn.access is not Access.WRITE or folder.is_relative_to(turn.writable)]


def _settings(turn: Turn) -> Message:
    brief = {"includeGitInstructions": False} if turn.only_reads else {}
    return provider_settings(turn.launch) | brief | limits(turn)
