"""What a check sees of the disk under bubblewrap.

A worktree or a scratch copy is mounted over the checkout. So whatever names the checkout, such as an editable install,
a script's first line or a build's records, finds the files under test, and the checkout's own cannot be read.
"""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.agents.registry import PROJECT_FOLDERS
from bridge.system.files import write_file
from bridge.system.folders import state_folder
from bridge.system.sandbox.bubblewrap import Mode, Mount
from bridge.system.sandbox.services import socket_files
from bridge.system.user_folders import config_folder
from bridge.workspace.checks.environment import caches
from bridge.workspace.checks.lending import make_mount_point
from bridge.workspace.checks.stage import Stage
from bridge.workspace.root import credential_places

TEMPORARY = Path("/tmp")


class Layout(NamedTuple):
    stage: Stage
    staging: Path  # an empty folder of the job's, for mount points
    has_overlays: bool

    @property
    def views(self) -> list[Path]:
        """The paths at which the files under test appear."""
        return list(dict.fromkeys([self.stage.checkout, self.stage.workspace.root]))

    @property
    def links_to(self) -> dict[str, Path] | None:
        """Where borrowed folders are seen if they cannot be overlaid. Node needs `node_modules` to keep its name."""
        if self.has_overlays:
            return None
        return {name: self.staging / "borrowed" / name for name in self.stage.borrowed}

    def project(self) -> list[Mount]:
        stage, mounts = self.stage, list[Mount]()
        git = self._git()
        for view in self.views:
            if stage.writable != ".":
                mounts.append(Mount(Mode.OVERLAY if self.has_overlays else Mode.READ, view, stage.files))
            mounts.append(Mount(Mode.WRITE, view / stage.writable, stage.files / stage.writable))
            kept = (name for name in PROJECT_FOLDERS if (stage.files / name).is_dir())
            mounts += [Mount(Mode.READ, view / n, stage.files / n) for n in kept if not (stage.files / n).is_symlink()]
            mounts += [Mount(Mode.READ, view / ".git", git[0])] if git else []
            mounts += self._borrowed(view)
        return mounts + (git[1] if git else [])

    def _borrowed(self, view: Path) -> Iterator[Mount]:
        for name, source in self.stage.borrowed.items():
            if self.links_to:
                make_mount_point(self.links_to[name], source)
                yield Mount(Mode.READ, self.links_to[name], source)
            else:
                yield Mount(Mode.OVERLAY if source.is_dir() else Mode.READ, view / name, source)

    def _git(self) -> tuple[Path, list[Mount]] | None:
        """What stands as `.git`, and the mounts that it needs. The checkout's git folder may be covered by now."""
        own = self.stage.workspace.git_folder
        if own is None or own == self.stage.workspace.root / ".git":
            return (own, []) if own else None
        shared = own.parents[1] if (own / "commondir").is_file() else own
        seen_at = self.staging / "git" if shared.is_relative_to(self.stage.checkout) else shared
        seen_at.mkdir(exist_ok=True)
        write_file(self.staging / "gitfile", os.fsencode(f"gitdir: {seen_at / own.relative_to(shared)}\n"))
        return self.staging / "gitfile", [Mount(Mode.READ, seen_at, shared)]

    def confined(self, env: Mapping[str, str], writable: Sequence[Path], hidden: Iterable[Path]) -> list[Mount]:
        mounts = [Mount(Mode.EMPTY, folder) for folder in _temporary_folders()]
        private = (*_runtime_folders(), *credential_places(), state_folder().resolve(), config_folder().resolve())
        mounts += [Mount(Mode.HIDDEN, path) for path in private if path.exists()]
        mounts += [Mount(Mode.READ, path) for path in _needed(env, self.stage, mounts)]
        mounts += [Mount(Mode.OVERLAY, folder) for folder in cache_folders() if self.has_overlays]
        mounts += [*self.project(), *(Mount(Mode.WRITE, folder) for folder in writable)]
        mounts = _in_order(mounts)
        sockets = [path for path in socket_files() if not any(path.is_relative_to(folder) for folder in writable)]
        return _in_order([*mounts, *_covers([*sockets, *hidden], mounts)])


def cache_folders() -> list[Path]:
    """Those that exist, less any that is inside another."""
    folders = {cache.folder for cache in caches() if cache.folder.is_dir()}
    return sorted(folder for folder in folders if not folders & set(folder.parents))


def is_out_of_sight(path: Path, mounts: Sequence[Mount]) -> bool:
    mount = _mount_of(path, mounts)
    return mount is not None and mount.mode in (Mode.EMPTY, Mode.HIDDEN)


def _temporary_folders() -> list[Path]:
    return list({path.resolve() for path in (TEMPORARY, Path("/var/tmp")) if path.is_dir()})


def _runtime_folders() -> set[Path]:
    """They hold the sockets of services that Linux does not list here, such as a container's host's."""
    return {Path(folder).resolve() for folder in ("/run", "/var/run", os.environ.get("XDG_RUNTIME_DIR") or "/run")}


def _needed(env: Mapping[str, str], stage: Stage, mounts: Sequence[Mount]) -> set[Path]:
    """The project's and the toolchain's folders that these mounts would cover, such as a profile under /run."""
    named = [Path(part) for value in env.values() for part in value.split(os.pathsep) if os.path.isabs(part)]
    needed = set()
    for path in (stage.checkout, *named):
        mount = _mount_of(path, mounts)
        if mount and path != mount.target and os.path.exists(path):
            if mount.mode is Mode.EMPTY:
                needed.add(mount.target / path.relative_to(mount.target).parts[0])
            elif mount.target in _runtime_folders() and not path.is_socket():
                needed.add(path.parent if path.name == "bin" and path.parent != mount.target else path)
    return needed


def _covers(paths: Iterable[Path], mounts: Sequence[Mount]) -> Iterator[Mount]:
    """Hides each path at every place where it can be seen."""
    for path in paths:
        for mount in (Mount(Mode.READ, Path("/")), *mounts):
            source = mount.source or mount.target
            if mount.mode not in (Mode.EMPTY, Mode.HIDDEN) and path.is_relative_to(source):
                place = mount.target / path.relative_to(source)
                if (_mount_of(place, mounts) or mount) == mount:
                    yield Mount(Mode.HIDDEN, place, path)


def _mount_of(path: Path, mounts: Sequence[Mount]) -> Mount | None:
    return next((mount for mount in reversed(_in_order(mounts)) if path.is_relative_to(mount.target)), None)


def _in_order(mounts: Iterable[Mount]) -> list[Mount]:
    """Outer folders first, and of several mounts on one path only the last."""
    return sorted({mount.target: mount for mount in mounts}.values(), key=lambda mount: len(mount.target.parts))
