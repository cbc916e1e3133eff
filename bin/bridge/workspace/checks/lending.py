"""Puts what a stage borrows in its place for the length of one command, and takes it away again."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from bridge.workspace.checks.stage import Stage, site_packages

COPIED_BYTES = 16 * 2**20


class Install(NamedTuple):
    """A Python package of the checkout's own that is installed in a virtual environment."""

    environment: Path
    source: Path
    is_editable: bool


@contextmanager
def lent(stage: Stage, seen_at: dict[str, Path] | None) -> Iterator[None]:
    """Small files are copied. The rest become links to where they are `seen_at`, or with None, mount points."""
    with ExitStack() as lending:
        for name, source in stage.borrowed.items():
            place = stage.files / name
            if seen_at is None and place.is_dir():
                continue
            lending.enter_context(_vacated(place))
            if not needs_mount(source):
                shutil.copy2(source, place)
            elif seen_at is not None:
                _link(source, seen_at[name], place)
            else:
                make_mount_point(place, source)
        yield


def make_mount_point(place: Path, source: Path) -> None:
    (place if source.is_dir() else place.parent).mkdir(parents=True, exist_ok=True)
    place.touch()


def needs_mount(source: Path) -> bool:
    return source.is_dir() or source.stat().st_size > COPIED_BYTES


def installs(environments: list[Path], checkout: Path) -> Iterator[Install]:
    for environment in environments:
        for record in (r for folder in site_packages(environment) for r in folder.glob("*/direct_url.json")):
            try:
                origin = json.loads(record.read_bytes())
                source = Path(unquote(urlsplit(origin["url"]).path))
                is_editable = bool(origin["dir_info"].get("editable"))
            except (ValueError, LookupError, TypeError, AttributeError):  # installed from an archive or a repository
                continue
            if source.is_relative_to(checkout):
                yield Install(environment, source, is_editable)


def import_path(stage: Stage) -> list[str]:
    """Where nothing can be mounted, these folders go before those that an editable install names in the checkout."""
    environments = list(stage.borrowed.values())
    files = (file for each in environments for folder in site_packages(each) for file in folder.glob("*.pth"))
    named = [Path(line) for file in files for line in os.fsdecode(file.read_bytes()).splitlines()]
    named += [install.source for install in installs(environments, stage.checkout) if install.is_editable]
    inside = (path.relative_to(stage.checkout) for path in named if path.is_relative_to(stage.checkout))
    return [str(stage.files / path) for path in dict.fromkeys(inside)]


@contextmanager
def _vacated(place: Path) -> Iterator[None]:
    aside = place.with_name(f".bridge-{os.urandom(6).hex()}")
    if was_there := os.path.lexists(place):
        place.rename(aside)
    try:
        yield
    finally:
        if place.is_dir() and not place.is_symlink():
            shutil.rmtree(place)
        else:
            place.unlink(missing_ok=True)
        if was_there:
            aside.rename(place)


def _link(source: Path, seen_at: Path, place: Path) -> None:
    """A folder of links, so that a tool can add its cache, and relative links lead to the stage's own packages."""
    if not source.is_dir():
        place.symlink_to(seen_at)
        return
    place.mkdir()
    for entry in source.iterdir():
        if entry.is_symlink():
            (place / entry.name).symlink_to(os.readlink(entry))
        elif entry.name.startswith("@") or entry.name == ".bin":
            _link(entry, seen_at / entry.name, place / entry.name)
        elif entry.name not in (".cache", ".vite", ".vite-temp", ".tmp", ".lock"):
            (place / entry.name).symlink_to(seen_at / entry.name)
