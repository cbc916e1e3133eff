"""Claude Code's own folder."""

import json
import os
from pathlib import Path
from typing import Any

from bridge.system.errors import BridgeError
from bridge.system.text import read_file

SETTINGS_LIMIT = 4 * 2**20


def home() -> Path:
    return Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude")


def read_settings(path: Path) -> dict[str, Any]:
    """A file that is not there counts as empty. One that cannot be read is an error, since it may hold deny rules."""
    try:
        return dict(json.loads(read_file(path, SETTINGS_LIMIT).strip() or "{}")) if path.is_file() else {}
    except (ValueError, TypeError) as error:
        raise BridgeError(f"{path} is not a JSON object: {error}", "Correct it.") from None


def user_settings() -> dict[str, Any]:
    return read_settings(home() / "settings.json")


def session_file(session: str) -> Path | None:
    return next(home().glob(f"projects/*/{session}.jsonl"), None)
