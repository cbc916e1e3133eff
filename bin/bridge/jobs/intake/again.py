"""Completes the request of `review --again` from the review that it follows."""

from typing import Any

from bridge.jobs.intake.order import load_order
from bridge.jobs.intake.request import TARGETS, Request
from bridge.jobs.intake.review_target import with_kept_target
from bridge.jobs.tracking import envelope_of
from bridge.store.jobs import Job
from bridge.system.errors import BridgeError
from bridge.system.words import TargetKind, Verb
from bridge.workspace.review.target import Target
from bridge.workspace.root import Workspace

_TERMS = ("task", "effort", "prove", "only_proven", "check", "proofs_are_optional")
_REFLOG_ENTRIES = 200


def with_earlier_review(request: Request, earlier: Job, project: Workspace) -> Request:
    """Its reviewer, focus, proofs, target and filters hold, unless the request gives its own."""
    if earlier.verb != Verb.REVIEW:
        raise BridgeError(f"Job {earlier.id} is no review, but {earlier.verb}", "`bridgectl status` lists the jobs.")
    if not earlier.is_over:
        raise BridgeError(f"The review {earlier.id} is not over", f"Run `bridgectl wait {earlier.id}` first.")
    order = load_order(earlier.id)
    kept: dict[str, Any] = {"peer": earlier.peer, "run_id": earlier.run_id}
    if not (request.span or request.changes_of):  # a loop or a gate states all of its terms
        if any("finding_id" not in finding for finding in envelope_of(earlier)["findings"]):
            cause = f"The review {earlier.id} is from a release that did not remember findings"
            raise BridgeError(cause, "Leave out --again. The new review can then be followed.")
        kept |= {name: getattr(order.request, name) for name in _TERMS}
        kept |= {"model": order.request.model} if request.peer in (None, earlier.peer) else {}
        kept |= {} if request.check else {"check_folder": order.check_folder}
    target = order.target or Target(TargetKind.UNCOMMITTED)
    if target.untrusted and any(getattr(request, name) for name in TARGETS if name != "pr"):
        cause = "That review was of a pull request, whose findings do not carry over to your own work"
        raise BridgeError(cause, "Leave out the target, or leave out --again.")
    if not any(getattr(request, name) for name in TARGETS):
        kept |= _up_to_the_present(order.request, target, project)
    kept = {name: value for name, value in kept.items() if value and not getattr(request, name)}
    request = with_kept_target(request._replace(again=earlier.id, **kept), order.request, target, project)
    return request._replace(kept=sorted({*request.kept, *kept}))


def _up_to_the_present(earlier: Request, target: Target, project: Workspace) -> dict[str, list[str]]:
    """A fix is not among the commits that were reviewed, so their review goes on to the present files."""
    if project.git_folder is None or target.documents or target.kind == TargetKind.JOBS or target.untrusted:
        return {}
    git = project.git
    if target.head and (earlier.commit or earlier.range or earlier.span):
        if not _was_checked_out(target.head, project):
            cause = f"That review was of {target.head[:12]}, which is not part of this branch"
            raise BridgeError(cause, "Name the new version too, with --commit REV or --range A..B.")
    elif target.kind == TargetKind.STAGED:
        if target.base == git.commit("HEAD"):
            return {}
    elif target.base:
        return {}
    return {"span": [target.base or git.text("hash-object", "-t", "tree", "--stdin")]}


def _was_checked_out(commit: str, project: Workspace) -> bool:
    """It may have been amended or rebased since."""
    git, branch = project.git, f"refs/heads/{project.branch}" if project.branch else "HEAD"
    tips = git.optional("rev-list", "--walk-reflogs", f"--max-count={_REFLOG_ENTRIES}", branch, "--") or ""
    return commit in tips.split() or git.optional("merge-base", commit, "HEAD") == commit
