"""Brings a pull request's commits into the repository's objects. No ref, file or setting changes."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from bridge.jobs.pulls import gh
from bridge.jobs.pulls.address import PullAddress, remote_of
from bridge.system.errors import BridgeError
from bridge.system.text import one_line, redact
from bridge.workspace.git import Git

_ONLY_OBJECTS = (
    *("--quiet", "--no-tags", "--no-prune", "--refmap=", "--no-write-fetch-head", "--no-write-commit-graph"),
    *("--no-recurse-submodules", "--no-auto-gc", "--no-filter"),
)
_FOR_TRANSPORT = ("GIT_SSH", "GIT_SSL_", "GIT_ASKPASS", "GIT_PROXY_", "GIT_HTTP_", "GIT_ALLOW_PROTOCOL")
_STALLED = ("-c", "http.lowSpeedLimit=1", "-c", f"http.lowSpeedTime={gh.SECONDS}")


def fetch_commits(git: Git, address: PullAddress, commits: Sequence[str]) -> None:
    """By their ids, so that a push in between changes nothing. GitHub serves a fork's from the base's repository."""
    _fetch(git, address, commits)
    if missing := [commit for commit in commits if not git.commit(commit)]:
        cause = f"git did not fetch the commit {missing[0]} of {address.url}"
        raise BridgeError(cause, "See whether `git fetch` works in this project.", wrong_call=False)


def fetch_files(git: Git, address: PullAddress, commits: Sequence[str]) -> None:
    """A partial clone lacks the files of commits that it has never checked out."""
    listing = git.text("rev-list", "--objects", "--no-object-names", "--missing=print", "--no-walk", *commits, "--")
    if missing := [line[1:] for line in listing.splitlines() if line.startswith("?")]:
        _fetch(git, address, missing, "-c", "fetch.negotiationAlgorithm=noop")


def _fetch(git: Git, address: PullAddress, objects: Sequence[str], *settings: str) -> None:
    """gh's login is tried after the user's own helpers, since a CI checkout often keeps no credentials."""
    helper = f"!{shlex.quote(Path(gh.program()).as_posix())} auth git-credential"
    settings += (*_STALLED, "-c", f"credential.{address.scheme}{address.host}.helper={helper}")
    source = remote_of(git, address) or f"{address.repository_url}.git"
    git = git.using(**{name: value for name, value in os.environ.items() if name.startswith(_FOR_TRANSPORT)})
    result = git.attempt(*settings, "fetch", *_ONLY_OBJECTS, "--stdin", "--", source, stdin="\n".join(objects).encode())
    if result.returncode:
        cause = f"git could not fetch {address.url}: {one_line(redact(result.stderr.decode(errors='replace')), 400)}"
        raise BridgeError(cause, f"See whether `git fetch {source}` works in this project.", wrong_call=False)
