"""The entries in one turn of Aider's chat history: the user's lines, the model's replies and Aider's own notices."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bridge.agents.aider.history import HistoryTurn
from bridge.agents.entries import EntryKind, SessionEntry, tool_result

_AFTER_TYPED = re.compile(r"\n(?!#### )")
_NOTICE_AFTER_REPLY = re.compile(r"\n\n> .*  $", re.MULTILINE)
_SHELL = re.compile(r"(/run\b|/test\b|/git\b|!) *(.*)", re.DOTALL)
_NOTICES = (
    (re.compile(r"Applied edit to (.+)"), EntryKind.EDIT, False),
    (re.compile(r"Added (?!\d+ lines? of output)(.+) to (?:the chat|read-only files\.)"), EntryKind.READ, False),
    (re.compile(r"Running (.+)"), EntryKind.COMMAND, None),  # Aider saves neither its exit code nor its output
    (re.compile(r"(litellm\.\w+: .*)", re.DOTALL), EntryKind.STOP, False),
)
_UNMATCHED = re.compile(r"^## SearchReplaceNoExactMatch: .* match lines in (.+)", re.MULTILINE)
_ADDED_OUTPUT = re.compile(r"Added \d+ lines? of output")
_CALLS_THE_MODEL = ("/test", "/lint")


class _Part(NamedTuple):
    text: str
    position: int
    is_reply: bool


class ParsedTurn(NamedTuple):
    turn: HistoryTurn
    typed: str
    parts: list[_Part]


def parse(turn: HistoryTurn) -> ParsedTurn:
    if turn.is_banner:
        return ParsedTurn(turn, "", [part for part in _parts(turn.text, 0) if not part.is_reply])
    end = found.end() if (found := _AFTER_TYPED.search(turn.text)) else len(turn.text)
    typed = turn.text[:end].removeprefix("#### ").replace("  \n#### ", "\n").strip()
    return ParsedTurn(turn, "" if typed == "<blank>" else typed, list(_parts(turn.text, end)))


def turn_entries(parsed: ParsedTurn, before: ParsedTurn | None, *, was_followed: bool) -> list[SessionEntry]:
    """Oldest first. `was_followed` says that the user typed again in the same run."""
    turn, typed, parts = parsed
    is_command = typed.startswith(("/", "!"))
    if is_command:
        found = list(_command_entries(parsed, was_followed))
    else:
        found = [SessionEntry(EntryKind.PROMPT, turn.at, typed)] if typed and not _is_aiders_own(typed, before) else []
    if not typed.startswith("/git"):  # whose output stands in the history unmarked
        has_replies = not is_command or typed.startswith(_CALLS_THE_MODEL)
        found += (entry for part in parts if has_replies or not part.is_reply for entry in _part_entries(turn, part))
    found = [entry for entry in found if entry.kind is not EntryKind.STOP or entry is found[-1]]  # Aider tries again
    if found and (is_command or found[-1].kind is not EntryKind.PROMPT):
        found.append(SessionEntry(EntryKind.TURN_END, found[-1].at))
    return found


def _parts(text: str, position: int) -> Iterator[_Part]:
    """A notice may have several lines, and ends with two spaces. A reply is followed by its count of tokens."""
    while position < len(text):
        if text.startswith("> ", position):
            end = _found_or_end(text, "  \n", position)
            yield _Part(text[position + 2 : end].strip(), position, is_reply=False)
            position = end + 3
            continue
        end = _found_or_end(text, "\n\n> Tokens: ", position)
        if end == len(text) and (notice := _NOTICE_AFTER_REPLY.search(text, position)):
            end = notice.start()
        if reply := text[position:end].strip():
            yield _Part(reply, position, is_reply=True)
        position = end + 2


def _found_or_end(text: str, wanted: str, position: int) -> int:
    return found if (found := text.find(wanted, position)) >= 0 else len(text)


def _is_aiders_own(typed: str, before: ParsedTurn | None) -> bool:
    """Aider saves as the user's what it passes on itself: an architect's reply, lint errors, and its manual."""
    if before is None:
        return False
    last_reply = next((part.text for part in reversed(before.parts) if part.is_reply), "")
    last_notice = before.parts[-1].text if before.parts else ""
    return (
        (last_reply.startswith(typed.partition("\n")[0]) and typed.splitlines() == last_reply.splitlines())
        or (last_notice.startswith("Fix lint errors in ") and last_notice.endswith(" y"))
        or (before.typed.startswith("/help ") and typed.startswith("# Question: "))
    )


def _command_entries(parsed: ParsedTurn, was_followed: bool) -> Iterator[SessionEntry]:
    turn, typed, parts = parsed
    first = parts[0].text if parts else ""
    if typed == "/undo" and first.startswith("Removed: "):
        yield SessionEntry(EntryKind.COMMAND, turn.at, f"/undo {first.removeprefix('Removed: ')}")
    elif shell := _SHELL.match(typed):
        name, command = shell.groups()
        failed = None
        if name == "/test":  # it adds the output to the chat exactly if the command failed
            failed = True if _ADDED_OUTPUT.match(first) else False if command and was_followed and not parts else None
        if command or failed:
            yield SessionEntry(
                EntryKind.COMMAND, turn.at, f"git {command}" if name == "/git" else command or name, failed
            )


def _part_entries(turn: HistoryTurn, part: _Part) -> Iterator[SessionEntry]:
    at = turn.time_at(part.position)
    if part.is_reply:
        yield SessionEntry(EntryKind.REPLY, at, part.text)
        return
    if part.text.startswith("Tokens: "):  # half of all notices
        return
    for pattern, kind, failed in _NOTICES:
        if found := pattern.fullmatch(part.text):
            yield SessionEntry(kind, at, found[1], failed)
    for path in dict.fromkeys(_UNMATCHED.findall(part.text)):
        yield SessionEntry(EntryKind.EDIT, at, path, *tool_result(True, None, part.text.partition("\n")[0]))
