"""The verb review: the whole change goes into the prompt, and every path and finding is accounted for."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from string import Template

from bridge.jobs.answer import Answer
from bridge.jobs.assignment import Assignment
from bridge.jobs.changes import versions_before
from bridge.jobs.combination import combined
from bridge.jobs.envelope import Outcome
from bridge.jobs.grounding import Reader, ground, read_from_disk
from bridge.jobs.observation import job_snapshots
from bridge.jobs.prompt import build_prompt
from bridge.jobs.restrictions import review_denial
from bridge.store.jobs import put_document
from bridge.system.errors import BridgeError
from bridge.system.rules import rule
from bridge.system.text import encodable, fenced, listed, plural
from bridge.workspace.committed import Committed
from bridge.workspace.material import NOT_SOURCE, Material, Trees, gather_change, gather_documents
from bridge.workspace.snapshots import Snapshots
from bridge.workspace.target import Target


def review(assignment: Assignment) -> Outcome:
    order, workspace = assignment.order, assignment.workspace
    target, max_parts = order.target or Target("uncommitted"), order.settings["review_parts"]
    on_disk = job_snapshots(assignment.job, workspace)
    snapshots: Trees = on_disk if target.kind == "jobs" else Committed(*on_disk)
    if target.documents:
        material = gather_documents(target, max_parts, review_denial(assignment.turn))
    else:
        material = gather_change(
            snapshots, *_trees(assignment, snapshots, target), max_parts, review_denial(assignment.turn)
        )
    shown = {path: listing for part in material.parts for path, listing in part.listings.items()}
    put_document(assignment.job.id, "listings", shown)
    outcomes = _ask(assignment, target, material)
    nothing = Outcome(
        Answer("complete", "Nothing to review." if not material.omitted else "Nothing to review but the omitted files.")
    )
    outcome = combined({f"Part {n}": outcome for n, outcome in enumerate(outcomes, 1)}) if outcomes else nothing
    findings = ground(outcome.findings, workspace, *_readers(assignment, snapshots, target, material))
    resolved = {"kind": target.kind, "base": target.base, "head": target.head, "tree": material.tree}
    return _with_coverage(outcome.with_findings(findings)._replace(target=resolved), material, outcomes)


def _trees(assignment: Assignment, snapshots: Trees, target: Target) -> tuple[str, str]:
    snapshots.begin()
    objects = snapshots.objects
    if isinstance(snapshots, Snapshots):
        now = snapshots.take()
        return objects.tree(versions_before(assignment.order.request.changes_of, objects), onto=now), now
    base = target.base or objects.tree({})
    if target.kind == "staged":
        after = snapshots.git.optional("write-tree")
        if after is None:
            raise BridgeError("The index has unresolved conflicts", "Resolve them, then review what is staged.")
        return base, after
    if target.head:
        return base, objects.git.text("rev-parse", f"{target.head}^{{tree}}")
    return snapshots.tree_of(base), snapshots.take().tree


def _ask(assignment: Assignment, target: Target, material: Material) -> list[Outcome]:
    count = len(material.parts)
    subject = Template(rule("phrases")["target"][target.kind]).substitute(base=target.base, head=target.head)
    if material.omitted:
        subject += encodable(f" Also changed, but not shown: {listed(sorted(material.omitted), 30)}.")

    def ask(index: int) -> Outcome:
        share = f" This is part {index + 1} of {count}; others review the rest." if count > 1 else ""
        listings = fenced("", "\n\n".join(material.parts[index].listings.values()))
        session = assignment.side_session(f"part-{index}") if index else assignment.session()
        return session.ask(
            build_prompt(assignment.order, assignment.briefing, f"# Material\n{subject}{share}\n{listings}")
        )

    if count > 1:
        assignment.journal.note("step", f"reviewing in {count} parts")
    with ThreadPoolExecutor(max(1, count)) as pool:
        return list(pool.map(ask, range(count)))


def _readers(assignment: Assignment, snapshots: Trees, target: Target, material: Material) -> tuple[Reader, Reader]:
    """How to read a file as it was reviewed, and as it was before the change."""
    on_disk = read_from_disk(assignment.workspace)
    if target.documents:
        return lambda path: target.documents.get(path) or on_disk(path), lambda _: None

    def blob(name: str) -> str | None:
        result = snapshots.objects.git.attempt("cat-file", "blob", encodable(name).replace("\0", "")[:5000])
        return None if result.returncode else result.stdout.decode(errors="replace")

    old = {c.renamed_from or c.path: c.before.blob for c in material.changes.values() if c.before}
    old |= {path: change.before.blob for path, change in material.changes.items() if change.before}
    return lambda path: blob(f"{material.tree}:{path}"), lambda path: blob(old[path]) if path in old else None


def _with_coverage(outcome: Outcome, material: Material, outcomes: Sequence[Outcome]) -> Outcome:
    omitted, reviewed = dict(material.omitted), list[str]()
    for part, result in zip(material.parts, outcomes, strict=True):
        if result.status in ("complete", "partial"):
            reviewed += part.paths
        else:
            omitted |= dict.fromkeys(
                part.paths, f"not reviewed: {result.failure.fault.value if result.failure else result.status}"
            )
    coverage = {"reviewed": sorted(reviewed), "omitted": [{"path": p, "reason": omitted[p]} for p in sorted(omitted)]}
    outcome = outcome._replace(coverage=coverage)
    missed = sorted(path for path, reason in omitted.items() if reason not in NOT_SOURCE)
    if missed and outcome.is_answered:
        return outcome.lowered(f"{plural(len(missed), 'source file')} not reviewed: {listed(missed, 5)}.")
    return outcome
