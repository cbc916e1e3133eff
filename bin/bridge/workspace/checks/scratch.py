"""A scratch copy of another version of the files, in which a command runs as it would in the workspace."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from bridge.workspace.checks.ignored import with_ignored
from bridge.workspace.checks.lending import copies
from bridge.workspace.checks.stage import Stage
from bridge.workspace.git import Git
from bridge.workspace.objects import Objects


def paths_of(objects: Objects, tree: str) -> list[str]:
    return objects.git.fields("ls-tree", "-r", "-z", "--name-only", tree)


@contextmanager
def scratch_copy(
    stage: Stage, objects: Objects, tree: str, ignored: Mapping[str, Path], home: Path, *, can_overlay: bool
) -> Iterator[Stage]:
    """It lies in `home` until the block ends. Its files are newer than any build's output, so that is built anew."""
    with tempfile.TemporaryDirectory(dir=home, ignore_cleanup_errors=True) as scratch:
        files = Path(scratch).resolve() / "files" / stage.files.name
        for folder in (stage.folder, stage.writable):
            (files / folder).mkdir(parents=True, exist_ok=True)
        _check_out(objects, tree, files, Path(scratch, "git"))
        copy = with_ignored(stage._replace(files=files), ignored, overlays_builds=can_overlay)
        with copies(copy):
            yield copy


def _check_out(objects: Objects, tree: str, files: Path, git_folder: Path) -> None:
    Objects(git_folder).create(objects.hash_name)
    (git_folder / "info/attributes").write_bytes(b"* -text -filter -ident -working-tree-encoding\n")
    git = Git(files, git_folder).using(GIT_OBJECT_DIRECTORY=str(objects.folder / "objects"))
    git.output("-c", "core.sparseCheckout=false", "read-tree", "-u", "--reset", tree)
