"""Makes third-party packages importable. Hosts copy a plugin and run no installer, so the first run does it."""

import hashlib
import importlib.util
import os
import shutil
import site
import subprocess
import sys
from functools import cache
from pathlib import Path

from bridge.system.errors import BridgeError
from bridge.system.folders import DATA, cache_folder
from bridge.system.locks import lock
from bridge.system.programs import find_program, shell_line
from bridge.system.rules import shipped

MODULES = {
    "core": ("jsonschema", "platformdirs", "psutil", *(("tomli",) if sys.version_info < (3, 11) else ())),
    "web": ("starlette", "uvicorn", "markdown_it"),
    "crypto": ("cryptography",),
}
INSTALL_SECONDS = 300


def available(group: str) -> bool:
    """Whether the group imports, from this Python or from an earlier private install. Never installs."""
    _load_site()
    if not _importable(group) and (folder := _folder(group)).is_dir():
        sys.path.insert(0, str(folder))
        importlib.invalidate_caches()
    return _importable(group)


@cache
def require(group: str) -> None:
    if available(group):
        return
    folder = _folder(group)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with lock(folder.with_suffix(".lock")):
            if not available(group):
                _install(group, folder)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise _not_installed(group, str(error)) from None


@cache
def _load_site() -> None:
    # The entry points start with -S, so that commands which need no package do not pay for `site`.
    if sys.flags.no_site:
        site.main()


def _importable(group: str) -> bool:
    return all(importlib.util.find_spec(module) for module in MODULES[group])


def _folder(group: str) -> Path:
    pins = hashlib.sha256(shipped(f"rules/packages/{group}.txt").encode()).hexdigest()[:12]
    return cache_folder() / "packages" / f"{group}-{sys.implementation.cache_tag}-{pins}"


def _command(group: str, target: Path) -> list[str]:
    uv = find_program("uv")
    installer = [uv, "pip", "install", "--python", sys.executable] if uv else [sys.executable, "-m", "pip", "install"]
    return [*installer, "--target", str(target), "-r", str(DATA / "rules" / "packages" / f"{group}.txt")]


def _install(group: str, folder: Path) -> None:
    print(f"bridge: installing {', '.join(MODULES[group])} once, into {folder}", file=sys.stderr, flush=True)
    for leftover in folder.parent.glob(f"{folder.name}*/"):
        shutil.rmtree(leftover, ignore_errors=True)
    # An installer whose parent was killed may still be writing its own folder, so each attempt has a new one.
    aside = folder.with_name(f"{folder.name}.{os.getpid()}")
    # Not run in the workspace, where a `pip.py` or `uv.toml` would take over.
    result = subprocess.run(
        _command(group, aside), cwd=folder.parent, input=b"", capture_output=True, timeout=INSTALL_SECONDS
    )
    if result.returncode:
        raise _not_installed(group, result.stderr.decode(errors="replace").strip().rpartition("\n")[2])
    aside.rename(folder)
    if not available(group):
        raise _not_installed(group, "they do not import afterwards")


def _not_installed(group: str, reason: str) -> BridgeError:
    command = _command(group, _folder(group))
    if command[0] == sys.executable and not importlib.util.find_spec("pip"):
        remedy = f"Give this Python a pip, then call bridge again: {shell_line([sys.executable, '-m', 'ensurepip'])}"
    else:
        remedy = f"Run this where the package index can be reached: {shell_line(command)}"
    return BridgeError(f"Could not install {', '.join(MODULES[group])}: {reason}", remedy, wrong_call=False)
