"""Writes the one review that GitHub is sent: its body, and its comments on lines."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypedDict
from urllib.parse import quote

from bridge.agents.registry import BOTH, PAIR, facts
from bridge.jobs.pulls.address import PullAddress
from bridge.jobs.pulls.markdown import block, code, phrase, prose
from bridge.jobs.pulls.marks import ReviewTag
from bridge.jobs.pulls.placing import Commits, Placed, offers_fix
from bridge.jobs.results.findings import place_of
from bridge.jobs.results.heading import review_heading
from bridge.store.records import Envelope
from bridge.system.text import plural
from bridge.system.words import Status

BODY_CHARACTERS = 65_536  # GitHub's limit, for a review's body and for each comment
MOST_COMMENTS = 50  # GitHub gives a request 10 s, and may fail one with very many
_MOST_NAMED = 20
# Escaping can treble a text, so these keep one finding, and the review's opening, well within the limit.
_TITLE, _TEXT, _CODE, _NOTE = 200, 6000, 3000, 400
_LAST_WORDS = 200


class _Comment(TypedDict):
    path: str
    line: int
    side: str
    body: str


class CommentJson(_Comment, total=False):
    start_line: int
    start_side: str


class ReviewJson(TypedDict):
    commit_id: str
    event: str
    body: str
    comments: list[CommentJson]


class Draft(NamedTuple):
    address: PullAddress
    envelope: Envelope
    reviewed: Commits
    present_head: str
    new: Sequence[Placed]
    repeated: Sequence[Placed]  # an earlier review of this account's has them

    def without_comments(self) -> "Draft":
        return self._replace(new=[Placed(each.finding, each.key) for each in self.new])

    def to_json(self) -> ReviewJson:
        inline = [each for each in self.new if each.spot][:MOST_COMMENTS]
        shown, sections, left_out = list(inline), list(self._opening()), 0
        for each in (each for each in self.new if each not in inline):
            text = f"---\n\n{self._link(each)}{_finding_text(each._replace(suggestion=None))}"
            if len(self._body([*shown, each], [*sections, text])) <= BODY_CHARACTERS - _LAST_WORDS:
                shown, sections = [*shown, each], [*sections, text]
            else:
                left_out += 1
        if left_out:
            sections.append(f"---\n\n**Not shown, for GitHub's limit on length: {plural(left_out, 'more finding')}.**")
        body, comments = self._body(shown, sections), list(map(_comment, inline))
        return {"commit_id": self.present_head, "event": "COMMENT", "body": body, "comments": comments}

    def _body(self, shown: Sequence[Placed], sections: Sequence[str]) -> str:
        is_complete = self.envelope["status"] == Status.COMPLETE
        mark = ReviewTag(self.envelope["job_id"], self.reviewed.head, is_complete, [each.key for each in shown])
        return "\n\n".join([mark.line, *sections])

    def _opening(self) -> Iterator[str]:
        envelope = self.envelope
        agents = " and ".join(facts(name).title for name in (PAIR if envelope["peer"] == BOTH else [envelope["peer"]]))
        yield f"### Review by {agents}, through bridge"
        if envelope["status"] != Status.COMPLETE:
            yield "**This review is partial.** What it does not mention may not have been looked at."
        if self.present_head != self.reviewed.head:
            moved = f"This is a review of {self.reviewed.head}, and it is now at {self.present_head}."
            yield f"**The pull request has changed since.** {moved}"
        yield prose(envelope["verdict"], _CODE)
        notes = [*review_heading(envelope), *(f"Left undone: {text}" for text in envelope["remaining"][:3])]
        yield "\n".join(f"- {phrase(note, _NOTE)}" for note in notes)
        if self.repeated:
            titles = [f"- {phrase(each.finding.title, _TITLE)}" for each in self.repeated[:_MOST_NAMED]]
            yield f"Found again, at places that an earlier review has commented on ({len(self.repeated)}):"
            yield "\n".join(titles)

    def _link(self, each: Placed) -> str:
        """To the reviewed version, which stays when the branch moves."""
        finding = each.finding
        if not (finding.grounded and finding.path):
            return ""
        commit = self.reviewed.base if finding.deleted else self.reviewed.head
        url = f"{self.address.repository_url}/blob/{commit}/{quote(os.fsencode(finding.path))}"
        name = code(place_of(finding.path, finding.line), _NOTE)
        return f"[{name}]({url}{f'#L{finding.line}' if finding.line else ''}){' (deleted)' * finding.deleted}\n"


def _comment(each: Placed) -> CommentJson:
    assert each.spot
    path, side, first, last = each.spot
    comment: CommentJson = {"path": path, "line": last, "side": side.value, "body": _finding_text(each)}
    if first != last:
        comment["start_line"], comment["start_side"] = first, side.value
    return comment


def _finding_text(each: Placed) -> str:
    finding = each.finding
    parts = [f"**{finding.severity.capitalize()}:** {phrase(finding.title, _TITLE)}", prose(finding.body, _TEXT)]
    return "\n\n".join(filter(None, [*parts, *_proof_text(each), *_fix_text(each)]))


def _proof_text(each: Placed) -> Iterator[str]:
    proof = each.finding.proof
    if proof is None or proof.script is None:
        return
    yield f"**Proof, run by bridge: {proof.state}.** {phrase(' '.join([proof.reason, *proof.doubts]), 2 * _NOTE)}"
    if proof.is_proven:
        yield "<details><summary>The script, and its output without the fix</summary>"
        yield block("sh", proof.script, _CODE)
        yield block("", proof.output_tail, _CODE)
        yield "</details>"


def _fix_text(each: Placed) -> Iterator[str]:
    proof = each.finding.proof
    if proof is None or not offers_fix(each.finding):
        return
    yield "The fix that was tested:" if proof.is_proven else "A fix, which was not tested:"
    yield each.suggestion.as_markdown() if each.suggestion else block("diff", proof.fix_as_text(), _CODE)
