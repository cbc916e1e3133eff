"""The text of a ship's pull request: what bridge observed, and none of what the implementer says of its work."""

from collections.abc import Iterator, Sequence

from bridge.jobs.pulls.markdown import code, phrase, prose
from bridge.jobs.results.envelope import findings_of
from bridge.store.records import Envelope
from bridge.store.team.loops import Loop
from bridge.store.team.ships import Progress
from bridge.system.text import plural
from bridge.team.feedback import headline
from bridge.team.loop.history import History
from bridge.team.loop.terms import terms_of
from bridge.team.ship.commit import authors_of
from bridge.workspace.git import Git

MOST_ITEMS = 30  # with the limits on each text, this keeps the whole within GitHub's 65,536 characters


def evidence_text(ship: Loop, git: Git, history: History, progress: Progress, reviews: Sequence[Envelope]) -> str:
    terms, commit = terms_of(ship), str(progress.commit)
    rounds = plural(history.rounds[-1].number, "round")
    checks = [f"{code(each['command'], 120)}: {each['state']}" for each in history.writes[-1].envelope["checks"]]
    findings = {
        finding.title: phrase(headline(finding), 150) + " (dismissed by the user)" * bool(finding.dismissed)
        for review in (history.steps[-1].envelope, *reviews)
        for finding in findings_of(review)
    }
    risks = [f"{risk['rule']}: {phrase(risk['detail'], 300)}" for risk in progress.risks]
    sections = {
        "Task": prose("\n\n".join([terms.task, *(note.text for note in terms.notes if note.text)]), 4000),
        "Change": f"Commit {commit}, written by {' and '.join(sorted(authors_of(history)))} in {rounds}.\n\n"
        + _items(list(_files(git, commit))),
        "Checks that bridge ran": _items(checks) or "None.",
        "Signed reviews of this commit": _items(list(map(_review, reviews))),
        "Findings that did not hold it back": _items(list(findings.values())),
        "Risk": f"High. The user gave the go-ahead for this commit.\n\n{_items(risks)}"
        if risks
        else "Judged as ordinary work, and no rule on the change raised that.",
    }
    parts = (f"## {title}\n\n{text}" for title, text in sections.items() if text)
    return "\n\n".join([*parts, "Opened by `bridgectl ship`. Models wrote and reviewed this change."])


def _files(git: Git, commit: str) -> Iterator[str]:
    for row in git.fields("diff-tree", "-r", "-z", "--numstat", "--no-renames", "--no-commit-id", commit):
        added, removed, path = row.split("\t", 2)
        yield f"{code(path, 120)}: " + ("binary" if added == "-" else f"{added} added, {removed} removed")


def _review(review: Envelope) -> str:
    coverage = review["coverage"] or {"reviewed": [], "omitted": []}
    model = f" ({code(review['model_used'], 60)})" if review["model_used"] else ""
    shown = f"was shown {plural(len(coverage['reviewed']), 'file')}, with {len(coverage['omitted'])} left out"
    return f"{review['peer']}{model} {shown}, and passed it."


def _items(lines: Sequence[str]) -> str:
    more = [f"and {len(lines) - MOST_ITEMS} more"] if len(lines) > MOST_ITEMS else []
    return "\n".join(f"- {line}" for line in (*lines[:MOST_ITEMS], *more))
