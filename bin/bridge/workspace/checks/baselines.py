"""Remembers how checks went on a version of the files, so that fix rounds and later jobs need not run them again."""

import contextlib
import hashlib
import json
import os
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.system.files import write_file
from bridge.system.folders import private_folder
from bridge.workspace.checks.ignored import is_dependency
from bridge.workspace.checks.result import CheckState
from bridge.workspace.checks.sandbox import Sandbox
from bridge.workspace.checks.stage import Stage, site_packages

KEPT_SECONDS = 24 * 3600  # the key cannot cover all that a check depends on, such as the system's programs


class Baseline(NamedTuple):
    state: CheckState
    failed_tests: Sequence[str]


def baseline_key(
    tree: str, commands: Sequence[str], seconds: float, stage: Stage, ignored: Mapping[str, Path], sandbox: Sandbox
) -> str:
    """Installing a dependency or editing a `.env` gives another key."""
    installed = [path for name, path in ignored.items() if is_dependency(name, path)]
    folders = [folder for path in installed if path.is_dir() for folder in site_packages(path) or [path]]
    files = [path for path in ignored.values() if path.name.startswith(".env") and path.is_file()]
    contents = [sorted(name for name in os.listdir(folder) if name[0] not in "._") for folder in folders]
    place = (stage.checkout, stage.folder, stage.writable, stage.workspace.root == stage.checkout)
    facts = (
        tree,
        commands,
        seconds,
        place,
        sandbox._replace(lent_by=None),
        contents,
        [path.stat().st_mtime_ns for path in files],
    )
    return hashlib.sha256(json.dumps(facts, default=str, sort_keys=True).encode()).hexdigest()


def recall(key: str) -> list[Baseline] | None:
    for path in _folder().iterdir():
        with contextlib.suppress(FileNotFoundError):  # another job got there first
            if path.stat().st_mtime < time.time() - KEPT_SECONDS:
                path.unlink()
    try:
        return [Baseline(CheckState(state), tests) for state, tests in json.loads((_folder() / key).read_bytes())]
    except (FileNotFoundError, ValueError):
        return None


def remember(key: str, baselines: Sequence[Baseline]) -> None:
    write_file(_folder() / key, json.dumps(baselines))


def _folder() -> Path:
    return private_folder("checks", "baselines")
