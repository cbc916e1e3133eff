"""`fix`: applies the proven fixes of findings, and hands the other findings to a peer as one job."""

import os
import posixpath
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bridge.agents.registry import BOTH, peers_for
from bridge.jobs.changes.actions import WRITER_WAIT_SECONDS, Merged
from bridge.jobs.findings.actions import find_finding, list_findings
from bridge.jobs.findings.branches import PULL_REQUEST, present_branch
from bridge.jobs.findings.fixes.handling import Handling, Way
from bridge.jobs.findings.fixes.proven import apply_proven
from bridge.jobs.findings.ledger import Remembered
from bridge.jobs.findings.telling import as_data
from bridge.jobs.intake.capabilities import check_peer_can
from bridge.jobs.intake.options import options_of
from bridge.jobs.intake.order import default_peer, resolve_order
from bridge.jobs.intake.request import Request, check_request
from bridge.jobs.intake.submit import submit
from bridge.jobs.results.grounding import read_from_disk
from bridge.store.findings import FindingState
from bridge.store.jobs import Job
from bridge.system.denied import DenyList
from bridge.system.errors import BridgeError
from bridge.system.host import refuse_if_delegated
from bridge.system.rules import prompt
from bridge.system.settings import Settings
from bridge.system.text import listed, one_line
from bridge.system.words import Verb
from bridge.workspace.checks.preflight import refuse_malformed
from bridge.workspace.root import Workspace, find_workspace
from bridge.workspace.settings import load_settings

_NAMES = ("peer", "model", "effort", "timeout_seconds", "check", "fix_rounds", "max_turns", "max_budget_usd")
OPTIONS = {name: option for name, option in options_of(Verb.IMPLEMENT).items() if name in _NAMES}
OPTIONS["peer"] = OPTIONS["peer"]._replace(choices=peers_for(Verb.IMPLEMENT))
MOST_FINDINGS = 25  # in one call
_BODY_CHARACTERS = 2000  # at four bytes each, twice for each finding, within the limit on a task


class Fixing(NamedTuple):
    workspace: Workspace
    handlings: Mapping[str, Handling]  # by finding
    applied: Merged | None = None
    job: Job | None = None


def fix(references: Sequence[str], asked: Request, wait: float = WRITER_WAIT_SECONDS) -> Fixing:
    """`asked` is the `implement` request with the caller's options. Whatever can be refused is, before any write."""
    refuse_if_delegated("fix findings")
    workspace = find_workspace(asked.workspace)
    settings = load_settings(workspace.root)
    asked = asked._replace(workspace=str(workspace.root), check_folder=".")
    _check(asked, workspace, settings)
    entries, left = _chosen(workspace, settings, references)
    handlings, change, can_run_scripts = apply_proven(workspace, settings, entries, wait)
    read = read_from_disk(workspace)
    rest = [entry.located(read) for entry in entries if handlings[entry.id].way is Way.PEER]
    try:
        job = submit(_request(asked, settings, rest, can_run_scripts)) if rest else None
    except BridgeError as error:
        if change is None:
            raise
        job, left = None, left | {entry.id: Handling(Way.LEFT, str(error)) for entry in rest}
    return Fixing(workspace, handlings | left, change, job)


def _check(asked: Request, workspace: Workspace, settings: Settings) -> None:
    if asked.peer == BOTH:
        raise BridgeError("One agent mends the findings, not both", "Name it with --peer, or leave that out.")
    check_request(asked._replace(task="fix"))
    resolve_order(asked, workspace, settings)
    refuse_malformed(asked.check)
    check_peer_can(asked, asked.peer or default_peer(asked.host, settings), settings)


def _chosen(
    workspace: Workspace, settings: Settings, references: Sequence[str]
) -> tuple[list[Remembered], dict[str, Handling]]:
    """Those to mend, and those that are left. One that was named is never left: the call is refused."""
    named = {entry.id: entry for entry in (_named(workspace, reference) for reference in references)}
    denied, entries, left = DenyList(settings.deny_read, workspace.root), list[Remembered](), {}
    for entry in list(named.values()) or list_findings(workspace):
        too_many = f"one call mends at most {MOST_FINDINGS} findings" if len(entries) == MOST_FINDINGS else None
        if not (obstacle := _obstacle(entry, workspace, denied) or too_many):
            entries.append(entry)
        elif named:
            raise BridgeError(f"The finding {entry.id} cannot be mended: {obstacle}", "Nothing was changed.")
        else:
            left[entry.id] = Handling(Way.LEFT, f"It cannot be mended: {obstacle}.")
    return entries, left


def _named(workspace: Workspace, reference: str) -> Remembered:
    entry = find_finding(workspace, reference)
    if entry.branch.startswith(PULL_REQUEST):
        remedy = "`bridgectl findings post JOB` suggests its fix there. Or check the branch out, and review that."
        raise BridgeError(f"The finding {entry.id} belongs to a pull request", remedy)
    if entry.branch != present_branch(workspace):
        remedy = "Check that branch out, or apply that worktree, first."
        raise BridgeError(f"The finding {entry.id} belongs to {entry.branch}, which is not checked out", remedy)
    if entry.state is not FindingState.OPEN:
        remedy = f"Nothing was changed. `bridgectl findings reopen {entry.id}` opens it again."
        raise BridgeError(f"The finding {entry.id} is {entry.state}", remedy)
    return entry


def _obstacle(entry: Remembered, workspace: Workspace, denied: DenyList) -> str | None:
    finding = entry.finding
    places = [("its fix", edit.path) for edit in (finding.proof.fix if finding.proof else ())]
    for subject, path in [*places, ("it", finding.path or ".")]:
        name = posixpath.normpath(path.replace("\0", ""))
        real = os.path.realpath(workspace.root / os.path.expanduser(name))
        if not workspace.root.joinpath(real).is_relative_to(workspace.root):
            return f"{subject} points outside the project, at {one_line(path, 200)!r}"
        if name != "." and (denied.covers(name) or denied.covers(real)):
            return f"{subject} concerns {one_line(path, 200)!r}, which deny_read names"
    return None


def _request(asked: Request, settings: Settings, rest: Sequence[Remembered], can_run_scripts: bool) -> Request:
    scripts = list(dict.fromkeys(entry.script for entry in rest if entry.script and can_run_scripts))
    return asked._replace(
        task=prompt("findings-fix", findings=as_data(rest, _BODY_CHARACTERS)),
        title=f"Fix: {listed([entry.finding.title for entry in rest], 3)}",
        check=list(dict.fromkeys([*(asked.check or settings.checks), *scripts])) if scripts else asked.check,
        scripts=scripts,
    )
