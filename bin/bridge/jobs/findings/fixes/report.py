"""The result of `fix` as JSON, for every front."""

from collections.abc import Mapping, Sequence

from bridge.jobs.findings.actions import RememberedJson, entry_json, list_findings
from bridge.jobs.findings.fixes.fix import Fixing
from bridge.jobs.findings.fixes.handling import Way
from bridge.store.findings import FindingState
from bridge.system.text import plural
from bridge.system.words import Status


class HandledJson(RememberedJson):
    way: str
    note: str


def handled(fixing: Fixing) -> list[HandledJson]:
    """Each finding in the state that it has now."""
    now = {entry.id: entry for entry in list_findings(fixing.workspace, everything=True)}
    return [
        {**entry_json(now[name]), "way": way.value, "note": note}
        for name, (way, note) in fixing.handlings.items()
        if name in now
    ]


def fix_json(fixing: Fixing, findings: Sequence[HandledJson], of_job: Mapping[str, object]) -> dict[str, object]:
    """`of_job` is the result of the peer's job, if there is one. `undo` takes `job_id`, and `change_id` too."""
    change_id, files = (fixing.applied.change_id, fixing.applied.files) if fixing.applied else (None, [])
    count = sum(finding["state"] == FindingState.FIXED for finding in findings)
    verdict = f"{count} of {plural(len(findings), 'finding')} fixed, with no model call."
    own = {
        "status": Status.COMPLETE.value,
        "verdict": verdict if findings else "There is no open finding.",
        "job_id": change_id,
        "files_touched": files,
    }
    result = {**(of_job or own), "fixes": findings, "change_id": change_id, "files_applied": files}
    is_short = any(each["state"] == FindingState.OPEN and each["way"] != Way.PEER for each in findings)
    return result | {"status": Status.PARTIAL.value} if is_short and result.get("status") == Status.COMPLETE else result
