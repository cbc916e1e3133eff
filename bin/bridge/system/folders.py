"""Where bridge keeps things.

Standard library only: hooks and the MCP handshake need these folders before any package is installed, and the
packages themselves live in one of them.
"""

import os
import sys
from pathlib import Path

from bridge.system.locations import state_location, user_location

PACKAGE = Path(__file__).resolve().parents[1]
_IS_WHEEL = (PACKAGE / "data").is_dir()
DATA = PACKAGE / "data" if _IS_WHEEL else PACKAGE.parents[1]
PLUGIN = None if _IS_WHEEL else DATA
COPIES = "copies"  # in a job's folder, for scratch copies of the project; removed when the job ends


def state_folder() -> Path:
    return Path(state_location())


def cache_folder() -> Path:
    return Path(user_location("XDG_CACHE_HOME", ".cache", "cache"))


def private_folder(*parts: str) -> Path:
    """A folder inside the state folder, made on first use and closed to other users."""
    state_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    folder = state_folder()
    for part in parts:
        folder /= part
        folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def job_folder(job_id: str) -> Path:
    return state_folder() / "jobs" / job_id


def own_command() -> list[str]:
    """The argv that starts this very installation's `bridgectl`, whatever PATH holds."""
    if PLUGIN is None:
        # The script that the installer made. `-I -m bridge` cannot find a package in the user's site folder.
        script = "Scripts/bridgectl.exe" if sys.platform == "win32" else "bin/bridgectl"
        scripts = (folder / script for folder in PACKAGE.parents[1:4])
        return next(([str(path)] for path in scripts if path.is_file()), [sys.executable, "-I", "-m", "bridge"])
    return [str(PLUGIN / "bin" / ("bridgectl.cmd" if sys.platform == "win32" else "bridgectl"))]


def path_digest(path: Path | str) -> str:
    """Stands for a path in the name of a lock or a folder. Those of earlier releases are found by it."""
    import hashlib  # late: `status` and the hooks import this module

    return hashlib.sha256(os.fsencode(path)).hexdigest()[:16]
