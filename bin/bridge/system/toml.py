"""Reads a TOML file."""

import sys
from pathlib import Path
from typing import Any

from bridge.system import packages
from bridge.system.errors import BridgeError
from bridge.system.text import read_file

LIMIT = 2**20


def read_toml(path: Path) -> dict[str, Any]:
    """A file that is not there counts as empty."""
    return parse_toml(read_file(path, LIMIT), str(path)) if path.is_file() else {}


def parse_toml(text: str, name: str) -> dict[str, Any]:
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        packages.require("core")
        import tomli as tomllib
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BridgeError(f"{name} is not valid TOML: {error}", "Correct that line.") from None
