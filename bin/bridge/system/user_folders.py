"""The user's config folder and other programs' folders, as platformdirs knows them."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from bridge.system import packages
from bridge.system.locations import config_location

if TYPE_CHECKING:
    from platformdirs.api import PlatformDirsABC


def xdg_folders(program: str) -> "PlatformDirsABC":
    """The XDG layout, which bridge, git and the agents use on macOS too."""
    packages.require("core")
    from platformdirs.unix import Unix

    return Unix(program)


def config_folder() -> Path:
    """`doctor` and the hooks also run before any package is installed, and Windows has a layout of bridge's own."""
    if sys.platform == "win32" or not packages.available("core"):
        return Path(config_location())
    return xdg_folders("bridge").user_config_path
