"""The instruction files that `--restricted` drops and `--add-dir` does not bring back."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from bridge.agents.claude.home import home
from bridge.agents.instructions import is_open, quoted, text_of
from bridge.agents.turn import Turn

_IMPORT_DEPTH = 5  # Claude's own


def instructions(turn: Turn, added: Sequence[Path]) -> str:
    """Claude loads the files of the `added` folders itself, but follows their imports only below where it starts."""
    files = [path for path in [home() / "CLAUDE.md"] if path.is_file()]
    for folder in turn.folders_from_root:
        own = [folder / "CLAUDE.md", folder / ".claude/CLAUDE.md", *sorted(folder.glob(".claude/rules/**/*.md"))]
        own = [path for path in own if is_open(turn, path)]
        imported = [path for file in own for path in _imports(turn, file, _IMPORT_DEPTH)]
        if folder in added:
            files += [path for path in imported if not path.is_relative_to(turn.launch.folder)]
        else:
            files += [*own, *imported]
        if not (folder / "CLAUDE.md").exists() and is_open(turn, folder / "AGENTS.md"):
            files.append(folder / "AGENTS.md")
    return quoted(files)


def _imports(turn: Turn, file: Path, depth: int) -> Iterator[Path]:
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", text_of(file))
    for name in dict.fromkeys(re.findall(r"(?<!\S)@([^\s\0]+)", prose)) if depth else ():
        if is_open(turn, path := Path(os.path.normpath(file.parent / name))):
            yield path
            yield from _imports(turn, path, depth - 1)
