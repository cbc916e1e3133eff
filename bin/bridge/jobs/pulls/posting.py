"""Previews a pull request's review, and posts it at most once."""

import json
import math
import re
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypedDict

from bridge.jobs.intake.order import load_order
from bridge.jobs.pulls import gh
from bridge.jobs.pulls.address import PullAddress, parse_url
from bridge.jobs.pulls.diff import changed_files
from bridge.jobs.pulls.draft import Draft, ReviewJson
from bridge.jobs.pulls.marks import ReviewTag, marks_in
from bridge.jobs.pulls.placing import Commits, PullNow, placed
from bridge.jobs.pulls.target import read_pull
from bridge.jobs.results.envelope import findings_of
from bridge.jobs.tracking import envelope_of
from bridge.store.jobs import Job, get_document, put_document
from bridge.store.records import Envelope
from bridge.system.errors import BridgeError
from bridge.system.folders import COPIES, private_folder, state_folder
from bridge.system.host import refuse_if_delegated
from bridge.system.locks import lock
from bridge.system.words import Status, Word
from bridge.workspace.git import Git

SETTLING_SECONDS = 60  # for which a request that got no answer may still take effect; GitHub ends one after 10 s
_SENT, _POSTED = "review-sent-at", "review-posted-as"  # a job's documents
_ABOUT_A_PLACE = r"(?i)\b(thread|line|path|position|diff|hunk)\b"


class Posting(Word):
    PREVIEW = "preview"
    POSTED = "posted"
    ALREADY_POSTED = "already-posted"


class PostJson(TypedDict):
    state: str
    job_id: str
    pull_request: str
    review_url: str | None
    review: ReviewJson | None  # what is sent
    repeated: list[str]  # the titles of the findings that an earlier review has
    warnings: list[str]


class _Subject(NamedTuple):
    job: Job
    envelope: Envelope
    address: PullAddress
    git: Git
    reviewed: Commits
    base_tip: str

    @property
    def api(self) -> gh.Api:
        return gh.Api(self.address.host, self.git.root)

    def marks(self) -> list[ReviewTag]:
        return marks_in(self.api.items(f"{self.address.endpoint}/reviews"), self.api.login())

    def result(self, state: Posting, url: str | None, draft: Draft | None, warnings: Sequence[str] = ()) -> PostJson:
        return {
            "state": state.value,
            "job_id": self.job.id,
            "pull_request": self.address.url,
            "review_url": url,
            "review": draft.to_json() if draft and state is not Posting.ALREADY_POSTED else None,
            "repeated": [each.finding.title for each in draft.repeated] if draft else [],
            "warnings": list(warnings),
        }


def post_review(job: Job, *, apply: bool) -> PostJson:
    """Without `apply`, nothing is written here or on GitHub."""
    refuse_if_delegated("post a review")
    subject = _subject(job)
    with lock(private_folder("pulls") / f"{subject.address.number}.lock"):
        if url := get_document(job.id, _POSTED):
            return subject.result(Posting.ALREADY_POSTED, url, None)
        sent_at, looked_at = get_document(job.id, _SENT), time.time()
        marks = subject.marks()
        if own := next((mark for mark in marks if mark.job_id == job.id), None):
            return subject.result(Posting.ALREADY_POSTED, own.url, None)
        draft, warnings = _draft(subject, marks)
        is_complete = subject.envelope["status"] == Status.COMPLETE
        alike = [mark for mark in marks if mark.head == subject.reviewed.head and mark.is_complete >= is_complete]
        if alike and not draft.new:
            return subject.result(Posting.ALREADY_POSTED, alike[-1].url, draft, warnings)
        if not apply:
            return subject.result(Posting.PREVIEW, None, draft, warnings)
        if sent_at and 0 < (left := sent_at + SETTLING_SECONDS - looked_at) <= SETTLING_SECONDS:
            cause = "An earlier attempt got no answer, and GitHub may still be storing its review"
            raise BridgeError(cause, f"Run this again in {math.ceil(left)} s.", wrong_call=False)
        return _post(subject, draft, warnings)


def _subject(job: Job) -> _Subject:
    order = load_order(job.id)
    target = order.target
    if not (target and target.pull and target.base and target.head):
        raise BridgeError(f"Job {job.id} is no review of a pull request", "Run `bridgectl review --pr NUMBER` first.")
    if not job.is_over:
        raise BridgeError(f"Job {job.id} is still at work", f"Wait for it with `bridgectl wait {job.id}`.")
    envelope = envelope_of(job)
    if envelope["status"] not in (Status.COMPLETE, Status.PARTIAL):
        cause = f"Job {job.id} ended as {envelope['status']}, so there is no review to post"
        raise BridgeError(cause, f"`bridgectl result {job.id}` says why.")
    address, commits = parse_url(target.pull.url), Commits(target.base, target.head)
    return _Subject(job, _without_own_paths(envelope, job), address, order.project.git, commits, target.pull.base_tip)


def _without_own_paths(envelope: Envelope, job: Job) -> Envelope:
    """Tracebacks and models name files by where they lie on this machine."""

    def pattern(path: Path) -> str:
        return re.escape(json.dumps(str(path))[1:-1])

    root = Path(job.project)
    copy = rf"{pattern(state_folder().resolve())}/jobs/\w+/{COPIES}/\w+/files/{pattern(Path(root.name))}"
    text = re.sub(rf"(?<![\w.-])(?:{copy}|{pattern(root)})(?![\w-])", ".", json.dumps(envelope))
    cleaned: Envelope = json.loads(re.sub(rf"(?<![\w.-]){pattern(Path.home())}/", "~/", text))
    for finding, exact in zip(cleaned["findings"], envelope["findings"], strict=True):
        if "proof" in finding:
            finding["proof"]["fix"] = exact["proof"]["fix"]
    return cleaned


def _draft(subject: _Subject, marks: Sequence[ReviewTag]) -> tuple[Draft, list[str]]:
    api, address, reviewed = subject.api, subject.address, subject.reviewed
    files = changed_files(api.items(f"{address.endpoint}/files"))
    pull = read_pull(api, address)
    head = pull["head"]["sha"]
    present = PullNow(head, (head, pull["base"]["sha"]) == (reviewed.head, subject.base_tip), files)
    kept = [finding for finding in findings_of(subject.envelope) if not finding.dismissed]
    founded = [finding for finding in kept if finding.grounded is not False or finding.is_proven]
    findings = [placed(finding, subject.git, reviewed, present) for finding in founded]
    posted = [key for mark in marks for key in mark.findings]
    repeated = [each for each in findings if any(map(each.key.repeats, posted))]
    warnings = []
    if head != reviewed.head:
        moved = f"The pull request has moved from {reviewed.head[:8]} to {head[:8]} since this review"
        warnings.append(f"{moved}. Findings in files that have changed go in the body.")
    if pull["state"] != "open":
        warnings.append("The pull request is closed.")
    new = [each for each in findings if each not in repeated]
    return Draft(address, subject.envelope, reviewed, head, new, repeated), warnings


def _post(subject: _Subject, draft: Draft, warnings: Sequence[str]) -> PostJson:
    try:
        url = _send(subject, draft.to_json())
    except gh.Rejected as error:  # GitHub takes all of a review or none, and does not say which comment it minds
        if error.status != 422 or not draft.to_json()["comments"] or not re.search(_ABOUT_A_PLACE, error.cause):
            raise
        draft, warnings = draft.without_comments(), [*warnings, f"All findings are in the body. {error.cause}"]
        url = _send(subject, draft.to_json())
    put_document(subject.job.id, _POSTED, url)
    return subject.result(Posting.POSTED, url, draft, warnings)


def _send(subject: _Subject, review: ReviewJson) -> str:
    """Returns the review's URL. It is never sent again on a guess."""
    job_id = subject.job.id
    put_document(job_id, _SENT, time.time())
    try:
        return str(subject.api.post(f"{subject.address.endpoint}/reviews", review)["html_url"])
    except gh.Rejected:
        put_document(job_id, _SENT, None)
        raise
    except BridgeError as error:
        put_document(job_id, _SENT, time.time())
        if url := _arrived(subject):
            return url
        remedy = f"Run this again in {SETTLING_SECONDS} s: it looks for the review first, and never posts it twice."
        cause = f"It is not known whether the review was posted. {error.cause}"
        raise BridgeError(cause, remedy, wrong_call=False) from None


def _arrived(subject: _Subject) -> str | None:
    try:
        return next((mark.url for mark in subject.marks() if mark.job_id == subject.job.id), None)
    except BridgeError:
        return None
