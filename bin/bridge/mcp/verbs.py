"""The tools `bridge_advise`, `bridge_review` and `bridge_implement`."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from bridge.jobs.intake.options import options_of
from bridge.jobs.intake.request import NOBODY, Request
from bridge.jobs.intake.submit import submit
from bridge.jobs.results.envelope import findings_of
from bridge.jobs.results.sarif import check_sarif_path, write_sarif
from bridge.jobs.tracking import find_job
from bridge.jobs.verbs.table import writes
from bridge.mcp.call import Call
from bridge.mcp.place import Place, place_of
from bridge.mcp.waiting import hand_back, see_through
from bridge.store.records import is_envelope
from bridge.system.errors import BridgeError
from bridge.workspace.review.pathspecs import anchored


def _call(verb: str, call: Call) -> Mapping[str, object]:
    return _run(verb, call, place_of(call))


advise, implement = partial(_call, "advise"), partial(_call, "implement")


def review(call: Call) -> Mapping[str, object]:
    place, threshold = place_of(call), call.arguments.get("fail_on")
    sarif = Path(place.inside(call.arguments["sarif"])) if "sarif" in call.arguments else None
    if sarif:
        place.require_writable(sarif)
        check_sarif_path(sarif)
    result = _run("review", call, place)
    if sarif and is_envelope(result):
        write_sarif(sarif, result)
    if threshold and is_envelope(result):
        return {**result, "fail_on_met": any(finding.reaches(threshold) for finding in findings_of(result))}
    return result


def _run(verb: str, call: Call, place: Place) -> Mapping[str, object]:
    job = submit(_request(verb, call, place))
    return hand_back(call, job) if call.arguments.get("background") else see_through(call, job)


def _request(verb: str, call: Call, place: Place) -> Request:
    given = {name: value for name, value in call.arguments.items() if name in options_of(verb)}
    for name in given.keys() & {"resume", "fork", "again"}:
        given[name] = find_job(given[name], place.project).id
    if "plan" in given:
        given["plan"] = place.inside(given["plan"])
    given["file"] = [place.inside(path) for path in given.get("file", ())]
    for name in given.keys() & {"path", "exclude"}:
        given[name] = anchored(given[name], place.workspace, place.folder, name)
    if writes(verb):
        place.require_marker()
    if writes(verb) or given.get("approvals") or given.get("approver", NOBODY) != NOBODY:
        place.require_writable(place.folder)
    if place.writable is not None and (given.get("access") == "full" or given.get("network") == "github-read"):
        raise BridgeError("That is more than this session's own sandbox allows", "The user can call it in a terminal.")
    return Request(
        verb,
        call.arguments.get("task", ""),
        call.client.host,
        str(place.folder),
        leaves_no_trace=not place.may_write(place.folder),
        joins_twin=writes(verb) and not given.get("worktree"),
        **given,
    )
