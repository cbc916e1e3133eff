"""Snapshots of what is on the disk in a workspace: bytes and permissions, whatever git's filters and settings say.

A folder of snapshots holds a copy of every file, and needs nothing from the user's repository. So that a job reads
only what changed since the last one, its packs are hard links to those of a cache, which can be deleted at any time.
"""

import contextlib
import os
import shutil
from pathlib import Path
from typing import NamedTuple

from bridge.system.files import remove_file, remove_folder, replace_file
from bridge.system.folders import path_digest, private_folder, state_folder
from bridge.system.locks import lock
from bridge.workspace.disk.ignoring import IgnoreRules
from bridge.workspace.disk.manifest import Manifest
from bridge.workspace.disk.scan import Scan
from bridge.workspace.git import Git
from bridge.workspace.objects import Objects
from bridge.workspace.packs import packing
from bridge.workspace.root import Workspace

FIRST, LAST, _INHERITED = "first", "last", "inherited"
MOST_PACKS, SPARE_BYTES = 40, 64 * 2**20


class Snapshots(NamedTuple):
    workspace: Workspace
    folder: Path

    @property
    def objects(self) -> Objects:
        return Objects(self.folder)

    @property
    def git(self) -> Git:
        return Git(self.workspace.root, self.folder)

    def begin(self, like: "Snapshots | None" = None) -> None:
        """The first snapshot fixes the ignore rules for the later ones, unless those of `like` go on."""
        self.objects.create(like.objects.hash_name if like else hash_name_of(self.workspace))
        if like:
            _share(like.folder, self.folder)
            _link(like.folder / FIRST, self.folder / _INHERITED)
            shutil.copytree(like.folder / "rules", self.folder / "rules")
            return
        with _cache_lock():
            _share(self._cache, self.folder)
        self._compact()

    def take(self) -> str:
        """The git tree of the files that are there now and not ignored."""
        return self.tree_of(self.record())

    def tree_of(self, manifest: Manifest) -> str:
        return manifest.folders[""].tree or self.objects.tree({})

    def record(self) -> Manifest:
        terms, last = self.load(FIRST) or self.load(_INHERITED), self.load(LAST) or Manifest({}, {})
        if not terms:
            remove_folder(self.folder / "rules", ignore_errors=True)  # from a first snapshot that was cut short
        with packing(self.objects, last.object_names) as pack:
            manifest = Scan(self.workspace, IgnoreRules(self.workspace, self.folder / "rules"), terms, last, pack).run()
        if manifest != last:
            manifest.save(self.folder / LAST)
        if not self.has_begun:
            _link(self.folder / LAST, self.folder / FIRST)
        if not (self.folder / _INHERITED).exists():
            with _cache_lock():
                _share(self.folder, self._cache)
        return manifest

    def load(self, name: str) -> Manifest | None:
        return Manifest.load(self.folder / name) if (self.folder / name).exists() else None

    @property
    def has_begun(self) -> bool:
        return (self.folder / FIRST).exists()

    def save(self, manifest: Manifest) -> str:
        name = f"saved-{os.urandom(6).hex()}"
        manifest.save(self.folder / name)
        return name

    @property
    def _cache(self) -> Path:
        return _cache_of(self.workspace.root) / self.objects.hash_name

    def _compact(self) -> None:
        """Drops the versions that no file has any more, once they weigh too much."""
        packs = list(self.folder.glob("objects/pack/*.pack"))
        sizes = [pack.stat().st_size for pack in packs]
        is_heavy = len(packs) > MOST_PACKS or sum(sizes) > 2 * max(sizes, default=0) + SPARE_BYTES
        if is_heavy and (last := self.load(LAST)):
            with self.objects.scratch() as scratch:
                Objects(Path(scratch)).create(self.objects.hash_name)
                self.objects.pack_into(Objects(Path(scratch)), set(last.object_names()))
                remove_folder(self.folder / "objects/pack")
                Path(scratch, "objects/pack").rename(self.folder / "objects/pack")


def hash_name_of(workspace: Workspace) -> str:
    return workspace.git.text("rev-parse", "--show-object-format") if workspace.git_folder else "sha1"


def forget_cache(root: Path) -> None:
    with _cache_lock():
        remove_folder(_cache_of(root), ignore_errors=True)


def forget_caches_before(moment: float, root: Path | None) -> None:
    """Those that no job has used since then: of one checkout, or of all."""
    with _cache_lock():
        for cache in [_cache_of(root)] if root else list((state_folder() / "snapshots").glob("*")):
            if all(folder.stat().st_mtime <= moment for folder in cache.glob("*")):
                remove_folder(cache, ignore_errors=True)


def _cache_of(root: Path) -> Path:
    return state_folder() / "snapshots" / path_digest(root)


def _cache_lock() -> contextlib.AbstractContextManager[bool]:
    return lock(private_folder("locks") / "snapshots")


def _share(source: Path, target: Path) -> None:
    """Gives the target the source's packs and last snapshot, in an order that is sound wherever it is cut short."""
    if not (source / LAST).exists():
        return
    (target / "objects/pack").mkdir(parents=True, exist_ok=True)
    _link(source / LAST, target / "arriving")  # first, since the source may go on to a snapshot with further packs
    wanted, held = ({*os.listdir(folder / "objects/pack")} for folder in (source, target))
    for name in wanted - held:
        _link(source / "objects/pack" / name, target / "objects/pack" / name)
    _link(target / "arriving", target / LAST)
    (target / "arriving").unlink()
    for name in held - wanted:
        remove_file(target / "objects/pack" / name)


def _link(source: Path, target: Path) -> None:
    aside = target.with_name(f"tmp-{os.urandom(6).hex()}")
    try:
        os.link(source, aside)
    except OSError:  # a file system with no hard links
        shutil.copyfile(source, aside)
    replace_file(aside, target)
    aside.unlink(missing_ok=True)  # it stays if both were one file already
