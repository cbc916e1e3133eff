"""The files that a proof is tried on: the reviewed version, less what the reviewer may not read."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from bridge.workspace.checks.scratch import paths_of
from bridge.workspace.committed import Committed
from bridge.workspace.objects import BLOB_BYTES, EXECUTABLE, FILE, Objects, Version
from bridge.workspace.proofs.edits import stored
from bridge.workspace.review.content import is_named, read_contents
from bridge.workspace.review.material import Material
from bridge.workspace.review.omissions import SECRET, SECRET_WITH_CODE
from bridge.workspace.review.secret_files import secret_reason
from bridge.workspace.root import Workspace

_JUDGED_AT_ONCE = 200


class ReviewedVersion(NamedTuple):
    tree: str
    paths: list[str]  # with those that are withheld
    withheld: list[str]


def reviewed_version(committed: Committed, material: Material, denial: Callable[[str], str | None]) -> ReviewedVersion:
    objects, workspace = committed.objects, committed.workspace
    shown = [path for part in material.parts for path in part.listings]
    if material.tree:  # what the reviewer is shown has been taken out of git's filters
        as_shown = {path: material.changes[path].after for path in shown if path in material.changes}
        tree = objects.tree({path: version for path, version in as_shown.items() if version}, onto=material.tree)
    else:  # whole files, which git may ignore
        committed.begin()
        tree = objects.tree(dict(_from_disk(objects, workspace, shown)), onto=committed.take().tree)
    paths = paths_of(objects, tree)
    secrets = {path for path, reason in material.omitted.items() if reason in (SECRET, SECRET_WITH_CODE)}
    secrets |= set(_uncommitted_secrets(objects, workspace, tree, shown))
    withheld = [path for path in paths if path in secrets or denial(path)]
    return ReviewedVersion(objects.tree(dict.fromkeys(withheld), onto=tree), paths, withheld)


def without_secrets(ignored: Mapping[str, Path], denial: Callable[[str], str | None]) -> dict[str, Path]:
    return {name: path for name, path in ignored.items() if not (denial(name) or _has_secret_name(name, path))}


def _has_secret_name(name: str, path: Path) -> bool:
    """A folder named `.env` is a virtual environment."""
    return path.is_file() and (is_named(name, "secret") or is_named(name, "secret_with_credential"))


def _from_disk(objects: Objects, workspace: Workspace, names: Iterable[str]) -> Iterator[tuple[str, Version]]:
    for name in names:
        file = workspace.root / name
        if not os.path.isabs(name) and file.resolve() == file and file.is_file():
            yield name, Version(EXECUTABLE if os.access(file, os.X_OK) else FILE, stored(objects, file.read_bytes()))


def _uncommitted_secrets(objects: Objects, workspace: Workspace, tree: str, shown: Iterable[str]) -> Iterator[str]:
    """Those outside what is reviewed, as with --file. What the reviewer is shown is no secret from it."""
    head = workspace.git.commit("HEAD") if workspace.git_folder else None
    base = head if head and objects.git.commit(head) else objects.tree({})
    known = set(shown)
    changes = [change for change in objects.compare(base, tree) if change.after and change.path not in known]
    changes = [change for change in changes if not is_named(change.path, "source")]
    sizes = objects.sizes(blob for change in changes for blob in change.blobs())
    small = [change for change in changes if all(sizes.get(blob, BLOB_BYTES) < 2**18 for blob in change.blobs())]
    for start in range(0, len(small), _JUDGED_AT_ONCE):
        batch = small[start : start + _JUDGED_AT_ONCE]
        contents = read_contents(objects, (blob for change in batch for blob in change.blobs()))
        yield from (change.path for change in batch if secret_reason(change, contents))
