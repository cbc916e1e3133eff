"""Recognises git's clean filters, such as LFS and git-crypt, and reads the content behind them."""

import re
from collections.abc import Iterable
from pathlib import Path

from bridge.workspace.git import Git, path_list
from bridge.workspace.objects import BLOB_BYTES

LFS = "lfs"
GIT_CRYPT_MARK = b"\0GITCRYPT\0"
_ENCRYPTING = "(?i)crypt|sops|secret|vault|seal|gpg|agenix|git-age|strongbox"
_LFS_POINTER = rb"version https://git-lfs\S+\noid sha256:([0-9a-f]{64})\nsize \d+\n"


def filters_of(git: Git, paths: Iterable[str]) -> dict[str, str]:
    """The name of each path's filter, for those that have one which is set up here."""
    settings = git.optional("config", "--name-only", "--get-regexp", r"^filter\..*\.(clean|process)$") or ""
    drivers = {name.removeprefix("filter.").rpartition(".")[0] for name in settings.splitlines()} - {LFS}
    listing = path_list(paths) if drivers else b""
    fields = git.fields("check-attr", "-z", "--stdin", "filter", stdin=listing) if listing else []
    return {path: driver for path, driver in zip(fields[::3], fields[2::3], strict=True) if driver in drivers}


def encrypts(driver: str) -> bool:
    return bool(re.search(_ENCRYPTING, driver))


def smudged(git: Git, path: str, blob: str) -> bytes | None:
    """The blob as a checkout would write it; None if the filter fails."""
    result = git.attempt("cat-file", "--filters", f"--path={path}", blob)
    return None if result.returncode or result.stderr.startswith(b"error:") else result.stdout[: BLOB_BYTES + 1]


def lfs_store(git: Git) -> Path:
    common = git.root / (git.optional("rev-parse", "--git-common-dir") or "")
    return common / (git.optional("config", "lfs.storage") or "lfs") / "objects"


def lfs_name(content: bytes) -> str | None:
    """The place in the store of the file that a pointer stands for. None for other content."""
    pointer = re.fullmatch(_LFS_POINTER, content)
    return (b"%s/%s/%s" % (pointer[1][:2], pointer[1][2:4], pointer[1])).decode() if pointer else None


def head_of(path: Path) -> bytes | None:
    """Enough of a file to review it, or to know that it is too large; None if it cannot be read."""
    try:
        with open(path, "rb") as file:
            return file.read(BLOB_BYTES + 1)
    except OSError:
        return None
