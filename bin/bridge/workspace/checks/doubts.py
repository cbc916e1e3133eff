"""Finds reasons why checks that pass may not have tested the change."""

import json
import os
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bridge.system.names import name_matches
from bridge.system.rules import rule
from bridge.system.text import listed
from bridge.workspace.checks.stage import Stage, site_packages


def copied_installs(ignored: Mapping[str, Path], checkout: Path) -> Iterator[str]:
    for name, environment in ignored.items():
        for record in (r for folder in site_packages(environment) for r in folder.glob("*/direct_url.json")):
            try:
                origin = json.loads(record.read_bytes())
                source, is_editable = Path(unquote(urlsplit(origin["url"]).path)), origin["dir_info"].get("editable")
            except (ValueError, LookupError, TypeError, AttributeError):  # installed from an archive or a repository
                continue
            if source.is_relative_to(checkout) and not is_editable:
                yield (
                    f"{name} holds a copy of {source}, which the checks may have tested in place of the change. "
                    "Install it as editable."
                )


def altered_runners(ignored: Mapping[str, Path], since: float) -> Iterator[str]:
    """Snapshots do not enter dependencies. These files there decide what a test runner's command does."""
    altered = [
        f"{name}/{file.relative_to(source).as_posix()}"
        for name, source in ignored.items()
        for pattern in rule("checks")["runners_in_dependencies"]
        for file in source.glob(pattern)
        if os.path.isfile(file) and file.stat().st_ctime > since
    ]
    if altered:
        yield f"Changed during the peer's turn, and able to decide a check's result: {listed(sorted(altered), 5)}."


def stale_builds(stage: Stage, ignored: Collection[str], changed: Collection[str], since: float) -> Iterator[str]:
    """Built from files that the change touches, and not written since it began."""
    stale = [name for name in ignored if _is_built_from(stage.files, name, changed)]
    if stale := [name for name in stale if _last_written(stage.files / name) < since]:
        yield (
            f"{listed(stale, 5)} was built before the change, and no check built it again. "
            "A check that uses it tested the old code."
        )


def _is_built_from(root: Path, name: str, changed: Collection[str]) -> bool:
    folder, _, own = name.rpartition("/")
    kinds = rule("checks")["built"]
    if own in kinds["package_folders"] and (root / folder / "package.json").exists():
        sources = tuple(f"{folder}/{source}/".removeprefix("/") for source in kinds["package_sources"])
        return any(path.startswith(sources) for path in changed)
    stem = f"{folder}/{own.partition('.')[0]}.".removeprefix("/")
    return name_matches(own, kinds["files"]) and any(p.startswith(stem) for p in changed)


def _last_written(path: Path) -> float:
    files = (os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names)
    return max(
        (os.lstat(file).st_mtime for file in (files if path.is_dir() else [path]) if os.path.lexists(file)), default=0
    )
