"""Makes an undo or an apply all or nothing. A note stands while it writes; a note with no writer is taken back."""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from bridge.jobs.changes.record import forget_change, load_change, new_objects, objects_of, record_change
from bridge.store.changes import ChangeKind
from bridge.system.errors import BridgeError, explain
from bridge.system.files import write_file
from bridge.system.folders import private_folder, state_folder
from bridge.system.locks import lock
from bridge.system.text import listed
from bridge.workspace.disk.merge import Merge
from bridge.workspace.disk.writing import take_back, write_merge
from bridge.workspace.objects import FileChange, Objects

Place = tuple[str, str | None]


@contextmanager
def all_or_nothing(
    change_id: str, root: Path, place: Place, like: Objects
) -> Iterator[tuple[Objects, Callable[[Merge], None]]]:
    """Gives the new change's objects and the function that writes. Unless the block records the change, it is void."""

    def note(edits: Sequence[FileChange]) -> None:
        facts = {"root": str(root), "place": place, "edits": [edit.to_json() for edit in edits]}
        write_file(private_folder("unfinished") / change_id, json.dumps(facts))

    def write(merge: Merge) -> None:
        note(merge.edits)
        write_merge(root, merge, objects, change_id)

    with lock(private_folder("changes", change_id) / "lock"):
        try:
            note([])
            objects = new_objects(change_id, like)
            yield objects, write
        finally:
            _settle(change_id)


def settle_unfinished(root: Path | None = None) -> list[str]:
    """Takes back what a killed command left, and says so. With `root`, there only, and that must succeed."""
    said = []
    for note in (state_folder() / "unfinished").glob("[!.]*"):
        try:
            if root and json.loads(note.read_bytes())["root"] != str(root):
                continue
            with lock(private_folder("changes", note.name) / "lock", wait=bool(root)) as is_mine:
                said += _settle(note.name) if is_mine else []
        except FileNotFoundError:  # its writer has just finished
            continue
        except (BridgeError, OSError) as error:
            if root:
                raise
            said.append(str(explain(error)))
    return said


def _settle(change_id: str) -> list[str]:
    note, said = state_folder() / "unfinished" / change_id, []
    if not load_change(change_id):
        facts = json.loads(note.read_bytes()) if note.exists() else {"edits": []}
        edits, left = [FileChange.from_json(*row) for row in facts["edits"]], []
        if edits and os.path.isdir(facts["root"]):
            try:
                left = take_back(Path(facts["root"]), edits, objects_of(change_id), change_id)
            except OSError as error:
                cause = f"An interrupted undo or apply in {facts['root']} could not be taken back: {error}"
                raise BridgeError(cause, "Mend that; the next command tries again.", wrong_call=False) from error
            said.append(f"An interrupted undo or apply in {facts['root']} was taken back.")
        if left:
            record_change(change_id, ChangeKind.UNDO, tuple(facts["place"]), left)
            paths = listed([edit.path for edit in left])
            said.append(f"These have changed since, and were left: {paths}. See `bridgectl diff {change_id}`.")
        else:
            note.unlink(missing_ok=True)
            forget_change(change_id)
    note.unlink(missing_ok=True)
    return said
