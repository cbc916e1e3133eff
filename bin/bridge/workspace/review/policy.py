"""What a project asks of its reviews: guidelines and exclusions. They count as they were before the change."""

import io
import os
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bridge.system.errors import BridgeError
from bridge.system.settings import PROJECT_FILE
from bridge.system.text import read_text, size
from bridge.system.toml import LIMIT, parse_toml
from bridge.workspace.git import Git
from bridge.workspace.objects import LINK
from bridge.workspace.review.binary import holds_binary
from bridge.workspace.review.content import as_text
from bridge.workspace.review.pathspecs import Pathspec, anchored
from bridge.workspace.root import Workspace

GUIDELINES_FILE, GUIDELINES_BYTES = "REVIEW.md", 16 * 2**10
POLICY_FILES = (GUIDELINES_FILE, PROJECT_FILE)
EXCLUDE_SETTING = "review.exclude"
_MOST_LINKS = 8


class Policy(NamedTuple):
    guidelines: str = ""
    exclude: Sequence[str] = ()  # anchored patterns
    files: Sequence[str] = POLICY_FILES  # those that set it, and those that their links lead to
    warnings: Sequence[str] = ()


class Stored(NamedTuple):
    names: list[str]  # a link leads from each to the next
    content: bytes | None  # None if the last is no file of the tree


def read_policy(workspace: Workspace, git: Git, tree: str, denial: Callable[[str], str | None]) -> Policy:
    """A file that cannot be used gives a warning and no error, since the change may be what mends it."""
    guide, settings = (read_stored(git, tree, name) for name in POLICY_FILES)
    policy = Policy(files=[*guide.names, *settings.names])
    try:
        guidelines = _guidelines(guide, denial)
    except BridgeError as error:
        guidelines, policy = "", policy._replace(warnings=[f"The guidelines were not used. {error.cause}."])
    if len(guidelines.encode()) > GUIDELINES_BYTES:
        head = guidelines.encode()[:GUIDELINES_BYTES].decode(errors="ignore")
        guidelines = head.rpartition("\n")[0] or head
        cut = f"{GUIDELINES_FILE} is over the limit of {size(GUIDELINES_BYTES)}, so the reviewer got only its start."
        policy = policy._replace(warnings=[cut])
    try:
        return policy._replace(guidelines=guidelines, exclude=_exclusions(workspace, settings.content or b""))
    except BridgeError as error:
        unused = f"The project's {EXCLUDE_SETTING} was not used. In the base version, {error.cause}."
        return policy._replace(guidelines=guidelines, warnings=[*policy.warnings, unused])


def anchored_exclusions(patterns: Sequence[str], workspace: Workspace, where: str) -> list[str]:
    """Those of a settings file, which count from the root."""
    if negated := [pattern for pattern in patterns if Pathspec.parse(pattern).excludes or pattern.startswith("!")]:
        raise BridgeError(f"{where} cannot take a path back, as {negated[0]!r} would", "Exclude narrower paths.")
    return anchored([os.fsdecode(pattern.encode()) for pattern in patterns], workspace, workspace.root, where)


def read_stored(git: Git, tree: str, name: str) -> Stored:
    names = [name]
    while len(names) <= _MOST_LINKS:
        match (git.optional("ls-tree", "-z", tree, "--", names[-1]) or "").partition("\t")[0].split():
            case [mode, "blob", blob]:
                with git.start("cat-file", "blob", blob) as reading:
                    assert reading.stdout
                    content = reading.stdout.read(LIMIT + 1)
                    is_lost = len(content) <= LIMIT and reading.wait()
            case _:
                break
        if mode != LINK:
            return Stored(names, None if is_lost else content)
        joined = os.path.join(os.path.dirname(names[-1]), os.fsdecode(content).replace("\0", ""))
        names.append(os.path.normpath(joined).replace(os.sep, "/"))
    return Stored(names, b"" if names == [name] else None)


def _guidelines(stored: Stored, denial: Callable[[str], str | None]) -> str:
    if stored.content == b"":
        return ""
    if stored.content is None:
        raise BridgeError(f"{GUIDELINES_FILE} leads to no file of the base version", "")
    if reason := next(filter(None, map(denial, stored.names)), None):
        raise BridgeError(f"{GUIDELINES_FILE} is {reason}", "")
    text = as_text(stored.content[:LIMIT]).text
    if "\0" in text or holds_binary(stored.content):
        raise BridgeError(f"{GUIDELINES_FILE} is not text", "")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").strip()


def _exclusions(workspace: Workspace, content: bytes) -> list[str]:
    match parse_toml(read_text(io.BytesIO(content), PROJECT_FILE, LIMIT), PROJECT_FILE):
        case {"review": {"exclude": patterns}} | {"review.exclude": patterns}:
            if not isinstance(patterns, list) or not all(isinstance(pattern, str) for pattern in patterns):
                raise BridgeError("it is not a list of texts", "")
            return anchored_exclusions(patterns, workspace, "the setting")
    return []
