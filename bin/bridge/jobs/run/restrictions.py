"""Gathers what a job's peer may not read or do, as it stood before the job, and binds the job's turns to it."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from bridge.agents.registry import PEERS
from bridge.agents.restrictions import DENY_READ, UNREADABLE, Restriction, values_of
from bridge.agents.turn import Turn
from bridge.jobs.intake.order import Order
from bridge.store.conversations import get_conversation
from bridge.store.jobs import Job, get_document, get_job, jobs_in_conversation, put_document
from bridge.system.denied import DenyList, is_pattern, literal_glob
from bridge.system.errors import BridgeError
from bridge.system.folders import job_folder, state_folder
from bridge.system.settings import PROJECT_FILE
from bridge.system.toml import parse_toml
from bridge.workspace.evidence import EVIDENCE
from bridge.workspace.hidden import hidden_paths
from bridge.workspace.review.omissions import DENIED, DENIED_BY_AGENT
from bridge.workspace.root import Workspace


def restricted(turn: Turn, job: Job, order: Order, workspace: Workspace) -> Turn:
    peer = PEERS[job.peer].peer
    ours = [Restriction(DENY_READ, pattern) for pattern in (*turn.deny_read, *_denied_before_change(order))]
    restrictions = list(dict.fromkeys([*ours, *peer.restrictions(turn), *_inherited(job, order)]))
    if order.request.writes:
        put_document(job.id, "restrictions", restrictions)
    patterns = values_of(restrictions, DENY_READ)
    hidden = hidden_paths(DenyList(patterns, turn.checkout), workspace, turn.checkout) if patterns else None
    turn = turn._replace(deny_read=patterns, restrictions=restrictions)
    if hidden and hidden.paths:
        turn = turn._replace(hidden=[*hidden.paths, *_own_copies(job, turn)], hides_git=bool(hidden.git_stores))
    return turn._replace(confinement=peer.confinement(turn))


def review_denial(turn: Turn) -> Callable[[str], str | None]:
    """A review shows no file that its peer may not read, whichever link leads to it."""
    lists = {
        DENIED: DenyList(turn.deny_read, turn.checkout, absolute=map(literal_glob, turn.hidden)),
        DENIED_BY_AGENT: DenyList((), turn.checkout, absolute=values_of(turn.restrictions, UNREADABLE)),
    }

    def denial(path: str) -> str | None:
        names = (path, os.path.realpath(turn.checkout / path))
        return next((reason for reason, denied in lists.items() if any(map(denied.covers, names))), None)

    return denial if turn.deny_read or values_of(turn.restrictions, UNREADABLE) else lambda _: None


def _inherited(job: Job, order: Order) -> Iterator[Restriction]:
    """A writer may have edited a settings file, so what bound it binds its follow-ups and the review of its work."""
    parent = get_conversation(job.conversation_id or "").forked_from
    earlier = [other.id for other in jobs_in_conversation(job.conversation_id or "")]
    if parent:
        earlier += [other.id for other in jobs_in_conversation(get_job(parent).conversation_id or "")]
    for job_id in earlier:
        yield from map(Restriction._make, get_document(job_id, "restrictions") or ())
    for job_id in order.request.changes_of:
        saved = map(Restriction._make, get_document(job_id, "restrictions") or ())
        yield from (restriction for restriction in saved if restriction.kind == DENY_READ)


def _denied_before_change(order: Order) -> list[str]:
    """The change under review cannot take a path off the project's list."""
    if order.target is None or order.project.git_folder is None:
        return []
    text = order.project.git.optional("cat-file", "blob", f"{order.target.base or 'HEAD'}:{PROJECT_FILE}")
    try:
        patterns = parse_toml(text.removeprefix("\ufeff"), PROJECT_FILE).get("deny_read") if text else None
    except BridgeError:  # the change may be what mends the file
        return []
    return [one for one in patterns if isinstance(one, str) and is_pattern(one)] if isinstance(patterns, list) else []


def _own_copies(job: Job, turn: Turn) -> list[Path]:
    """Snapshots and recorded changes hold denied files too, and so may the log of a job from before the denial."""
    paths = [job_folder(job.id) / "snapshots", state_folder() / "changes", turn.checkout / EVIDENCE / "transcripts"]
    paths += [state_folder() / "snapshots", *state_folder().glob("bridge.db*")]
    if turn.root != turn.checkout:
        paths.append(turn.root.parent / ".snapshots")
    return [path.resolve() for path in paths]
