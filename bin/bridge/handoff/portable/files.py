"""An artifact's exact bytes: read within the limit, and written only under a new name."""

import hashlib
import os
import re
from pathlib import Path
from typing import NamedTuple

from bridge.system.errors import BridgeError
from bridge.system.files import replace_file, temporary_sibling, write_file
from bridge.system.text import read_bytes

FILE_LIMIT = 16 * 2**20
HASH_PREFIX = "sha256:"


class ArtifactFile(NamedTuple):
    name: str  # as the user gave it
    content: bytes

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.content).hexdigest()


def parse_hash(text: str) -> str:
    if found := re.fullmatch(f"(?:{HASH_PREFIX})?([0-9a-f]{{64}})", text.strip().lower()):
        return found[1]
    raise BridgeError("A SHA-256 has 64 hexadecimal digits", "Give the whole of it.")


def read_path(path: Path) -> ArtifactFile:
    return ArtifactFile(str(path), read_bytes(path, FILE_LIMIT, "No export is. Check the path."))


def require_new(path: Path, key: Path | None = None) -> None:
    """Called before the work, so that a wrong name costs nothing. `key` is a file that the same call may make."""
    if os.path.lexists(path):
        raise _exists(path)
    if key and os.path.realpath(key) == os.path.realpath(path):
        raise BridgeError(f"{path} is the key's own name", "Name a new file.")
    if not path.parent.is_dir():
        raise BridgeError(f"There is no folder {path.parent}", "Make it, or name another.", wrong_call=False)


def write_new(path: Path, content: bytes) -> None:
    """Never replaces a file, even one that appeared since `require_new`, and never leaves a part of the content."""
    aside = temporary_sibling(path)
    try:
        write_file(aside, content)
        _move_to_new(aside, path)
    except FileExistsError:
        raise _exists(path) from None
    except OSError as error:
        remedy = "Check the disk's free space and the folder's permissions."
        raise BridgeError(f"Cannot write {path}: {error.strerror}", remedy, wrong_call=False) from None
    finally:
        aside.unlink(missing_ok=True)


def _move_to_new(source: Path, target: Path) -> None:
    """A hard link would do this in one step, but a FAT stick has none."""
    target.touch(0o600, exist_ok=False)
    try:
        replace_file(source, target)
    finally:
        if source.exists():
            target.unlink()


def _exists(path: Path) -> BridgeError:
    return BridgeError(f"{path} exists", "Name a new file.")
