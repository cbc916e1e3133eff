"""The files that a check runs on."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.workspace.root import Workspace


class Stage(NamedTuple):
    """A worktree or a scratch copy lacks ignored files. The last three fields hold them, by their names there."""

    workspace: Workspace  # the checkout, or a worktree
    checkout: Path
    files: Path  # the workspace's root, or a scratch copy that stands in for it
    folder: str = "."  # where a command starts
    writable: str = "."
    borrowed: Mapping[str, Path] = {}  # mounted or linked for each command
    copied: Mapping[str, Path] = {}  # once for all commands, so that one finds what the one before it built
    left_out: Sequence[str] = ()

    @property
    def is_checkout(self) -> bool:
        return self.files == self.checkout


def is_plain_folder(root: Path, name: str) -> bool:
    """False if a link on the way leads elsewhere."""
    return (root / name).is_dir() and os.path.realpath(root / name) == str(root / name)


def site_packages(environment: Path) -> list[Path]:
    return [*environment.glob("lib/*/site-packages"), *environment.glob("Lib/site-packages")]
