"""Writes remembered findings out for a model, as data."""

import json
from collections.abc import Sequence

from bridge.jobs.findings.ledger import Remembered
from bridge.jobs.results.findings import place_of
from bridge.system.text import clip, encodable, fenced, one_line
from bridge.workspace.review.listing import CONTEXT_LINES, split_lines

BODY_CHARACTERS = 1200
_LINE_CHARACTERS = 200


def as_data(entries: Sequence[Remembered], limit: int = BODY_CHARACTERS) -> str:
    """As JSON, one on a line, so that no text can pose as another finding or as a dismissal."""
    return fenced("data", encodable("\n".join(json.dumps(_told(each, limit), ensure_ascii=False) for each in entries)))


def excerpt(path: str, text: str, line: int) -> str:
    """The lines around one, numbered as in a review's material."""
    first = max(1, line - CONTEXT_LINES)
    lines = enumerate(split_lines(text)[first - 1 : line + CONTEXT_LINES], first)
    heading = f"### {one_line(path, 1000)} (as it is now)"
    return encodable("\n".join([heading, *(f"{number}  {code[:_LINE_CHARACTERS]}" for number, code in lines)]))


def _told(entry: Remembered, limit: int) -> dict[str, str]:
    finding = entry.finding
    told = {
        "id": entry.id,
        "severity": str(finding.severity),
        "place": one_line(place_of(finding.path, finding.line), 1000) + " (a deleted line)" * finding.deleted,
        "quote": clip(finding.quote or "", _LINE_CHARACTERS * 2),
        "title": one_line(finding.title, _LINE_CHARACTERS),
        "body": clip(finding.body, limit),
        "also": clip(" ".join(f"{title}. {body}" for title, body in entry.other_wordings), limit),
        "reason": entry.dismissed,
    }
    return {name: text for name, text in told.items() if text}
