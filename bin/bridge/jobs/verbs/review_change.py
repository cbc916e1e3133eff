"""Works out the two versions that a review compares, and gathers the difference."""

from collections.abc import Collection, Sequence
from functools import partial

from bridge.jobs.changes.record import load_change, versions_before
from bridge.system.errors import BridgeError
from bridge.system.words import TargetKind
from bridge.workspace.committed import Committed
from bridge.workspace.disk.reading import read_version, status_of
from bridge.workspace.disk.snapshots import Snapshots
from bridge.workspace.objects import UNREAD_FOLDER, Objects, Version
from bridge.workspace.packs import packing
from bridge.workspace.review.material import Denial, Material, gather_change, gather_documents
from bridge.workspace.review.newly_ignored import hidden_source
from bridge.workspace.review.omissions import NEWLY_IGNORED, UNREADABLE
from bridge.workspace.review.policy import POLICY_FILES, read_policy
from bridge.workspace.review.seen import Seen
from bridge.workspace.review.target import EVERYTHING, Selection, Target, staged_entries
from bridge.workspace.review.tool_folders import holds_own_source
from bridge.workspace.root import Workspace


def gather_named(
    workspace: Workspace, target: Target, max_parts: int, denial: Denial, unchanged: Collection[str] = ()
) -> Material:
    """Files or a plan. They have no base, so the guidelines are those of the last commit."""
    material = gather_documents(target, max_parts, denial, unchanged)
    if workspace.git_folder:
        material.policy = read_policy(workspace, workspace.git, "HEAD", denial)._replace(exclude=())
    return material


def gather_target(
    committed: Committed, target: Target, max_parts: int, denial: Denial, seen: Seen | None = None
) -> Material:
    """For uncommitted work, the index, a branch, a commit or a pull request."""
    committed.begin()
    objects = committed.objects
    base = target.base or objects.tree({})
    gather = partial(gather_change, committed, committed.tree_of(base), selection=target.selection, seen=seen)
    if target.kind == TargetKind.STAGED:
        entries = staged_entries(committed.git, target.base) if target.staged is None else target.staged
        if entries is None:
            raise BridgeError("The index has unresolved conflicts", "Resolve them, then review what is staged.")
        index = objects.tree({path: Version(mode, blob) if int(mode) else None for path, mode, blob in entries}, base)
        return gather(committed.tree_of(index), max_parts, denial)
    if target.pull and target.head:
        return gather(committed.tree_of(target.head), max_parts, denial, policy_tree=target.terms, runs_filters=False)
    if target.head:
        return gather(committed.tree_of(target.head), max_parts, denial)
    now = committed.take()
    return gather(now.tree, max_parts, denial, unseen=now.unseen, from_disk=True)


def gather_jobs(
    snapshots: Snapshots,
    job_ids: Sequence[str],
    max_parts: int,
    denial: Denial,
    selection: Selection = EVERYTHING,
    seen: Seen | None = None,
) -> Material:
    """What these jobs changed. Their files are read even if the jobs made git ignore them."""
    snapshots.begin()
    objects, root, manifest = snapshots.objects, snapshots.workspace.root, snapshots.record()
    before = versions_before(job_ids, objects)
    unseen = [path for path, reason in manifest.unobserved.items() if reason.hides_source]
    touched = [path for path in before if not path.startswith(tuple(unseen))]
    with packing(objects, manifest.object_names) as pack:
        found = ((path, status_of(root, path)) for path in touched)
        now = {path: read_version(root / path, status, pack) if status else None for path, status in found}
    unseen += [path for path in touched if any(each and each.is_unread for each in (before[path], now[path]))]
    after = objects.tree(now, onto=snapshots.tree_of(manifest))
    reasons = dict.fromkeys(unseen, UNREADABLE) | dict.fromkeys(_hidden_folders(snapshots, job_ids), NEWLY_IGNORED)
    base = objects.tree(before, onto=after)
    policy_tree = _before_by_products(objects, job_ids, base)
    return gather_change(
        snapshots,
        base,
        after,
        max_parts,
        denial,
        unseen=reasons,
        selection=selection,
        policy_tree=policy_tree,
        seen=seen,
    )


def _before_by_products(objects: Objects, job_ids: Sequence[str], base: str) -> str:
    """What only a check wrote is no part of a job's change, but the job may have written the check."""
    versions: dict[str, Version | None] = {}
    for change in filter(None, map(load_change, reversed(job_ids))):
        entries = [entry for entry in change.entries if entry.path in POLICY_FILES]
        change.objects.copy_to(objects, entries)
        versions |= {entry.path: entry.before for entry in entries}
    return objects.tree(versions, onto=base) if versions else base


def _hidden_folders(snapshots: Snapshots, job_ids: Sequence[str]) -> list[str]:
    """Those with source that these jobs made, and that a snapshot took for dependencies or a cache."""
    workspace = snapshots.workspace
    entries = [entry for change in filter(None, map(load_change, job_ids)) for entry in change.entries]
    made = sorted({f"{e.path}/" for e in entries if not e.before and e.after and e.after.mode == UNREAD_FOLDER})
    if made and workspace.git_folder and workspace.git.commit("HEAD"):
        return hidden_source(workspace.git, snapshots.objects, made)
    return [folder for folder in made if holds_own_source(workspace.root, folder)]
