"""Turns `--pr` into a review's target, and gives the review the settings of the pull request's base."""

import io
import re
from typing import Any

from bridge.agents.lines import as_texts
from bridge.jobs.pulls import gh
from bridge.jobs.pulls.address import PullAddress, parse_reference, parse_url, remote_of
from bridge.jobs.pulls.fetch import fetch_commits, fetch_files
from bridge.system.errors import BridgeError
from bridge.system.settings import PROJECT_FILE, Settings
from bridge.system.text import clip, encodable, read_text, redact
from bridge.system.toml import LIMIT, parse_toml, read_toml
from bridge.system.words import TargetKind
from bridge.workspace.review.policy import read_stored
from bridge.workspace.review.target import PullRequest, Target
from bridge.workspace.root import Workspace
from bridge.workspace.settings import load_settings

DESCRIPTION_CHARACTERS = 8000


def pull_target(project: Workspace, reference: str) -> Target:
    git, address = project.require_git("--pr"), _address(project, reference)
    api = gh.Api(address.host, project.root)
    found = read_pull(api, address)
    tip, head = _commit(found["base"]), _commit(found["head"])
    fetch_commits(git, address, [tip, head])
    if git.text("rev-parse", "--is-shallow-repository") == "true":  # the second page lists no files
        comparison = api.get(f"repos/{address.repository}/compare/{tip}...{head}?per_page=1&page=2")
        fetch_commits(git, address, [base := _commit(comparison["merge_base_commit"])])
    elif not (base := git.optional("merge-base", tip, head) or ""):
        raise BridgeError(f"{address.url} shares no history with its base", "Review it with --commit.")
    fetch_files(git, address, [tip, base, head])
    pull = PullRequest(
        url=address.url,
        number=address.number,
        base_tip=tip,
        title=_as_data(found["title"]),
        description=_as_data(found["body"]),
    )
    name, commits = f"#{address.number}", int(found["commits"])
    return Target(TargetKind.PULL_REQUEST, base, head, untrusted=True, name=name, commits=commits, pull=pull)


def read_pull(api: gh.Api, address: PullAddress) -> Any:
    try:
        return api.get(address.endpoint)
    except gh.Rejected as error:
        if error.status != 404:
            raise
        cause = f"{address.repository} has no pull request {address.number} that gh's account can see"
        raise BridgeError(cause, "Check the number with `gh pr list`, and the login with `gh auth status`.") from None


def base_settings(project: Workspace, target: Target, pull: PullRequest) -> Settings:
    """The checkout may be the pull request itself. So of its file only what it alone denies is kept."""
    settings = load_settings(project.root, project_table=_stored_table(project, pull.base_tip))
    try:
        theirs = _denied(_stored_table(project, target.head or pull.base_tip))
    except BridgeError:  # the reviewer is shown that file
        theirs = []
    try:
        own = [pattern for pattern in _denied(read_toml(project.root / PROJECT_FILE)) if pattern not in theirs]
    except BridgeError:
        if project.git.commit("HEAD") != target.head:
            raise
        own = []
    denied = list(dict.fromkeys([*settings.deny_read, *own]))
    return Settings({**settings.values, "deny_read": denied}, settings.sources, settings.warnings)


def _address(project: Workspace, reference: str) -> PullAddress:
    """A model may type the URL with nobody asked, so gh's token goes only to a repository of this project."""
    named = parse_reference(reference)
    if isinstance(named, int):
        return parse_url(f"{gh.default_repository(project.root)}/pull/{named}")
    if remote_of(project.git, named):
        return named
    if project.git.text("remote") and named.is_in(gh.default_repository(project.root)):  # renamed, or an SSH alias
        return named
    remedy = f"Call bridge in a clone of it, or run `git remote add upstream {named.repository_url}`."
    raise BridgeError(f"{named.host}/{named.repository} is no remote of {project.root}", remedy)


def _commit(named: Any) -> str:
    """It will be an argument of git's."""
    if not re.fullmatch("[0-9a-f]{40}|[0-9a-f]{64}", name := str(named["sha"])):
        raise BridgeError(f"GitHub named a commit {name[:80]!r}", "Try again.", wrong_call=False)
    return name


def _as_data(text: str | None) -> str:
    return clip(redact(encodable(text or "")).replace("\r\n", "\n").replace("\0", ""), DESCRIPTION_CHARACTERS)


def _stored_table(project: Workspace, commit: str) -> dict[str, Any]:
    name, content = f"{PROJECT_FILE} of the commit {commit[:8]}", read_stored(project.git, commit, PROJECT_FILE).content
    return parse_toml(read_text(io.BytesIO(content or b""), name, LIMIT), name)


def _denied(table: dict[str, Any]) -> list[str]:
    return as_texts(table.get("deny_read"))
