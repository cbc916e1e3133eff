"""Keeps bridge's code and rules in memory, because an upgrade deletes or replaces them under running processes."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType

from bridge.system.folders import DATA, PACKAGE, PLUGIN, private_folder

_FOLDERS = (PACKAGE, DATA / "rules", DATA / "schemas") if PLUGIN else (PACKAGE,)
_SUFFIXES = (".py", ".js", ".md", ".json", ".txt")
_COPY_PREFIX = "tmp-bridge-copy-"
_IS_COPY = any(part.startswith(_COPY_PREFIX) for part in PACKAGE.parts)
_kept: dict[str, bytes] = {}  # by absolute path


def keep_in_memory() -> None:
    """From now on, imports of bridge's modules and `own_text` give the files as they are at this moment."""
    if not _kept:
        _kept.update(_read_all())
        sys.meta_path.insert(0, _Finder())


def own_text(path: Path) -> str:
    return (_kept.get(str(path)) or path.read_bytes()).decode().replace("\r\n", "\n")


@contextmanager
def import_folder() -> Iterator[Path]:
    """Where a new Python finds this version of bridge during the block. After an upgrade, that is a temporary copy."""
    # A process that was started from a copy cannot pass that on, since its launcher is about to delete it.
    if not _kept or (not _IS_COPY and _kept == _read_all()):
        yield PACKAGE.parent
        return
    import tempfile  # late, for start-up time

    root = PLUGIN or PACKAGE.parent
    # Not in the system's temporary folder, which a peer may write.
    with tempfile.TemporaryDirectory(prefix=_COPY_PREFIX, dir=private_folder(), ignore_cleanup_errors=True) as folder:
        for path, content in _kept.items():
            copy = folder / Path(path).relative_to(root)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
        yield folder / PACKAGE.parent.relative_to(root)


def _read_all() -> dict[str, bytes]:
    files = {}
    for top in _FOLDERS:
        for folder, subfolders, names in os.walk(top):
            subfolders[:] = set(subfolders) - {"__pycache__"}
            for path in (folder + os.sep + name for name in names if name.endswith(_SUFFIXES)):
                with suppress(OSError), open(path, "rb", buffering=0) as file:
                    files[path] = file.readall()
    return files


class _Finder:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = os.path.join(PACKAGE.parent, *name.split("."))
        for path in (f"{stem}.py", os.path.join(stem, "__init__.py")):
            if path in _kept:
                spec = ModuleSpec(name, _Loader(name, path), origin=path)
                spec.has_location = True
                spec.submodule_search_locations = None if path == f"{stem}.py" else [stem]
                return spec
        return None


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType | None:
        with suppress(OSError):  # bytecode written for a copy would make its folder again once it is deleted
            if not _IS_COPY and self.get_data(self.path) == _kept[self.path]:
                return super().get_code(fullname)  # from its cached bytecode
        return self.source_to_code(_kept[self.path], self.path)
