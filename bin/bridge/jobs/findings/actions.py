"""List, dismiss and reopen: what the user does with findings, from any front."""

from typing import TypedDict

from bridge.jobs.findings import ledger
from bridge.jobs.findings.anchors import Read
from bridge.jobs.findings.branches import present_branch
from bridge.jobs.findings.ledger import Remembered
from bridge.jobs.results.findings import SEVERITIES
from bridge.jobs.results.grounding import read_from_disk
from bridge.store import findings as store
from bridge.store.database import transaction
from bridge.store.findings import FindingState
from bridge.store.records import FindingJson
from bridge.system.errors import BridgeError
from bridge.system.host import refuse_if_delegated
from bridge.system.text import encodable, listed, redact
from bridge.workspace.root import Workspace

REASON_CHARACTERS = 1000


class RememberedJson(FindingJson):
    state: str
    branch: str
    job_id: str
    reason: str | None
    fixed_by: str | None
    also_reported_as: list[str]
    created_at: float


def entry_json(entry: Remembered) -> RememberedJson:
    return {
        **entry.as_finding().to_json(),
        "state": entry.state.value,
        "branch": entry.branch,
        "job_id": entry.job_id,
        "reason": entry.dismissed,
        "fixed_by": entry.fixed.by if entry.fixed and not entry.dismissed else None,
        "also_reported_as": [f"{title}. {body}" for title, body in entry.other_wordings],
        "created_at": entry.created_at,
    }


class ListingJson(TypedDict):
    findings: list[RememberedJson]
    branch: str
    warnings: list[str]


def listing(workspace: Workspace, branch: str | None = None, *, everything: bool = False) -> ListingJson:
    entries, name = list_findings(workspace, branch, everything=everything), branch or present_branch(workspace)
    warnings = ledger.unreadable_on(str(workspace.root), name)
    return {"findings": list(map(entry_json, entries)), "branch": name, "warnings": warnings}


def list_findings(workspace: Workspace, branch: str | None = None, *, everything: bool = False) -> list[Remembered]:
    """The open ones first, and of those the gravest."""
    project, read = str(workspace.root), reader_for(workspace, branch)
    entries = [
        entry.as_of(read).located(read) for entry in ledger.entries_on(project, branch or present_branch(workspace))
    ]
    if branch and not entries and not (workspace.git_folder and workspace.git.commit(branch)):
        others = listed(store.branches_with_findings(project)) or "none"
        raise BridgeError(f"There is no branch {branch!r}", f"Those with findings: {others}.")
    states = list(FindingState)
    return sorted(
        (entry for entry in entries if everything or entry.state is FindingState.OPEN),
        key=lambda entry: (states.index(entry.state), SEVERITIES.index(entry.finding.severity), entry.created_at),
    )


def find_finding(workspace: Workspace, reference: str, branch: str | None = None) -> Remembered:
    """By its id or a unique start of it: on this branch, or else on any of the project's."""
    ledger.take_in_applied(str(workspace.root))
    prefix = reference.strip().lower()
    rows = store.rows_starting_with(str(workspace.root), prefix) if prefix.isalnum() else []
    rows = [row for row in rows if row.branch == (branch or present_branch(workspace))] or ([] if branch else rows)
    if not rows:
        remedy = "`bridgectl findings --all` lists them. One that was not grounded is not kept."
        raise BridgeError(f"There is no finding {reference[:40]!r}", remedy)
    if len(ids := sorted({row.id for row in rows})) > 1:
        raise BridgeError(f"Several findings begin with {prefix!r}: {listed(ids)}", "Give more of the id.")
    if len(rows) > 1:
        cause = f"The finding {ids[0]} is on several branches: {listed([row.branch for row in rows])}"
        raise BridgeError(cause, "Name one with --branch.")
    return ledger.entry_of(rows[0]).as_of(reader_for(workspace, rows[0].branch))


def dismiss(workspace: Workspace, reference: str, reason: str, branch: str | None = None) -> Remembered:
    """The caller is the user, or has asked them."""
    check_dismissal(reason)
    with transaction():
        entry = find_finding(workspace, reference, branch)._replace(dismissed=redact(reason.strip()))
        ledger.save(entry)
    return entry


def check_dismissal(reason: str) -> None:
    refuse_if_delegated("dismiss a finding")
    if not reason.strip() or len(reason) > REASON_CHARACTERS or encodable(reason) != reason or "\0" in reason:
        cause = f"The reason must be UTF-8 text of 1 to {REASON_CHARACTERS} characters"
        raise BridgeError(cause, "Say briefly why the finding is wrong, or does not matter.")


def reopen(workspace: Workspace, reference: str, branch: str | None = None) -> Remembered:
    refuse_if_delegated("reopen a finding")
    with transaction():
        entry = find_finding(workspace, reference, branch)._replace(dismissed=None, fixed=None)
        ledger.save(entry)
    return entry


def reader_for(workspace: Workspace, branch: str | None) -> Read:
    """The files on the disk say nothing of another branch."""
    return read_from_disk(workspace) if branch in (None, present_branch(workspace)) else lambda _: None
