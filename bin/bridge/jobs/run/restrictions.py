"""Gathers what a job's peer may not read or do, as it stood before the job, and binds the job's turns to it."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from bridge.agents.lines import as_texts
from bridge.agents.registry import PEERS
from bridge.agents.restrictions import DENY_READ, UNREADABLE, Restriction, values_of
from bridge.agents.turn import Turn
from bridge.jobs.intake.continuation import jobs_so_far
from bridge.jobs.intake.order import Order
from bridge.jobs.verbs.table import writes
from bridge.store.jobs import Job, get_document, live_jobs, put_document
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
        turn = turn._replace(
            hidden=[*hidden.paths, *_own_copies(job, turn, hidden.files)], hides_git=bool(hidden.git_stores)
        )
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
    """A writer may have edited a settings file, so its restrictions also apply to its follow-ups and reviews."""
    for earlier in jobs_so_far(job.conversation_id):
        yield from _saved(earlier.id)
    for job_id in order.request.changes_of:
        yield from (restriction for restriction in _saved(job_id) if restriction.kind == DENY_READ)


def _saved(job_id: str) -> Iterator[Restriction]:
    return map(Restriction._make, get_document(job_id, "restrictions") or ())


def _denied_before_change(order: Order) -> list[str]:
    """The change under review cannot take a path off the project's list."""
    return list(filter(is_pattern, listed_before_change(order, "deny_read")))


def listed_before_change(order: Order, key: str) -> list[str]:
    """A list in the project's own settings file, as it was before the change under review."""
    if order.target is None or order.project.git_folder is None:
        return []
    text = order.project.git.optional("cat-file", "blob", f"{order.target.terms or 'HEAD'}:{PROJECT_FILE}")
    try:
        found = parse_toml(text.removeprefix("\ufeff"), PROJECT_FILE).get(key) if text else None
    except BridgeError:  # the change may be what mends the file
        return []
    return as_texts(found)


def _own_copies(job: Job, turn: Turn, hidden: list[Path]) -> list[Path]:
    """Snapshots and recorded changes hold denied files too, and so may the log of a job from before the denial."""
    state = state_folder().resolve()
    paths = [
        state / "snapshots",
        state / "changes",
        *state.glob("bridge.db*"),
        *state.glob("jobs/*/unobserved"),
        turn.checkout / EVIDENCE / "transcripts",
    ]
    writers = [each for each in live_jobs() if each.project == job.project and writes(each.verb)]
    paths += [job_folder(each.id) / "snapshots" for each in writers]
    for root in (turn.root, *hidden):
        if root.parent.parent == state / "worktrees":  # a job's worktree, which has its snapshots beside it
            paths += [path for path in root.parent.glob("*.snapshots") if path != root]
    return [path.resolve() for path in paths]
