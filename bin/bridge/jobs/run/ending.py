"""Ends a job: writes its transcript, validates and stores its envelope, and tells those who are not waiting."""

import json
import time
from datetime import datetime, timezone
from pathlib import Path

from bridge import __version__
from bridge.jobs.intake.order import Order
from bridge.jobs.results.envelope import Outcome, build_envelope
from bridge.jobs.run.evidence import weigh_evidence
from bridge.jobs.run.notice import tell_of_end
from bridge.jobs.run.notify import ENDED, notify_of_job
from bridge.store.database import transaction
from bridge.store.events import entries_after
from bridge.store.evidence import evidence_of
from bridge.store.jobs import Job, State, forget_real_task, get_document, get_job, put_document, update_job
from bridge.store.records import Envelope, known
from bridge.store.withheld import redacted
from bridge.system.files import remove_folder
from bridge.system.folders import COPIES, job_folder
from bridge.system.text import BAR, continued, encodable, one_line, visible
from bridge.system.validation import problem_with
from bridge.workspace.evidence import append_evidence, write_evidence

# What is looked up or compared later, and so is never redacted.
_EXACT = ("path", "files_touched", "coverage", "target", "worktree", "status", "fault", "verb", "severity")
_HEALTH = ("job_id", "run_id", "verb", "host", "peer", "model_used", "effort", "status", "fault", "duration_seconds")
# Listed one by one, so that nothing else can ever get into an incident.
_INCIDENT = (*_HEALTH, "verdict", "remedy", "resets", "session_id", "files_touched", "transcript_path")


def end_job(job_id: str, order: Order, outcome: Outcome, state: State) -> None:
    job = get_job(job_id)
    envelope = build_envelope(job, order, weigh_evidence(outcome, evidence_of(job.id)))
    envelope = redacted(envelope, _EXACT)
    if not order.request.leaves_no_trace:
        envelope = _with_evidence(job, order.project.root, envelope)
    if problem := problem_with(envelope, "envelope"):
        raise AssertionError(f"the envelope breaks its schema: {problem}")
    with transaction():
        if get_job(job.id).is_over:
            return
        put_document(job.id, "envelope", envelope)
        forget_real_task(job.id)
        now, activity = time.time(), one_line(encodable(envelope["verdict"]), 120)
        update_job(job.id, state=state, status=envelope["status"], activity=activity, active_at=now, ended_at=now)
        thread = get_document(job.id, "listener")
    for name in ("snapshots", COPIES):
        remove_folder(job_folder(job.id) / name, ignore_errors=True)
    if thread:
        subject = f"Job {job.id} ({job.verb})"
        tell_of_end(thread, subject, envelope["status"], "bridge_job", order.settings, order.project.root)
    notify_of_job(get_job(job.id), ENDED, envelope["fault"], envelope["verdict"])


def _with_evidence(job: Job, root: Path, envelope: Envelope) -> Envelope:
    envelope, stamp = envelope.copy(), {"at": datetime.now(timezone.utc).isoformat(timespec="seconds")}
    try:
        envelope["transcript_path"] = write_evidence(root, f"transcripts/{job.id}.txt", _transcript(job, envelope))
        if envelope["fault"]:
            incident = stamp | {"bridge_version": __version__} | known(envelope, _INCIDENT)
            envelope["incident"] = write_evidence(root, f"incidents/{job.id}.json", json.dumps(incident, indent=2))
        health = stamp | known(envelope, (*_HEALTH, "tokens", "cost_usd"))
        append_evidence(root, "health.jsonl", json.dumps(health))
    except OSError as error:
        envelope["warnings"] = [*envelope["warnings"], f"The evidence files could not be written: {error}"]
    return envelope


def _transcript(job: Job, envelope: Envelope) -> str:
    heading = f"bridge job {job.id}: {job.verb} by {job.peer}, {envelope['status']}\n"
    entries = (
        f"\n--- {entry.at - job.created_at:.1f} s, {entry.kind}\n{BAR}{continued(visible(entry.text))}\n"
        for entry in entries_after(job.id)
    )
    return visible("".join([heading, *entries]))
