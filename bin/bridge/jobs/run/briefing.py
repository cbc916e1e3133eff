"""Puts the board's open posts and decisions into a job's prompt, and warns about claimed files."""

import json
import re
from collections.abc import Sequence

from bridge.store.team.board import PERSON, Claim, Post, PostKind, inbox_of, live_claims, open_posts
from bridge.system.rules import prompt
from bridge.system.text import fenced, listed, one_line

ITEM_CHARACTERS = 400
SECTION_CHARACTERS = 1500

Item = dict[str, object]


def briefing(project: str, peer: str) -> str:
    """Empty when nothing on the board concerns the peer."""
    claims = [claim for claim in live_claims(project) if claim.owner != peer]
    sections = {
        "Decisions": [_item(post) for post in open_posts(project, PostKind.DECISION)],
        "Open messages": [_item(post) for post in inbox_of(project, peer) if post.kind is PostKind.MESSAGE],
        "Open questions": [_item(post) for post in open_posts(project, PostKind.QUESTION)],
        "Files that others have claimed": [_claim_item(claim) for claim in claims],
    }
    lines = [line for title, items in sections.items() if items for line in (f"{title}:", *_newest_that_fit(items))]
    return prompt("board", items=fenced("board", "\n".join(lines))) if lines else ""


def claim_warnings(project: str, host: str, peer: str, task: str, touched: Sequence[str]) -> list[str]:
    """One for each claim on something that the job changed or, failing that, that its task names."""
    caller, warnings = PERSON if host == "terminal" else host, []
    for claim in live_claims(project):
        if claim.owner == peer:
            continue
        note = f" ({one_line(claim.note, 100)})" if claim.note else ""
        whose = f"which {'you have' if claim.owner == caller else f'{claim.owner} has'} claimed on the board{note}"
        if changed := [path for path in touched if claim.covers(path)]:
            warnings.append(f"The job changed {listed(changed, 5)}, {whose}.")
        elif _names(task.replace(f"{project}/", ""), claim.path):
            warnings.append(f"The task names {claim.path}, {whose}.")
    return warnings


def _names(task: str, path: str) -> bool:
    """The path, something under it, or a file's own name, as a whole word."""
    name = path.rpartition("/")[2]
    spellings = "|".join(map(re.escape, {path, name} if "." in name else {path}))
    return bool(re.search(rf"(?<![\w./-])(?:\./)?(?:{spellings})(?![\w-]|\.\w)", task, re.ASCII))


def _item(post: Post) -> Item:
    return {"id": post.id, "from": post.author, "to": post.recipient, "text": one_line(post.text, ITEM_CHARACTERS)}


def _claim_item(claim: Claim) -> Item:
    return {"path": one_line(claim.path, ITEM_CHARACTERS), "by": claim.owner, "note": one_line(claim.note, 100)}


def _newest_that_fit(items: Sequence[Item]) -> list[str]:
    """As JSON, one on a line, so that no text can pose as another item or author."""
    lines: list[str] = []
    for item in reversed(items):
        line = json.dumps(item, ensure_ascii=False)
        if sum(map(len, lines)) + len(line) <= SECTION_CHARACTERS:
            lines.insert(0, line)
    return lines if len(lines) == len(items) else [f"({len(items) - len(lines)} more are left out)", *lines]
