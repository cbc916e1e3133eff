"""Formats one agent's output for another's prompt, labelled as data and limited in length."""

from collections.abc import Sequence

from bridge.jobs.results.findings import Finding, place_of
from bridge.system.text import BAR, clip, continued, encodable, fenced, listed, one_line

SECTION_CHARACTERS = 8000  # six sections of four-byte characters still fit beside the largest task


def section(title: str, text: str | None, limit: int = SECTION_CHARACTERS) -> str:
    """A Markdown section with the text fenced as data, or an empty string if there is no text."""
    return f"## {title}\n{fenced('data', clip(encodable(text), limit))}" if text else ""


def findings_text(findings: Sequence[Finding]) -> str:
    """Each finding has an equal share of the room, so that a long one cannot push out the rest."""
    share = max(200, SECTION_CHARACTERS // max(1, len(findings)) - 50)
    return "\n\n".join(
        clip(encodable(_finding_text(n, finding, share)), share) for n, finding in enumerate(findings, 1)
    )


def headline(finding: Finding) -> str:
    place = place_of(finding.path, finding.line)
    return f"[{finding.severity}] {finding.title}" + (f" ({place})" if place else "")


def uncounted(findings: Sequence[Finding], threshold: str) -> str:
    """A sentence on the findings that would count but for --only-proven; empty if there are none."""
    unproven = [one for one in findings if not one.reaches(threshold) and one._replace(proof=None).reaches(threshold)]
    points = listed([one_line(headline(finding), 150) for finding in unproven], 3)
    return f" Reported, but not proven and so not counted: {points}." if unproven else ""


def unplaced(findings: Sequence[Finding], threshold: str) -> str:
    """A sentence on the findings that would count if their code had been found; empty if there are none."""
    lost = [one for one in findings if not one.reaches(threshold) and one._replace(grounded=True).reaches(threshold)]
    points = listed([one_line(headline(finding), 150) for finding in lost], 3)
    return f" Reported, but not found in the code and so not counted: {points}." if lost else ""


def _finding_text(number: int, finding: Finding, room: int) -> str:
    quote = f"\n> {finding.quote.strip()}" if finding.quote else ""
    body = finding.body
    if finding.proof:  # the bar keeps the reviewer's words from posing as bridge's account
        body = f"{BAR}{continued(clip(body, room // 3))}\n{finding.proof.account(room // 2)}"
    return continued(f"{number}. {headline(finding)}{quote}\n{body}", "   ")
