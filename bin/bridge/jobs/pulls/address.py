"""Which pull request a number or a URL means."""

import re
from typing import NamedTuple

from bridge.system.errors import BridgeError
from bridge.workspace.git import Git

_NUMBER = "[1-9][0-9]{0,8}"
_URL = rf"(?ai)(https?://)(?:www\.)?([a-z0-9][a-z0-9.-]*)/([\w-][\w.-]*/[\w.-]+)/pull/({_NUMBER})(?![\w-])"
_REMOTE = r"(?:[\w+]+://)?(?:[^/]*@)?(?:www\.|ssh\.)?([^/:]+)(?::\d+(?=/))?[:/]+(.+?)(?:\.git)?/*"


class PullAddress(NamedTuple):
    scheme: str
    host: str
    repository: str  # owner/name
    number: int

    @property
    def repository_url(self) -> str:
        return f"{self.scheme}{self.host}/{self.repository}"

    @property
    def url(self) -> str:
        return f"{self.repository_url}/pull/{self.number}"

    @property
    def endpoint(self) -> str:
        return f"repos/{self.repository}/pulls/{self.number}"

    def is_in(self, remote_url: str) -> bool:
        return repository_at(remote_url.lower()) == (self.host, self.repository.lower())


def repository_at(remote_url: str) -> tuple[str, str] | None:
    """Its host, and its path there."""
    found = re.fullmatch(_REMOTE, remote_url)
    return found and (found[1], found[2])


def address_in(text: str) -> PullAddress | None:
    """Of the first pull request whose URL stands in the text."""
    found = re.search(_URL, text)
    return found and PullAddress(found[1].lower(), found[2].lower(), found[3], int(found[4]))


def parse_url(url: str) -> PullAddress:
    """It may go on, as with /files or #discussion_r1."""
    address = address_in(url) if re.fullmatch(rf"{_URL}(?:[/?#]\S*)?", url) else None
    if address is None:
        remedy = "Give a pull request's number, or its URL, as in https://github.com/OWNER/REPO/pull/12."
        raise BridgeError(f"--pr cannot be {url[:120]!r}", remedy)
    return address


def parse_reference(reference: str) -> PullAddress | int:
    number = re.fullmatch(f"#?({_NUMBER})", reference.strip())
    return int(number[1]) if number else parse_url(reference.strip())


def remote_of(git: Git, address: PullAddress) -> str | None:
    """The name of the remote for its repository, by its URL as written or as `insteadOf` rewrites it."""
    for name in git.text("remote").splitlines():
        urls = (git.optional("config", f"remote.{name}.url"), git.optional("remote", "get-url", "--", name))
        if any(address.is_in(url) for url in urls if url):
            return name
    return None
