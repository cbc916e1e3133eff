"""Claims on files. A claim locks nothing: it keeps others from claiming the same, and warns a job."""

import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from bridge.store.team import board as store
from bridge.store.team.board import PERSON, Claim, Post, PostKind
from bridge.system.errors import BridgeError
from bridge.system.text import listed
from bridge.team.board.actor import Actor, checked_text
from bridge.team.board.overview import ClaimJson, claim_json
from bridge.team.board.view import board_transaction

USUAL_SECONDS = 4 * 3600
LONGEST_SECONDS = 30 * 86400
MOST_PATHS = 200


class ClaimedJson(TypedDict):
    claims: list[ClaimJson]
    warnings: list[str]


class ReleasedJson(TypedDict):
    released: list[str]
    warnings: list[str]


def claim_files(
    actor: Actor, paths: Sequence[str], folder: Path, note: str = "", seconds: float = USUAL_SECONDS
) -> ClaimedJson:
    """Claims all of the paths, which are relative to `folder`, or none. Claiming a path again renews the claim."""
    if not paths:
        raise BridgeError("No path was given", "Name the files or folders to claim.")
    if not 0 < seconds <= LONGEST_SECONDS:
        raise BridgeError(f"A claim cannot last {seconds:g} s", f"Give more than 0 and at most {LONGEST_SECONDS}.")
    note, names = checked_text(note, required=False), _relative(actor, paths, folder)
    wanted = [Claim(name, actor.name, note, time.time() + seconds) for name in names]
    with board_transaction(actor) as warnings:
        for held in store.live_claims(actor.project):
            if held.owner != actor.name and any(held.covers(new.path) or new.covers(held.path) for new in wanted):
                remedy = f"Nothing was claimed. Ask {held.owner} to release it."
                raise BridgeError(f"{held.path} is claimed by {held.owner}", remedy, wrong_call=False)
        for claim in wanted:
            store.save_claim(actor.project, claim)
        _announce(actor, f"claimed {listed(names)}" + (f": {note}" if note else ""))
    return {"claims": list(map(claim_json, wanted)), "warnings": warnings}


def release_files(actor: Actor, paths: Sequence[str], folder: Path) -> ReleasedJson:
    """Releases the paths, or with none all of the actor's claims. Only the user may release another's claim."""
    names = _relative(actor, paths, folder)
    with board_transaction(actor) as warnings:
        owners = {claim.path: claim.owner for claim in store.live_claims(actor.project)}
        for name in names:
            if name not in owners or actor.name not in (owners[name], PERSON):
                cause = f"{name} is claimed by {owners[name]}" if name in owners else f"There is no claim on {name}"
                raise BridgeError(cause, "Nothing was released.", wrong_call=False)
        names = names or [path for path, owner in owners.items() if owner == actor.name]
        for name in names:
            store.delete_claim(actor.project, name)
        if names:
            _announce(actor, f"released {listed(names)}")
    return {"released": names, "warnings": warnings}


def _announce(actor: Actor, text: str) -> None:
    store.add_post(Post(actor.project, PostKind.FILES, actor.name, text))


def _relative(actor: Actor, paths: Sequence[str], folder: Path) -> list[str]:
    if len(paths) > MOST_PATHS:
        raise BridgeError(f"At most {MOST_PATHS} paths can be named at once", "Name their folder.")
    names = set()
    for path in paths:
        if not path.strip() or "*" in checked_text(path):
            raise BridgeError(f"{path[:80]!r} is not a path", "Name a file or a folder; patterns are not read.")
        name = actor.workspace.relative(os.path.realpath(folder / path))
        if name is None:
            raise BridgeError(f"{path} is outside the project", "Name a file or a folder inside it.")
        names.add(name)
    return sorted(names)
