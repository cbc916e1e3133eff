"""A scratch copy of another version of the files, in which a command runs as it would in the workspace."""

import os
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from functools import partial
from itertools import islice
from pathlib import Path

from bridge.system.rules import rule
from bridge.workspace.checks.lending import COPIED_BYTES
from bridge.workspace.checks.stage import Stage, is_dependency, is_plain_folder, names_beside
from bridge.workspace.git import Git
from bridge.workspace.objects import Objects

COPIED_FILES = 2000


def paths_of(objects: Objects, tree: str) -> list[str]:
    return objects.git.fields("ls-tree", "-r", "-z", "--name-only", tree)


def ignored_beside(stage: Stage, paths: list[str]) -> dict[str, Path]:
    """The ignored files and folders that a check on the stage could use. `paths` are those that are not ignored."""
    skipped = rule("checks")["never_lent"]
    names = (n for n in names_beside(stage.files, paths) if not any(fnmatchcase(f"/{n}", p) for p in skipped))
    sources = {name: Path(os.path.realpath(stage.files / name)) for name in names}
    usable = {name: path for name, path in sources.items() if os.path.isfile(path) or os.path.isdir(path)}
    return {name: path for name, path in usable.items() if os.access(path, os.R_OK)} | dict(stage.borrowed)


@contextmanager
def scratch_copy(
    stage: Stage, objects: Objects, tree: str, ignored: dict[str, Path], home: Path, *, can_overlay: bool
) -> Iterator[Stage]:
    """It lies in `home` until the block ends. Its files are newer than any build's output, so that is built anew."""
    with tempfile.TemporaryDirectory(dir=home, ignore_cleanup_errors=True) as scratch:
        files, borrowed = Path(scratch).resolve() / "files" / stage.files.name, {}
        for folder in (stage.folder, stage.writable):
            (files / folder).mkdir(parents=True, exist_ok=True)
        _check_out(objects, tree, files, Path(scratch, "git"))
        for name, source in ignored.items():
            if not is_plain_folder(files, name.rpartition("/")[0]) or os.path.lexists(files / name):
                continue
            if source.is_dir() and (name in stage.borrowed or is_dependency(stage.files, name)):
                borrowed[name] = source
            elif _is_small(source):  # a copy, so that one check finds what the one before it built
                copy = partial(shutil.copytree, symlinks=True) if source.is_dir() else shutil.copy2
                copy(source, files / name)
            elif can_overlay:
                borrowed[name] = source
        yield stage._replace(files=files, borrowed=borrowed)


def _is_small(source: Path) -> bool:
    """And holds nothing that cannot be copied, such as a socket."""
    inside = (os.path.join(folder, name) for folder, _, names in os.walk(source) for name in names)
    found = [os.lstat(path) for path in islice(inside, COPIED_FILES + 1)] if source.is_dir() else [source.stat()]
    is_plain = all(stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode) for status in found)
    return is_plain and len(found) <= COPIED_FILES and sum(status.st_size for status in found) <= COPIED_BYTES


def _check_out(objects: Objects, tree: str, files: Path, git_folder: Path) -> None:
    Objects(git_folder).create(objects.hash_name)
    (git_folder / "info/attributes").write_bytes(b"* -text -filter -ident -working-tree-encoding\n")
    git = Git(files, git_folder).using(GIT_OBJECT_DIRECTORY=str(objects.folder / "objects"))
    git.output("-c", "core.sparseCheckout=false", "read-tree", "-u", "--reset", tree)
