"""A review with `--prove`: its reviewers work in scratch copies, and then each finding's proof is run."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack

from bridge.agents.faults import Failure, Fault
from bridge.jobs.changes.observation import job_snapshots
from bridge.jobs.proofs.bench import Bench
from bridge.jobs.proofs.reviewers import in_copies
from bridge.jobs.proofs.terms import sandbox_for
from bridge.jobs.results.envelope import Outcome
from bridge.jobs.results.findings import SEVERITIES, Finding
from bridge.jobs.run.assignment import Assignment
from bridge.system.errors import BridgeError, explain
from bridge.system.text import encodable, listed, one_line, plural
from bridge.workspace.checks.preflight import refuse_malformed
from bridge.workspace.checks.sandbox import NoChecks
from bridge.workspace.committed import Committed
from bridge.workspace.proofs.judging import judged, undecided
from bridge.workspace.proofs.result import Proof
from bridge.workspace.review.material import Material

MOST_PROOFS = 20

Review = Callable[[Sequence[Assignment]], Outcome]  # has each part reviewed under its own assignment


def with_proofs(assignment: Assignment, material: Material, review: Review) -> Outcome:
    count = len(material.parts)
    with ExitStack() as copies:
        sandbox = sandbox_for(assignment.order)
        if isinstance(sandbox, NoChecks):
            return _without_proofs(assignment, sandbox, lambda: review([assignment] * count))
        try:
            committed = Committed(*job_snapshots(assignment.job, assignment.workspace))
            bench = Bench(assignment, sandbox, committed, material)
            reviewers = copies.enter_context(in_copies(assignment, bench, count))
        except (BridgeError, OSError) as problem:
            error = explain(problem)
            missing = NoChecks(f"no copy of the reviewed version could be made ({error.cause})", error.remedy)
            return _without_proofs(assignment, missing, lambda: review([assignment] * count))
        outcome = review(reviewers)
    findings = _Prover(assignment, bench, [str(reviewer.turn.root) for reviewer in reviewers]).prove(outcome.findings)
    if not sandbox.is_confined and any(finding.proof and finding.proof.script for finding in findings):
        outcome = outcome.warned(f"The reviewer's scripts ran with no sandbox: {sandbox.why_open}.")
    outcome = outcome.with_findings(findings).warned(*_warnings(findings, assignment.order.only_proven))
    return outcome._replace(cancelled=outcome.cancelled or assignment.journal.is_cancelled())


def _without_proofs(assignment: Assignment, missing: NoChecks, review: Callable[[], Outcome]) -> Outcome:
    """Proofs that a setting or a gate asks for must not cost the review itself."""
    request = assignment.order.request
    if (request.prove or request.only_proven) and not request.proofs_are_optional:
        reason = f"Proofs cannot run, so the peer was not started: {missing.reason}."
        return Outcome(failure=Failure(Fault.CHECKS_UNAVAILABLE, reason, missing.remedy))
    assignment.journal.warn(f"Proofs cannot run, so every finding counts unproven: {missing.reason}. {missing.remedy}")
    return review()


class _Prover:
    def __init__(self, assignment: Assignment, bench: Bench, copies: Sequence[str]) -> None:
        self._order, self._journal, self._bench = assignment.order, assignment.journal, bench
        self._copy = re.compile("|".join(map(re.escape, copies)))
        self._known: dict[object, Proof] = {}

    def prove(self, findings: Sequence[Finding]) -> list[Finding]:
        """Gravest first, since the time may not last for all."""
        gravest_first = sorted(findings, key=lambda finding: SEVERITIES.index(finding.severity))
        return [finding._replace(proof=self._proof_of(finding)) for finding in gravest_first]

    def _proof_of(self, finding: Finding) -> Proof:
        claim = finding.proof or Proof()
        claim = claim._replace(fix=[self._bench.placed(edit, finding.path) for edit in claim.fix])
        key = (claim.script, finding.path, *claim.fix)
        if key not in self._known:
            self._known[key] = self._tried(claim, finding)
        proof = self._known[key]
        return proof._replace(counts=proof.is_proven or proof.inconclusive or not self._order.only_proven)

    def _tried(self, claim: Proof, finding: Finding) -> Proof:
        if claim.script is None:
            return judged(claim, self._bench)
        if sum(proof.script is not None for proof in self._known.values()) >= MOST_PROOFS:
            return undecided(claim, f"It was not run: one review has at most {MOST_PROOFS} proofs.")
        script = encodable(claim.script).replace("\r\n", "\n")
        if self._copy.search(script):  # the reviewer's copy is gone, and a fresh one is mounted over the checkout
            if not self._bench.copier.runner.sandbox.bubblewrap:
                return undecided(claim, "It was not run: it names the reviewer's own copy, which is gone.")
            script = self._copy.sub(lambda _: str(self._order.project.root), script)
        try:
            refuse_malformed([script], "The script")
        except BridgeError as error:
            return undecided(claim, f"{error.cause}.")
        self._journal.note("step", f"proving: {one_line(finding.title, 100)}")
        self._journal.note("detail", script)
        return judged(claim._replace(script=script), self._bench, finding.path)


def _warnings(findings: Sequence[Finding], only_proven: bool) -> Iterator[str]:
    proofs = [(one_line(finding.title, 80), finding.proof) for finding in findings if finding.proof]
    if titles := [title for title, proof in proofs if proof.inconclusive]:
        still = " Such a finding counts, although only proven ones were asked for." if only_proven else ""
        yield f"bridge could not decide the proof of {plural(len(titles), 'finding')}: {listed(titles, 3)}.{still}"
