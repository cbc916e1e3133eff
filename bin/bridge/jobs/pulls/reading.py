"""Gives a pull request's reviewers a copy of its files to read, where proofs have not given them one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from bridge.agents.registry import PEERS
from bridge.jobs.changes.observation import job_snapshots
from bridge.jobs.proofs.reviewers import add_git_folder, reader_in
from bridge.jobs.pulls.guard import guarded
from bridge.jobs.run.assignment import Assignment
from bridge.jobs.run.restrictions import review_denial
from bridge.system.folders import COPIES, private_folder
from bridge.workspace.checks.scratch import scratch_copy
from bridge.workspace.checks.stage import Stage
from bridge.workspace.committed import Committed
from bridge.workspace.proofs.version import reviewed_version
from bridge.workspace.review.material import Material


@contextmanager
def among_its_files(reviewers: Sequence[Assignment], material: Material) -> Iterator[Sequence[Assignment]]:
    """They cannot write, so all parts share one copy."""
    if not reviewers or reviewers[0].turn.proves:
        yield reviewers
        return
    assignment = reviewers[0]
    job, workspace, turn = assignment.job, assignment.workspace, assignment.turn
    committed = Committed(*job_snapshots(job, workspace))
    version = reviewed_version(committed, material, review_denial(turn))
    reviewer, tree = guarded(assignment, committed.objects, version.tree)
    stage, home = Stage(workspace, turn.checkout, workspace.root), private_folder("jobs", job.id, COPIES)
    with scratch_copy(stage, committed.objects, tree, {}, home, can_overlay=False) as copy:
        add_git_folder(reviewer, committed.objects, copy.files)
        reader = reader_in(reviewer, copy)
        confinement = PEERS[job.peer].peer.confinement(reader)
        for warning in set(confinement.warnings) - set(turn.confinement.warnings):
            assignment.journal.warn(warning)
        yield [reviewer._replace(turn=reader._replace(confinement=confinement))] * len(reviewers)
