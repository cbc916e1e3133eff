"""Gives each reviewer of a job a scratch copy of the reviewed version to work in."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from bridge.agents.registry import PEERS
from bridge.agents.restrictions import Shell
from bridge.agents.turn import Access, Turn
from bridge.jobs.proofs.bench import Bench
from bridge.jobs.proofs.terms import private_paths, script_seconds
from bridge.jobs.pulls.guard import guarded
from bridge.jobs.run.assignment import Assignment
from bridge.jobs.verbs.checking import denied_on
from bridge.system.folders import state_folder
from bridge.system.rules import prompt, rule
from bridge.system.text import encodable, fenced, listed
from bridge.system.words import Verb
from bridge.workspace.checks.lending import links
from bridge.workspace.checks.scratch import scratch_copy
from bridge.workspace.checks.stage import Stage
from bridge.workspace.git import Git
from bridge.workspace.objects import Objects


@contextmanager
def in_copies(assignment: Assignment, bench: Bench, count: int) -> Iterator[list[Assignment]]:
    """One for each part, since the parts work at the same time."""
    _, stage, objects, ignored, home = bench.copier
    assignment, tree = guarded(assignment, objects, bench.tree)
    stage = stage._replace(folder=assignment.turn.package.as_posix())
    with ExitStack() as copies:
        reviewers = []
        for _ in range(count):
            copy = scratch_copy(stage, objects, tree, ignored, home, can_overlay=False)
            reviewers.append(copies.enter_context(_seated(assignment, bench, copies.enter_context(copy))))
        for warning in set(reviewers[0].turn.confinement.warnings) - set(assignment.turn.confinement.warnings):
            assignment.journal.warn(warning)
        yield reviewers


@contextmanager
def _seated(assignment: Assignment, bench: Bench, copy: Stage) -> Iterator[Assignment]:
    add_git_folder(assignment, bench.copier.objects, copy.files)
    with links(copy, copy.files, copy.borrowed):
        turn = _turn_in(assignment, copy)
        texts = (_instructions(assignment, bench, turn, copy), assignment.instructions)
        yield assignment._replace(turn=turn, instructions="\n\n".join(filter(None, texts)))


def reader_in(assignment: Assignment, copy: Stage) -> Turn:
    """The job's turn, moved into the copy. Its confinement is still to be worked out."""
    turn, root = assignment.turn, copy.files
    denied = [path for path in denied_on(turn, copy) if path.is_relative_to(root)]
    return turn._replace(
        launch=turn.launch._replace(folder=root / turn.package),
        root=root,
        writable=root,
        hidden=[*turn.hidden, *denied, *private_paths(assignment.order)],
    )


def _turn_in(assignment: Assignment, copy: Stage) -> Turn:
    """A reviewer that cannot run commands has no use for writing."""
    turn, agent, root = assignment.turn, PEERS[assignment.job.peer], copy.files
    reader = reader_in(assignment, copy)._replace(proves=True)
    kept = [turn.checkout, turn.root, assignment.turn.scratch / "snapshots", state_folder() / "worktrees"]
    protected = [*turn.protected, root / ".git", *(path for path in kept if path.exists())]
    writer = reader._replace(access=Access.WRITE, protected=list(dict.fromkeys(protected)))
    if agent.can.commands and Verb.IMPLEMENT in agent.can.verbs:
        confinement = agent.peer.confinement(writer)
        if confinement.shell is Shell.ANY:
            return writer._replace(confinement=confinement)
    return reader._replace(confinement=agent.peer.confinement(reader))


def _instructions(assignment: Assignment, bench: Bench, turn: Turn, copy: Stage) -> str:
    phrases = rule("phrases")["proof"]
    trying = phrases["can-run" if turn.access is Access.WRITE else "cannot-run"]
    if copy.borrowed:
        trying += f" {phrases['lent']} {listed(sorted(copy.borrowed), 10)}."
    checks = fenced("", "\n".join(bench.checks))
    text = prompt(
        "proof",
        root=turn.root,
        trying=trying,
        seconds=f"{script_seconds(assignment.order.settings):g}",
        checks=f"{phrases['checks']}\n{checks}" if bench.checks else "",
    )
    return encodable(text)


def add_git_folder(assignment: Assignment, objects: Objects, root: Path) -> None:
    """An agent finds the project's root by it. It borrows the project's history, and has none of its settings."""
    own, workspace, target = root / ".git", assignment.workspace, assignment.order.target
    Objects(own).create(objects.hash_name)
    head = workspace.git_folder and ((target and target.head) or workspace.git.commit("HEAD"))
    if not head or assignment.turn.hides_git:
        return
    store, shallow = (workspace.root / workspace.git.text("rev-parse", "--git-path", n) for n in ("objects", "shallow"))
    (own / "objects/info/alternates").write_bytes(bytes(store) + b"\n")
    if shallow.exists():
        shutil.copyfile(shallow, own / "shallow")
    git = Git(root, own)
    if git.commit(head):
        (own / "HEAD").write_bytes(f"{head}\n".encode())
        git.attempt("read-tree", head)
