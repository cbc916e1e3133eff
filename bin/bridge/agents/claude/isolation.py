"""The flags and files that give `claude -p` the user's login and instructions, but none of their permissions."""

import json
from typing import Any

from bridge.agents.claude.home import home, user_settings
from bridge.agents.turn import Access, Turn
from bridge.system.files import write_file
from bridge.system.rules import answer_form

STREAM = ("-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose")
ISOLATED = ("--strict-mcp-config", "--disable-slash-commands")
_KEPT_SETTINGS = ("apiKeyHelper", "awsAuthRefresh", "awsCredentialExport", "model", "forceLoginMethod")
_OTHER_AGENTS_FILES = ("Edit(.codex/**)", "Edit(.agents/**)")
_INSTRUCTIONS_LIMIT = 64 * 2**10


def command(turn: Turn) -> list[str]:
    """Tools, mode and restriction are not saved with a session, so a resume gets them all again."""
    settings, instructions = turn.scratch / "settings.json", turn.scratch / "instructions.md"
    write_file(settings, json.dumps(_settings(turn)))
    write_file(instructions, _instructions(turn))
    values = {
        "--settings": settings,
        "--append-system-prompt-file": instructions,
        "--add-dir": turn.launch.folder,  # with a variable, this brings back the project's CLAUDE.md
        "--json-schema": answer_form(),
        "--effort": turn.effort,
        "--model": turn.model,
        "--max-turns": turn.max_turns,
        "--max-budget-usd": turn.max_budget_usd,
        "--resume": turn.session,
    }
    return [
        *(turn.launch.program, *STREAM, *ISOLATED, *_access(turn)),
        *(word for flag, value in values.items() if value is not None for word in (flag, str(value))),
        *(["--fork-session"] if turn.fork else []),
    ]


def _access(turn: Turn) -> list[str]:
    tools = "Read,Grep,Glob,Bash" + ("" if turn.access is Access.READ else ",Edit,Write")
    if turn.approvals:
        asking = ["--permission-prompt-tool", "stdio", "--tools", f"{tools},AskUserQuestion"]
    else:
        asking = ["--permission-prompts", "none", "--tools", tools]
    if turn.access is Access.FULL:
        return ["--setting-sources", "", "--permission-mode", "acceptEdits", "--allowedTools", tools, *asking]
    mode = "acceptEdits" if turn.access is Access.WRITE else "default" if turn.approvals else "dontAsk"
    return ["--restricted", "--permission-mode", mode, *asking]


def _settings(turn: Turn) -> dict[str, Any]:
    # One value of the wrong type makes Claude ignore the whole file in silence, so only texts are copied.
    user = user_settings()
    settings: dict[str, Any] = {name: user[name] for name in _KEPT_SETTINGS if isinstance(user.get(name), str)}
    denied = [rule for rule in user.get("permissions", {}).get("deny", []) if isinstance(rule, str)]
    settings["permissions"] = {"deny": [*denied, *_OTHER_AGENTS_FILES]}
    if turn.access is Access.WRITE:
        settings["sandbox"] = {
            "enabled": True,
            "autoAllowBashIfSandboxed": True,
            "allowUnsandboxedCommands": turn.approvals,  # each such command is then asked for
            "failIfUnavailable": False,
            "filesystem": {"denyWrite": [str(path) for path in turn.protected]},
        }
    return settings


def _instructions(turn: Turn) -> str:
    """What `--restricted` drops and `--add-dir` does not bring back."""
    files = [home() / "CLAUDE.md"]
    shared = turn.launch.folder / "AGENTS.md"
    if not shared.with_name("CLAUDE.md").exists() and shared.resolve().is_relative_to(turn.launch.folder):
        files.append(shared)
    return "\n\n".join(
        f"Instructions from {path}:\n\n{path.read_text('utf-8-sig', 'replace')[:_INSTRUCTIONS_LIMIT]}"
        for path in files
        if path.is_file()
    )
