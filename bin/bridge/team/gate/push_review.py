"""Has outgoing commits reviewed by an agent that did not write them, and records how it went."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from bridge.agents.registry import PEERS, other_than
from bridge.jobs.intake.order import default_peer
from bridge.jobs.intake.request import Request
from bridge.jobs.intake.submit import submit
from bridge.jobs.results.envelope import findings_of
from bridge.jobs.tracking import envelope_of
from bridge.store.jobs import Job, job_with_key
from bridge.store.records import Envelope, UnreadableRecord
from bridge.system.errors import BridgeError
from bridge.system.rules import prompt
from bridge.system.text import plural
from bridge.system.words import Status, Verb
from bridge.team.feedback import section
from bridge.team.gate.commits import Commit
from bridge.team.gate.proofs import with_proofs_of
from bridge.team.gate.push import Push, record_on
from bridge.team.gate.records import FAILED, PASSED, keep, uncovered
from bridge.team.gate.signatures import key_of
from bridge.workspace.settings import load_settings

PENDING, INCONCLUSIVE = "pending", "inconclusive"


class Reviewed(NamedTuple):
    outcome: str
    jobs: Sequence[Job]
    unreviewed: Sequence[Commit]


def review_push(push: Push, asked: Request, author: str | None, wait: Callable[[Job], Job]) -> Reviewed:
    """`asked` has the caller's host and choice of peer, model and effort. `author` wrote the unmarked commits."""
    presumed = frozenset({author or asked.host} & PEERS.keys())
    commits = {commit.id: commit._replace(authors=commit.authors or presumed) for commit in push.commits}
    push = push._replace(commits=list(commits.values()), unreviewed=[commits[each.id] for each in push.unreviewed])
    jobs: list[Job] = []
    outcome = PASSED
    for reviewer in _reviewers(push, asked):
        key_of(reviewer)  # a review that cannot be signed must not be paid for
        its_own = asked if asked.peer in (None, reviewer) else asked._replace(model=None, effort=None)
        jobs.append(job := wait(_job(push, its_own._replace(peer=reviewer))))
        outcome = _outcome(envelope_of(job), push.gate.threshold) if job.is_over else PENDING
        if outcome in (PASSED, FAILED):
            record = record_on(push, outcome, reviewer, job.created_at)
            keep(push.gate.project, record._replace(threshold=push.gate.threshold, job_id=job.id))
        if outcome != PASSED:
            break
    return Reviewed(outcome, jobs, uncovered(push.gate, push.commits))


def _reviewers(push: Push, asked: Request) -> list[str]:
    """Several, when different agents have written the commits, or one commit together."""
    if not push.unreviewed:
        return []
    if any(commit.authors == {asked.peer} for commit in push.unreviewed):
        raise BridgeError(f"{asked.peer} cannot review commits that it wrote", "Leave out --reviewer.")
    authors = {author for commit in push.unreviewed for author in commit.authors}
    if asked.peer:
        return [asked.peer, other_than(asked.peer)] if asked.peer in authors else [asked.peer]
    needed = sorted({other_than(author) for author in authors})
    return needed or [default_peer(asked.host, load_settings(push.workspace.root), Verb.REVIEW)]


def _job(push: Push, asked: Request) -> Job:
    """Takes up the review of a call that stopped waiting, and asks again only when one has reached no verdict."""
    (base, commits), root, attempt = push.span(), str(push.workspace.root), 1
    key = f"push-gate:{asked.peer}:{asked.model}:{asked.effort}:{base[:16]}:{push.tip[:16]}"
    key += f":{push.gate.proofs}" if push.gate.proofs else ""
    while earlier := job_with_key(root, f"{key}:{attempt}"):
        with suppress(UnreadableRecord):
            if not earlier.is_over or _outcome(envelope_of(earlier), push.gate.threshold) != INCONCLUSIVE:
                return earlier
        attempt += 1
    subjects = section("The commits' subjects", "\n".join(commit.subject for commit in commits))
    return submit(
        with_proofs_of(push.gate, asked)._replace(
            task=f"{prompt('gate-push', threshold=push.gate.threshold)}\n\n{subjects}",
            workspace=root,
            span=[base, push.tip],
            request_key=f"{key}:{attempt}",
            started_by=asked.started_by or "push-gate",
            title=f"Push gate: {plural(len(commits), 'commit')} up to {push.tip[:12]}",
        )
    )


def _outcome(envelope: Envelope, threshold: str) -> str:
    if any(finding.reaches(threshold) for finding in findings_of(envelope)):
        return FAILED
    return PASSED if envelope["status"] == Status.COMPLETE else INCONCLUSIVE
