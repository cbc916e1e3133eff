"""Writes a checkpoint as text: in full, or as a delta that fits a prompt."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from pathlib import Path

from bridge.agents.entries import EntryKind, SessionEntry
from bridge.agents.registry import title
from bridge.handoff.checkpoint import Checkpoint, Repository
from bridge.handoff.streams import marker
from bridge.store.handoff.handoffs import Handoff
from bridge.system.rules import prompt
from bridge.system.text import clip, one_line, plural, redact, visible
from bridge.workspace.root import Workspace

# In bytes. Claude Code cuts a hook's context at 10,000 characters, and Windows a command line at 32,767.
HOOK_LIMIT = 9_800
PROMPT_LIMIT = 24_000
# Agents expand `@some/path` and `$plugin:skill` in a prompt. An invisible word joiner keeps them text.
_MENTION = re.compile(r"(?<!\S)@(?=\S*/)|\$(?=[\w-]+:\w)")
_DIALOGUE = (EntryKind.PROMPT, EntryKind.REPLY, EntryKind.RECAP)


def checkpoint_name(handoff_id: str) -> str:
    return f"checkpoints/{handoff_id}.md"


def full_text(handoff: Handoff, checkpoint: Checkpoint, workspace: Workspace) -> str:
    sections = {
        "summary": [*map(_message_block, checkpoint.of(EntryKind.SUMMARY)), *_missing_summary(handoff, checkpoint)],
        "conversation": [
            *map(_message_block, checkpoint.of(*_DIALOGUE)),
            *_left_out_note(checkpoint.left_out, "older entry"),
        ],
        "decisions": list(map(_decision_line, checkpoint.of(EntryKind.DECISION))),
        "work": [
            *_state(checkpoint.repository),
            *_edits(checkpoint, workspace),
            *map(_command_block, checkpoint.of(EntryKind.COMMAND)),
        ],
        "next": list(map(_message_block, checkpoint.of(EntryKind.NEXT))),
    }
    body = _sections({name: list(map(redact, blocks)) for name, blocks in sections.items()})
    return visible("\n\n".join([f"# Checkpoint {handoff.id}", *checkpoint.remarks, body])) + "\n"


def delta_text(
    handoff: Handoff,
    checkpoint: Checkpoint,
    workspace: Workspace,
    file: Path | None,
    limit: int,
    imported: bool = False,
) -> str:
    """The checkpoint as a prompt of at most `limit` bytes. With `imported`, the conversation is left out."""
    where = f"the file {file}" if file else f"the output of `bridgectl inspect --checkpoint {handoff.id}`"
    opening = prompt("handoff", marker=marker(handoff.id), checkpoint=where)
    head = "\n\n".join([opening, *_fit(checkpoint.remarks, limit // 12, "remark")])
    room = limit - _size(head) - 600  # for the headings, and the lines that count what is left out
    commands = sorted(checkpoint.of(EntryKind.COMMAND), key=lambda entry: (not entry.failed, -entry.at))
    summaries = [
        *_missing_summary(handoff, checkpoint),
        *map(_message_block, reversed(checkpoint.of(EntryKind.SUMMARY))),
    ]
    sections = {
        "summary": _fit(summaries, room // 4, "summary", share=1),
        "conversation": [],
        "decisions": _fit(
            list(map(_decision_line, reversed(checkpoint.of(EntryKind.DECISION)))), room // 8, "decision"
        )[::-1],
        "work": [
            *_fit([*_state(checkpoint.repository), *_edits(checkpoint, workspace)], room // 12, "line"),
            *_fit(list(map(_command_block, commands)), room // 10, "command"),
        ],
        "next": _fit(
            list(map(_message_block, reversed(checkpoint.of(EntryKind.NEXT)))), room // 10, "next step", share=1
        ),
    }
    room -= sum(_size(block) for blocks in sections.values() for block in blocks)
    sections["conversation"] = (
        [f"It stands above, imported by {title(handoff.target)}."] if imported else _conversation(checkpoint, room)
    )
    return f"{head}\n\n{_sections(sections)}"


def _sections(sections: dict[str, list[str]]) -> str:
    blocks = (block for name, blocks in sections.items() for block in (f"## {name.title()}", *(blocks or ["None."])))
    return "".join(("\n" if block.startswith("- ") else "\n\n") + block for block in blocks).lstrip()


def _conversation(checkpoint: Checkpoint, room: int) -> list[str]:
    """The messages that fit in `room` bytes, in their original order.

    The first prompt is chosen first, then each agent's newest messages alternately, so that every agent gets space.
    """
    messages = checkpoint.of(*_DIALOGUE)
    by_agent: dict[str, list[int]] = {}
    for index in reversed(range(len(messages))):
        by_agent.setdefault(messages[index].agent, []).append(index)
    alternating = (index for index in chain.from_iterable(zip_longest(*by_agent.values())) if index is not None)
    order = list(dict.fromkeys(chain([0] if messages else [], alternating)))
    blocks = dict(zip(order, _within((_message_block(messages[index]) for index in order), room, 4), strict=False))
    missing = len(messages) - len(blocks)
    ending = [*_left_out_note(missing, "message"), *_left_out_note(checkpoint.left_out, "older entry")]
    return [*(blocks[index] for index in sorted(blocks)), *ending]


def _fit(blocks: Sequence[str], room: int, noun: str, share: int = 3) -> list[str]:
    kept = list(_within(blocks, room, share))
    return [*kept, *_left_out_note(len(blocks) - len(kept), noun)]


def _within(blocks: Iterable[str], room: int, share: int) -> Iterator[str]:
    """Yields the blocks, redacted and clipped, until `room` bytes are used. Each gets at most `room / share`."""
    most = room // share
    for block in blocks:
        whole = _MENTION.sub("\\g<0>\u2060", visible(redact(block)))
        text, characters = whole, most
        while _size(text) > min(most, room):
            characters = min(characters, room) * 7 // 8
            if characters < 60:
                return
            text = clip(whole, characters).replace(" left out …]\n", " left out …]\n> ")
        room -= _size(text)
        yield text


def _size(block: str) -> int:
    return len(block.encode()) + 2


def _left_out_note(count: int, noun: str) -> list[str]:
    return [f"[Left out: {re.sub('ys$', 'ies', plural(count, noun))}.]"] if count else []


def _missing_summary(handoff: Handoff, checkpoint: Checkpoint) -> list[str]:
    if any(entry.at == handoff.created_at for entry in checkpoint.of(EntryKind.SUMMARY)):
        return []
    who = title(handoff.source) if handoff.source else "Whoever made this handoff"
    return [f"{who} wrote no summary this time. The rest was read from saved records."]


def _message_block(entry: SessionEntry) -> str:
    """Every line is quoted, so that no text can pose as a heading or as another speaker."""
    name = title(entry.agent)
    label = {EntryKind.PROMPT: f"User, to {name}", EntryKind.RECAP: f"{name}, recalling what was compacted"}.get(
        entry.kind, name
    )
    return f"{label}:\n{_quoted(entry.text)}"


def _decision_line(entry: SessionEntry) -> str:
    return f"- {title(entry.agent)}: {' '.join(entry.text.split())}"


def _command_block(entry: SessionEntry) -> str:
    result = {True: "failed", False: "succeeded", None: "has no recorded outcome"}[entry.failed]
    code = f" with exit code {entry.exit_code}" if entry.exit_code else ""
    line = f"- {title(entry.agent)} ran this, and it {result}{code}: {one_line(entry.text, 2000)}"
    return f"{line}\n{_quoted(entry.output)}" if entry.output else line


def _edits(checkpoint: Checkpoint, workspace: Workspace) -> Iterator[str]:
    paths: dict[tuple[str, bool | None], set[str]] = {}
    for entry in checkpoint.of(EntryKind.EDIT):
        paths.setdefault((entry.agent, entry.failed), set()).add(workspace.relative(entry.text) or entry.text)
    for (agent, failed), names in paths.items():
        verb = {True: "failed to edit", False: "edited", None: "began to edit"}[failed]
        yield f"- {title(agent)} {verb}: {_listed(sorted(names))}"


def _state(repository: Repository | None) -> Iterator[str]:
    if repository is None:
        yield "- The folder is not a git repository."
        return
    head = f"at {repository.head[:12]}" if repository.head else "with no commit yet"
    yield f"- Git is on {repository.branch or 'no branch'}, {head}."
    if repository.uncommitted:
        yield f"- {plural(repository.uncommitted_count, 'uncommitted file')}: {_listed(repository.uncommitted)}"
    if repository.commits:
        yield f"- Latest commits of this time: {_listed(repository.commits, '; ')}"


def _listed(names: Iterable[str], separator: str = ", ") -> str:
    return separator.join(one_line(name, 300) for name in names)


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}" for line in text.strip().splitlines())
