"""Holds the texts of a handoff against the session that they were made from."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bridge.agents.entries import EntryKind, SessionEntry
from bridge.handoff.evaluation.reading import CUT, Message, ParsedHandoff
from bridge.handoff.evaluation.replay import Handed
from bridge.handoff.evaluation.seeded import Fact, SeededSession
from bridge.system.text import one_line

# The manual's promises. They are not imported, so that a change of the product's limits shows as a miss.
_BYTES = {"delta": 24_000, "hook": 9_800}
_USER = (EntryKind.PROMPT, EntryKind.ANSWER)
_DIALOGUE = (*_USER, EntryKind.REPLY, EntryKind.REPORT, EntryKind.PLAN, EntryKind.RECAP)
_OUTCOMES = {False: "succeeded", True: "failed", None: "unknown"}
PLANTED, OTHER_FACTS = "rules and decisions", "other facts"


class Measurement(NamedTuple):
    part: str
    measure: str
    passed: bool
    subject: str  # what is wrong if it did not pass


_Result = tuple[str, bool, str]


def check_handoff(seeded: SeededSession, handed: Handed) -> Iterator[Measurement]:
    entries, checkpoint = [*seeded.entries, *seeded.later], ParsedHandoff(handed.checkpoint_text)
    older = _older_entries(entries, checkpoint, len(handed.checkpoint.of(EntryKind.EDIT)))
    yield from (Measurement("summary", *result) for result in _summary(seeded, ParsedHandoff(handed.delta)))
    for part, text in (("delta", handed.delta), ("hook", handed.hook_delta)):
        delta, size = ParsedHandoff(text), len(text.encode())
        results = [
            *_facts(seeded, delta),
            *_outcomes(entries, delta.commands),
            *_messages(entries, delta.messages, may_be_cut=True),
            *_omissions(seeded, delta, checkpoint, older),
            ("size", size <= _BYTES[part], f"{size} bytes"),
        ]
        yield from (Measurement(part, *result) for result in results)
    results = [
        *_facts(seeded._replace(others=[*seeded.others, *seeded.notes]), checkpoint),
        *_outcomes(entries, list(dict(checkpoint.commands).items())),
        *_messages(entries, checkpoint.messages, may_be_cut=False),
        _count(checkpoint, "conversation", "older entr", older),
    ]
    yield from (Measurement("checkpoint", *result) for result in results)


def _kept(measure: str, facts: Sequence[Fact], reading: ParsedHandoff) -> Iterator[_Result]:
    return ((measure, reading.holds(fact.section, fact.text), f"{fact.kind}: {fact.text}") for fact in facts)


def _summary(seeded: SeededSession, delta: ParsedHandoff) -> Iterator[_Result]:
    yield from _kept("notes", seeded.notes, delta)
    is_said = delta.holds("summary", "wrote no summary")
    yield "absence told", is_said != bool(seeded.summary), f"It {'says' if is_said else 'omits'} that there is none"


def _facts(seeded: SeededSession, reading: ParsedHandoff) -> Iterator[_Result]:
    yield from _kept(PLANTED, seeded.planted, reading)
    yield from _kept(OTHER_FACTS, seeded.others, reading)
    yield from ((OTHER_FACTS, line in dict(reading.commands), f"command: {line}") for line in seeded.commands)


def _outcomes(entries: Sequence[SessionEntry], told: Sequence[tuple[str, str]]) -> Iterator[_Result]:
    latest = {entry.text: _OUTCOMES[entry.failed] for entry in entries if entry.kind is EntryKind.COMMAND}
    for line, outcome in told:
        is_right = [each for other, each in told if other == line] == [latest.get(line)]
        yield "latest outcomes", is_right, f"{line}: told as {outcome}, or more than once"


def _messages(entries: Sequence[SessionEntry], shown: Sequence[Message], may_be_cut: bool) -> Iterator[_Result]:
    """Each must be one of the session's, in its order and from its speaker: whole, or with every cut marked."""
    said, position = [entry for entry in entries if entry.kind in _DIALOGUE], 0
    for message in shown:
        pieces = CUT.split(message.text) if may_be_cut else [message.text]
        is_users = message.speaker.startswith("User")
        fitting = (
            place
            for place in range(position, len(said))
            if (said[place].kind in _USER) == is_users and _is_cut_from(pieces[::2], said[place].text)
        )
        place = next(fitting, None)
        yield "messages whole", place is not None, one_line(f"{message.speaker}: {message.text}", 200)
        if place is not None:
            position = place + 1
            if len(pieces) == 3 and pieces[1]:
                yield _characters(pieces[0], int(pieces[1]), pieces[2], said[place].text)


def _is_cut_from(pieces: Sequence[str], whole: str) -> bool:
    if len(pieces) == 1:
        return pieces[0] == whole
    position = 0
    for piece in pieces:
        if (found := whole.find(piece.strip(), position)) < 0:
            return False
        position = found + len(piece.strip())
    return whole.startswith(pieces[0].strip()) and whole.endswith(pieces[-1].strip())


def _characters(head: str, told: int, tail: str, whole: str) -> _Result:
    missing = len(whole) - len(head) - len(tail)
    return "omissions counted", told == missing, f"{told} characters are said to be left out, and {missing} are"


def _older_entries(entries: Sequence[SessionEntry], checkpoint: ParsedHandoff, edits_kept: int) -> int:
    """How many entries the checkpoint lacks. Its text lists each edited file once, so the edits are given."""
    wanted = sum(entry.kind in (*_DIALOGUE, EntryKind.COMMAND, EntryKind.EDIT) for entry in entries)
    return wanted - len(checkpoint.messages) - len(checkpoint.commands) - edits_kept


def _omissions(seeded: SeededSession, delta: ParsedHandoff, checkpoint: ParsedHandoff, older: int) -> Iterator[_Result]:
    """What the checkpoint lacks counts as older entries, and must not count again as messages or commands."""
    decisions = [note.text for note in seeded.notes if note.section == "decisions"]
    yield _count(delta, "conversation", "older entr", older)
    yield _count(delta, "conversation", "message", len(checkpoint.messages) - len(delta.messages))
    yield _count(delta, "work", "command", len(dict(checkpoint.commands)) - len(delta.commands))
    yield _count(delta, "decisions", "decision", sum(not delta.holds("decisions", text) for text in decisions))


def _count(reading: ParsedHandoff, section: str, noun: str, missing: int) -> _Result:
    told = reading.left_out(section, noun)
    return "omissions counted", told == ([missing] if missing else []), f"{noun}…: {missing} left out, told as {told}"
