"""The instruction files that `--restricted` drops and `--add-dir` does not bring back."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from bridge.agents.claude.home import home
from bridge.agents.restrictions import UNREADABLE, values_of
from bridge.agents.turn import Turn
from bridge.system.denied import DenyList

_FILE_CHARACTERS = 64 * 2**10
_IMPORT_DEPTH = 5  # Claude's own


def instructions(turn: Turn, added: Sequence[Path]) -> str:
    """Claude loads the files of the `added` folders itself, but follows their imports only below where it starts."""
    files = [path for path in [home() / "CLAUDE.md"] if path.is_file()]
    for folder in turn.folders_from_root:
        own = [folder / "CLAUDE.md", folder / ".claude/CLAUDE.md", *sorted(folder.glob(".claude/rules/**/*.md"))]
        own = [path for path in own if _is_open(turn, path)]
        imported = [path for file in own for path in _imports(turn, file, _IMPORT_DEPTH)]
        if folder in added:
            files += [path for path in imported if not path.is_relative_to(turn.launch.folder)]
        else:
            files += [*own, *imported]
        if not (folder / "CLAUDE.md").exists() and _is_open(turn, folder / "AGENTS.md"):
            files.append(folder / "AGENTS.md")
    return "\n\n".join(f"Instructions from {path}:\n\n{_text(path)}" for path in dict.fromkeys(files))


def _imports(turn: Turn, file: Path, depth: int) -> Iterator[Path]:
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", _text(file))
    for name in dict.fromkeys(re.findall(r"(?<!\S)@([^\s\0]+)", prose)) if depth else ():
        if _is_open(turn, path := Path(os.path.normpath(file.parent / name))):
            yield path
            yield from _imports(turn, path, depth - 1)


def _is_open(turn: Turn, path: Path) -> bool:
    """Neither a link nor an import may bring in a file from outside the workspace, or one that is denied."""
    root = turn.root
    if not os.path.isfile(path) or not (real := path.resolve()).is_relative_to(root):
        return False
    denied = DenyList(turn.deny_read, turn.checkout, absolute=values_of(turn.restrictions, UNREADABLE))
    return not denied.covers(str(real.relative_to(root)))


def _text(path: Path) -> str:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(_FILE_CHARACTERS)
