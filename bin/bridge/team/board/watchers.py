"""Whether a board is being watched, and so whether a post to an agent would be answered."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from bridge.agents.programs import locate, missing_remedy
from bridge.agents.registry import PAIR, PEERS, title
from bridge.system.errors import BridgeError
from bridge.system.files import write_file
from bridge.system.folders import path_digest, private_folder
from bridge.system.locks import is_held, lock
from bridge.system.words import Verb
from bridge.workspace.settings import load_settings

START = "bridgectl board watch"


class WatchTerms(NamedTuple):
    agents: Sequence[str] = PAIR
    allow_write: bool = False
    max_turns: int = 20
    max_cost_usd: float = 5
    max_tokens: int = 5_000_000  # Codex reports no cost

    def lets_write(self, agent: str) -> bool:
        return self.allow_write and Verb.IMPLEMENT in PEERS[agent].can.verbs


class ReachJson(TypedDict):
    name: str
    answered: bool
    may_write: bool
    why_not: str | None
    remedy: str | None


@contextmanager
def watching(project: str, terms: WatchTerms) -> Iterator[None]:
    """Two locks, since a look at whether one is held would make a new watch take it for busy."""
    with lock(_file(project, "only"), wait=False) as is_mine:
        if not is_mine:
            cause = f"This board is being watched already, by process {_record(project).get('pid')}"
            raise BridgeError(cause, "Stop that one first.", wrong_call=False)
        write_file(_file(project, "json"), json.dumps({"terms": terms._asdict(), "pid": os.getpid()}))
        with lock(_file(project, "lock")):
            yield


def note_halt(project: str, why: str) -> None:
    write_file(_file(project, "json"), json.dumps({"halted": why}))


def reach(project: str) -> list[ReachJson]:
    record, settings = _record(project), load_settings(Path(project))
    is_watched = "terms" in record and is_held(_file(project, "lock"))
    terms = WatchTerms(**record["terms"]) if is_watched else WatchTerms(agents=())
    described: list[ReachJson] = []
    for name in sorted(PEERS):
        why_not = remedy = None
        if not locate(name, settings):
            why_not, remedy = f"{title(name)} is not installed.", missing_remedy(name)
        elif not is_watched:
            why_not = (
                f"The watch has halted. {record['halted']}" if "halted" in record else "Nothing watches the board."
            )
            remedy = f"Run `{START}`."
        elif name not in terms.agents:
            why_not, remedy = "The watch leaves it out.", f"Stop the watch, and run `{START}` with --agent {name} too."
        writes = not why_not and terms.lets_write(name)
        described.append(ReachJson(name=name, answered=not why_not, may_write=writes, why_not=why_not, remedy=remedy))
    return described


def _record(project: str) -> dict[str, Any]:
    file = _file(project, "json")
    return dict(json.loads(file.read_bytes())) if file.exists() else {}


def _file(project: str, ending: str) -> Path:
    return private_folder("locks") / f"watch-{path_digest(project)}.{ending}"
