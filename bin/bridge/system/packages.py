"""Makes third-party packages importable. Hosts copy a plugin and run no installer, so the first run does it."""

import hashlib
import importlib.util
import os
import re
import shutil
import site
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from bridge.system.errors import BridgeError
from bridge.system.folders import DATA, cache_folder
from bridge.system.installation.commands import how_to_install
from bridge.system.locks import lock
from bridge.system.programs import find_program, shell_line
from bridge.system.rules import shipped

_TOML: dict[str, tuple[int, ...]] = {"tomli": (2,)} if sys.version_info < (3, 11) else {}
# Each group's modules, with the oldest version that serves. A test holds these equal to pyproject.toml's.
MODULES: dict[str, dict[str, tuple[int, ...]]] = {
    "core": {"jsonschema": (4, 18), "platformdirs": (4, 4), "psutil": (5, 9), **_TOML},
    "web": {"starlette": (1,), "uvicorn": (0, 30), "markdown_it": (3,)},
    "crypto": {"cryptography": (42,)},
    "zstd": {"zstandard": (0, 22)},
}
INSTALL_SECONDS = 300
_MAY_INSTALL = ContextVar("may_install", default=True)
_found: set[str] = set()


def available(group: str) -> bool:
    """Whether this Python or an earlier private install has the group, new enough. Never installs."""
    _load_site()
    if _importable(group):
        return True
    if (folder := _folder(group)).is_dir() and str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
        importlib.invalidate_caches()
    return _importable(group)


@cache
def require(group: str) -> None:
    if available(group):
        return
    if not _MAY_INSTALL.get():
        cause = f"This needs {', '.join(MODULES[group])}, which is not installed yet"
        raise BridgeError(cause, "The first `bridgectl handoff` or job that needs it installs it.", wrong_call=False)
    folder = _folder(group)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with lock(folder.with_suffix(".lock")):
            if not available(group):
                _install(group, folder)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise _not_installed(group, str(error)) from None


@contextmanager
def never_installing() -> Iterator[None]:
    """Makes `require` fail where it would install, for callers that must not wait for the network."""
    token = _MAY_INSTALL.set(False)
    try:
        yield
    finally:
        _MAY_INSTALL.reset(token)


@cache
def _load_site() -> None:
    # The entry points start with -S, so that commands which need no package do not pay for `site`.
    if sys.flags.no_site:
        site.main()


def _importable(group: str) -> bool:
    if group not in _found and all(_version(module) >= oldest for module, oldest in MODULES[group].items()):
        _found.add(group)
    return group in _found


def _version(module: str) -> tuple[int, ...]:
    """From the name of its metadata folder, since `importlib.metadata` takes longer to import than a command to run."""
    spec = importlib.util.find_spec(module)
    if not spec or not spec.origin or not (folder := Path(spec.origin).parents[1]).is_dir():
        return ()
    names = (
        re.match(rf"{module}(?:_py)?-(\d+(?:\.\d+)*).*-info$", name)
        for name in os.listdir(folder)
        if name.startswith(module)
    )
    return max((tuple(map(int, name[1].split("."))) for name in names if name), default=())


def _folder(group: str) -> Path:
    pins = hashlib.sha256(shipped(f"rules/packages/{group}.txt").encode()).hexdigest()[:12]
    return cache_folder() / "packages" / f"{group}-{sys.implementation.cache_tag}-{pins}"


def _install(group: str, folder: Path) -> None:
    for leftover in folder.parent.glob(f"{folder.name}*/"):
        shutil.rmtree(leftover, ignore_errors=True)
    # An installer whose parent was killed may still be writing its own folder, so each attempt has a new one.
    aside = folder.with_name(f"{folder.name}.{os.getpid()}")
    commands = _commands(group, aside)
    print(f"bridge: installing {', '.join(MODULES[group])} once, into {folder}", file=sys.stderr, flush=True)
    env = os.environ | {"PIP_REQUIRE_VIRTUALENV": "false"}
    for command in commands:
        # Not run in the workspace, where a `pip.py` or `uv.toml` would take over.
        result = subprocess.run(
            command, cwd=folder.parent, env=env, input=b"", capture_output=True, timeout=INSTALL_SECONDS
        )
        if result.returncode:
            raise _not_installed(group, (result.stderr or result.stdout).decode(errors="replace"))
    shutil.rmtree(_pip_environment(aside), ignore_errors=True)
    aside.rename(folder)
    if not available(group):
        raise _not_installed(group, "they do not import afterwards")


def _commands(group: str, target: Path) -> list[list[str]]:
    """With `--target`, neither installer touches the system's packages, so an externally managed Python allows it."""
    wanted = ["--target", str(target), "-r", str(DATA / "rules" / "packages" / f"{group}.txt")]
    if uv := find_program("uv") or find_program("~/.local/bin/uv"):
        return [[uv, "pip", "install", "--python", sys.executable, *wanted]]
    installing = ["-m", "pip", "install", "--no-user", *wanted]  # the user's pip.conf may say `user = true`
    if importlib.util.find_spec("pip"):
        return [[sys.executable, *installing]]
    if importlib.util.find_spec("ensurepip"):  # Debian lets it give a pip only to a virtual environment
        python = _pip_environment(target) / ("Scripts" if sys.platform == "win32" else "bin") / "python"
        return [[sys.executable, "-m", "venv", str(_pip_environment(target))], [str(python), *installing]]
    cause = f"bridge needs {', '.join(MODULES[group])}, and there is neither pip nor uv to install them with"
    raise BridgeError(cause, f"To get one, {how_to_install('pip')}. Then call bridge again.", wrong_call=False)


def _pip_environment(target: Path) -> Path:
    return target.with_name(f"{target.name}.pip")


def _not_installed(group: str, output: str) -> BridgeError:
    last_line = output.strip().rpartition("\n")[2].strip()
    cause = f"Could not install {', '.join(MODULES[group])}: {last_line}"
    line = " && ".join(map(shell_line, _commands(group, _folder(group))))
    return BridgeError(cause, f"Run this where the package index can be reached: {line}", wrong_call=False)
