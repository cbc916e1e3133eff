"""Writes files so that a crash leaves the old content or the new, and a link is never followed."""

import os
from pathlib import Path


def write_file(path: Path, content: str | bytes, mode: int = 0o600) -> None:
    data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    aside = path.with_name(f".bridge-{os.urandom(6).hex()}")
    try:
        with open(aside, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
        os.replace(aside, path)
    finally:
        aside.unlink(missing_ok=True)
