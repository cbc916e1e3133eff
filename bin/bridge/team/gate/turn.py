"""The turn gate: a turn that ends with unreviewed changes is reviewed by the other agent, and may be sent back."""

import hashlib
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from bridge.agents.registry import facts
from bridge.jobs.intake.effort import default_effort, default_seconds
from bridge.jobs.intake.order import default_peer, load_order
from bridge.jobs.intake.request import Request
from bridge.jobs.intake.submit import submit
from bridge.jobs.results.envelope import findings_of
from bridge.jobs.tracking import cancel, current, envelope_of, wait_for
from bridge.store.jobs import Job, State, job_with_key, jobs_starting_with, live_jobs
from bridge.store.records import CoverageJson, Envelope, PathAndReason
from bridge.store.team import gates as store
from bridge.store.team.gates import TURN, Gate, Mark
from bridge.system.errors import BridgeError, explain
from bridge.system.rules import prompt
from bridge.system.settings import DEFAULT, Settings
from bridge.system.text import listed, one_line, plural, visible
from bridge.system.words import Status, Verb
from bridge.team.feedback import findings_text, headline, section, uncounted, unplaced
from bridge.team.gate.commits import empty_tree
from bridge.team.gate.proofs import with_proofs_of
from bridge.workspace.committed import Present, scratch_committed
from bridge.workspace.disk.manifest import folders_above
from bridge.workspace.git import Git
from bridge.workspace.review.omissions import EXCUSED, SECRET
from bridge.workspace.root import find_workspace
from bridge.workspace.settings import load_settings

HOOK_SECONDS = 900  # what both hosts are told to allow the hook
WAIT_SECONDS = HOOK_SECONDS - 60
LONGEST_DEFAULT_BUDGET = 600  # its cutoff leaves two minutes of the wait for a second attempt
REFLOG_ENTRIES = 200


class TurnEnd(NamedTuple):
    host: str
    folder: Path
    session: str
    was_continued: bool  # by a hook, ours or another
    last_words: str


class Ruling(NamedTuple):
    text: str
    sends_back: bool = False  # otherwise the text is for the user


def judge(turn: TurnEnd) -> Ruling | None:
    workspace = find_workspace(turn.folder)
    project = str(workspace.root)
    gate = store.get_gate(project, TURN)
    if gate is None:
        return None
    returns = store.take_returns(project, turn.session) * turn.was_continued
    if any(job.checkout == project and not current(job).is_over for job in live_jobs()):
        return _notice("nothing was reviewed, because a job is still writing here.")
    git, mark = workspace.require_git("The turn gate"), store.get_mark(project)
    head = git.commit("HEAD") or empty_tree(git)
    with scratch_committed(workspace) as committed:
        tree = _fingerprint(committed.take())
        if tree == mark.tree:
            store.save_mark(mark._replace(base=head) if mark.settled else mark)
            still_open = f"no file changed, so the findings of job {mark.job_id} are still open."
            return _notice(still_open) if returns and _has_open_findings(gate, mark) else None
        base = _own_work_begins(git, mark.base, head)
        is_unchanged = tree == committed.tree_of(base)
    if is_unchanged:
        store.save_mark(Mark(project, head, tree, mark.job_id, settled=True))
        return None
    try:
        envelope = _review(turn, gate, mark._replace(base=base, tree=tree), workspace.branch, returns)
    except (BridgeError, OSError) as error:
        store.save_mark(Mark(project, base, tree, mark.job_id))
        return _notice(f"this turn was not reviewed. {explain(error)}")
    ruling = _ruling(gate, envelope, returns)
    settled = envelope["status"] == Status.COMPLETE and not ruling.sends_back
    moves_on = settled or (not ruling.sends_back and _gaps_are_uncommitted(git, base, head, envelope))
    store.save_mark(Mark(project, head if moves_on else base, tree, envelope["job_id"], settled))
    if ruling.sends_back:
        store.save_returns(project, turn.session, returns + 1)
    return ruling


def _fingerprint(present: Present) -> str:
    """The tree, unless there is more than it shows."""
    return hashlib.sha256(ascii(present).encode()).hexdigest() if present.unseen else present.tree


def _gaps_are_uncommitted(git: Git, base: str, head: str, envelope: Envelope) -> bool:
    """Then the next review meets them again anyway, and need not show these commits a second time."""
    omitted = _coverage(envelope)["omitted"] if envelope["status"] == Status.PARTIAL else []
    gaps = [each["path"] for each in omitted if each["reason"] not in EXCUSED]
    committed = set(git.fields("diff-tree", "-r", "-z", "--name-only", "--ignore-submodules=none", base, head))
    return bool(gaps) and all(committed.isdisjoint((path, *folders_above(path))) for path in gaps)


def _own_work_begins(git: Git, last_base: str, head: str) -> str:
    """Commits made here since the last look are part of the work. What a pull or a checkout brought is not."""
    reflog = git.optional("reflog", f"--max-count={REFLOG_ENTRIES}", "--format=%H %gs", "HEAD", "--") or ""
    entries = [line.partition(" ")[::2] for line in reflog.splitlines()]
    for (commit, action), (before, _) in pairwise([*entries, (None, "")]):
        if commit == last_base or not (before == commit or action.startswith(("commit:", "commit (amend)"))):
            is_first = commit != last_base and action.startswith("commit (initial)")
            return empty_tree(git) if is_first else str(commit)
    return head


def _last_review(mark: Mark) -> Job | None:
    """Unless it has been pruned."""
    return next((job for job in jobs_starting_with(mark.job_id, None) if job.is_over), None) if mark.job_id else None


def _has_open_findings(gate: Gate, mark: Mark) -> bool:
    job = _last_review(mark)
    return job is None or any(finding.reaches(gate.threshold) for finding in findings_of(envelope_of(job)))


def _review_to_follow(mark: Mark, branch: str | None) -> str | None:
    """The last one, if it was of this same work."""
    job = _last_review(mark)
    target = load_order(job.id).target if job and job.branch == branch else None
    return mark.job_id if target and target.base == mark.base else None


def _review(turn: TurnEnd, gate: Gate, mark: Mark, branch: str | None, returns: int) -> Envelope:
    """A hook that was interrupted has left no mark, so the next one finds its job by this key."""
    key = f"turn-gate:{turn.host}:{mark.base}:{mark.tree}:{mark.job_id}"
    task = f"{prompt('gate-turn', threshold=gate.threshold)}\n\n{section('What the author says', turn.last_words)}"
    settings = load_settings(Path(gate.project))
    request = Request(
        Verb.REVIEW,
        task,
        turn.host,
        gate.project,
        peer=default_peer(turn.host, settings, Verb.REVIEW),
        timeout_seconds=_budget(settings),
        span=[mark.base],
        again=_review_to_follow(mark, branch),
        holds_reply=returns > 0,
        request_key=key,
        title="Turn gate",
        started_by="turn-gate",
    )
    waited = wait_for(job_with_key(gate.project, key) or submit(with_proofs_of(gate, request)), WAIT_SECONDS)
    job = cancel(waited)
    if not job.is_over:
        raise BridgeError(f"Job {job.id} does not end", f"See `bridgectl status {job.id}`.")
    if not waited.is_over and job.state is State.CANCELLED:
        cause = f"Job {job.id} was stopped after {WAIT_SECONDS} s, which is as long as a hook can wait"
        raise BridgeError(cause, "Run `bridgectl review`, which has no such limit, or lower review.effort.")
    return envelope_of(job)


def _budget(settings: Settings) -> float:
    seconds = default_seconds(Verb.REVIEW, default_effort(Verb.REVIEW, settings), settings)
    return min(seconds, LONGEST_DEFAULT_BUDGET) if settings.sources["review.timeout_seconds"] == DEFAULT else seconds


def _ruling(gate: Gate, envelope: Envelope, returns: int) -> Ruling:
    reviewer, job = facts(envelope["peer"]).title, f"`bridgectl result {envelope['job_id']}`"
    findings = [finding for finding in findings_of(envelope) if not finding.dismissed]
    grave = [finding for finding in findings if finding.reaches(gate.threshold)]
    if grave and returns < (gate.max_returns or 0):
        data = section("Findings", findings_text(grave))
        text = prompt("gate-return", reviewer=reviewer, count=returns + 1, most=gate.max_returns, findings=data)
        return Ruling(visible(text), sends_back=True)
    coverage = _coverage(envelope)
    gaps = _left_out(coverage["omitted"])
    if grave:
        points = listed([one_line(headline(finding), 150) for finding in grave], 3)
        count = plural(len(grave), "open finding")
        return _notice(f"the turn ends with {count} by {reviewer}: {points}.{gaps} See {job}.")
    if envelope["status"] == Status.PARTIAL:
        how_much = "only part" if coverage["reviewed"] else "none"
        return _notice(f"{reviewer} reviewed {how_much} of this turn's work.{gaps} See {job}.")
    if envelope["status"] != Status.COMPLETE:
        why = f"{envelope['fault'] or envelope['status']}: {one_line(envelope['verdict'], 300)}"
        return _notice(f"this turn was not reviewed ({why}) {envelope['remedy'] or ''}".strip())
    if not coverage["reviewed"]:
        return _notice(f"no source file changed, so nothing was reviewed.{gaps} See {job}.")
    if unproven := uncounted(findings, gate.threshold):
        return _notice(f"bridge could prove nothing at or above {gate.threshold}.{unproven}{gaps} See {job}.")
    if lost := unplaced(findings, gate.threshold):
        return _notice(f"no finding at or above {gate.threshold} could be placed.{lost}{gaps} See {job}.")
    others = f", and {plural(len(findings), 'lesser point')}: see {job}" if findings else ""
    return _notice(f"{reviewer} found nothing at or above {gate.threshold}{others}.{gaps}")


def _coverage(envelope: Envelope) -> CoverageJson:
    return envelope["coverage"] or {"reviewed": [], "omitted": []}


def _left_out(omitted: Sequence[PathAndReason]) -> str:
    """A sentence on the source and the secrets that were not shown; empty if there are none."""
    told = [each for each in omitted if each["reason"] == SECRET or each["reason"] not in EXCUSED]
    names = [f"{one_line(each['path'], 100)} ({each['reason']})" for each in told]
    return f" Not shown: {listed(names, 3)}." if names else ""


def _notice(text: str) -> Ruling:
    return Ruling(visible(f"bridge's turn gate: {text}"))
