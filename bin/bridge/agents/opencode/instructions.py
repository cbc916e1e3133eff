"""The instruction files that OpenCode would load if it were started in the project with the user's settings."""

import glob
import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from bridge.agents.instructions import is_open, quoted
from bridge.agents.lines import Message
from bridge.agents.opencode.config import project_configs, texts
from bridge.agents.opencode.restrictions import may_read
from bridge.agents.turn import Turn
from bridge.system.user_folders import xdg_folders

MOST_FILES = 50
_PROJECT_FILES = ("AGENTS.md", "CLAUDE.md", "CONTEXT.md")  # only the first kind that the project has


def instructions(turn: Turn, user: Message) -> str:
    """Only the user's own settings can name a file outside the project."""
    personal = [xdg_folders("opencode").user_config_path / "AGENTS.md", Path.home() / ".claude" / "CLAUDE.md"]
    files = [path for path in personal if os.path.isfile(path)][:1]
    named = [os.path.expanduser(pattern) for pattern in texts(user, "instructions")]
    files += [Path(path) for pattern in filter(os.path.isabs, named) for path in sorted(glob.glob(pattern))]
    kinds = (
        [folder / name for folder in turn.folders_from_root if (folder / name).exists()] for name in _PROJECT_FILES
    )
    named += [pattern for config in project_configs(turn) for pattern in texts(config, "instructions")]
    in_project = [*next(filter(None, kinds), []), *(path for pattern in named for path in _found(turn, pattern))]
    allowed = (path for path in in_project if is_open(turn, path) and may_read(turn, _from_root(turn, path)))
    return quoted([*filter(os.path.isfile, files), *islice(allowed, MOST_FILES)])


def _from_root(turn: Turn, path: Path) -> str:
    return path.resolve().relative_to(turn.root).as_posix()


def _found(turn: Turn, pattern: str) -> Iterator[Path]:
    if not (os.path.isabs(pattern) or ".." in Path(pattern).parts or "\0" in pattern):
        for folder in turn.folders_from_root:
            yield from (folder / name for name in sorted(glob.glob(pattern, root_dir=folder, recursive=True)))
