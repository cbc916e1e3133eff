"""The verb review: the whole change goes into the prompt, and every path and finding is accounted for."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from functools import partial

from bridge.jobs.changes.observation import job_snapshots
from bridge.jobs.findings.rechecks.agenda import Agenda
from bridge.jobs.findings.rechecks.kept import kept_for
from bridge.jobs.findings.rechecks.recheck import Recheck
from bridge.jobs.results.answer import Answer
from bridge.jobs.results.combination import combined
from bridge.jobs.results.envelope import Outcome
from bridge.jobs.results.grounding import ground
from bridge.jobs.run.assignment import Assignment
from bridge.jobs.run.prompt import build_prompt
from bridge.jobs.run.restrictions import review_denial
from bridge.jobs.verbs.review_change import gather_jobs, gather_named, gather_target
from bridge.jobs.verbs.review_citations import Ground, warned_of_unplaced, with_places
from bridge.jobs.verbs.review_scope import describe_target, guidelines_section, with_target
from bridge.jobs.verbs.review_versions import reviewed_versions
from bridge.store.jobs import put_document
from bridge.store.records import CoverageJson
from bridge.system.text import encodable, fenced, listed, one_line, plural
from bridge.system.words import Status, TargetKind
from bridge.workspace.committed import Committed
from bridge.workspace.review.material import Material
from bridge.workspace.review.omissions import EXCUSED, SECRET, SECRET_WITH_CODE, UNCHANGED, UNSELECTED
from bridge.workspace.review.target import Target


def review(assignment: Assignment) -> Outcome:
    order, workspace = assignment.order, assignment.workspace
    target, max_parts = order.target or Target(TargetKind.UNCOMMITTED), order.settings.review_parts
    snapshots, denial = job_snapshots(assignment.job, workspace), review_denial(assignment.turn)
    kept = kept_for(order.request.again, assignment.job.peer)
    if target.documents:
        material = gather_named(workspace, target, max_parts, denial, kept.unchanged_documents(target))
    elif target.kind == TargetKind.JOBS:
        material = gather_jobs(snapshots, order.request.changes_of, max_parts, denial, target.selection, kept.seen)
    else:
        material = gather_target(Committed(*snapshots), target, max_parts, denial, kept.seen)
    versions, files = reviewed_versions(workspace, snapshots.objects, target, material)
    put_document(assignment.job.id, "listings", files.listings)
    place = partial(ground, workspace=workspace, read=versions.read, read_old=versions.read_old, files=files)
    recheck = Recheck(assignment, material, versions, kept)

    def review_parts(reviewers: Sequence[Assignment]) -> Outcome:
        with _in_their_places(reviewers, target, material) as placed:
            outcomes = _ask(assignment, placed, target, material, place, recheck.agenda)
        recheck.hear(outcomes)
        parts = {f"Part {n}": outcome for n, outcome in enumerate(outcomes, 1)}
        outcome = combined(parts) if parts else Outcome(Answer(Status.COMPLETE, _verdict_with_no_parts(material)))
        return _with_coverage(outcome, material, outcomes)

    if order.proves and material.parts:
        from bridge.jobs.proofs.proving import with_proofs  # late, for the start-up time of other reviews

        outcome = with_proofs(assignment, material, review_parts)
    else:
        outcome = review_parts([assignment] * len(material.parts))
    outcome = recheck.conclude(outcome, target, snapshots.objects)
    return with_target(warned_of_unplaced(_warned_of_unproven(outcome)), target, material)


def _warned_of_unproven(outcome: Outcome) -> Outcome:
    titles = [one_line(each.title, 80) for each in outcome.findings if each.proof and not each.proof.counts]
    warning = f"Not proven, and so not counted towards a threshold: {listed(titles, 3)}."
    return outcome.warned(warning) if titles else outcome


def _in_their_places(
    reviewers: Sequence[Assignment], target: Target, material: Material
) -> AbstractContextManager[Sequence[Assignment]]:
    if target.pull is None:
        return nullcontext(reviewers)
    from bridge.jobs.pulls.reading import among_its_files  # late, for the start-up time of other reviews

    return among_its_files(reviewers, material)


def _verdict_with_no_parts(material: Material) -> str:
    if not material.omitted:
        return "Nothing to review."
    if set(material.omitted.values()).issubset(UNSELECTED):
        return "Not reviewed: no changed file is among those selected."
    if set(material.omitted.values()).issubset(EXCUSED):
        if UNCHANGED in material.omitted.values():
            return "Nothing that can be shown has changed since the last review, so no reviewer was asked."
        return "Only omitted files changed, so no reviewer was asked."
    return "Not reviewed: no part of the change could be shown."


def _secrets(material: Material) -> list[str]:
    return sorted(path for path, reason in material.omitted.items() if reason in (SECRET, SECRET_WITH_CODE))


def _ask(
    assignment: Assignment,
    reviewers: Sequence[Assignment],
    target: Target,
    material: Material,
    place: Ground,
    agenda: Agenda,
) -> list[Outcome]:
    count = len(material.parts)
    subject, guidelines = describe_target(target, material), guidelines_section(material)
    if secrets := _secrets(material):
        subject += encodable(f" Do not open these, which may hold secrets: {listed(secrets, 30)}.")

    def ask(index: int) -> Outcome:
        share = f" This is part {index + 1} of {count}; others review the rest." if count > 1 else ""
        listings = fenced("", "\n\n".join(material.parts[index].listings.values()))
        reviewer = reviewers[index]
        session = reviewer.side_session(f"part-{index}") if index else reviewer.session()
        shown = f"# Material\n{subject}{share}\n{listings}"
        text = build_prompt(reviewer.order, reviewer.briefing, guidelines, agenda.text_for(index), shown)
        return with_places(session.ask(text), session, place)

    if count > 1:
        assignment.journal.note("step", f"reviewing in {count} parts")
    with ThreadPoolExecutor(1 if assignment.spending.cap_usd else max(1, count)) as pool:
        return list(pool.map(ask, range(count)))


def _with_coverage(outcome: Outcome, material: Material, outcomes: Sequence[Outcome]) -> Outcome:
    omitted, reviewed = dict(material.omitted), list[str]()
    for part, result in zip(material.parts, outcomes, strict=True):
        if result.status in (Status.COMPLETE, Status.PARTIAL):
            reviewed += part.paths
        else:
            omitted |= dict.fromkeys(
                part.paths, f"not reviewed: {result.failure.fault.value if result.failure else result.status}"
            )
    coverage: CoverageJson = {
        "reviewed": sorted(reviewed),
        "omitted": [{"path": p, "reason": omitted[p]} for p in sorted(omitted)],
    }
    outcome = outcome._replace(coverage=coverage)
    if secrets := _secrets(material):
        advice = "Have git ignore such a file, or name it with --file to have it reviewed."
        outcome = outcome.warned(f"Left out, because they look like secrets: {listed(secrets, 5)}. {advice}")
    missed = sorted(path for path, reason in omitted.items() if reason not in EXCUSED)
    if missed and outcome.is_answered:
        return outcome.lowered(f"{plural(len(missed), 'source file')} not reviewed: {listed(missed, 5)}.")
    return outcome
