"""Settles all that a ship may do, before a person signs it and anything is paid for."""

import re
import unicodedata
from typing import NamedTuple

from bridge.store.team.loops import DirectiveJson, Loop
from bridge.system.errors import BridgeError
from bridge.system.text import plural, redact
from bridge.team.gate.hooks import hook_in_use
from bridge.team.loop.control import planned_loop
from bridge.team.loop.terms import Terms, terms_of
from bridge.team.ship import remote
from bridge.team.ship.commit import check_identity
from bridge.team.ship.directive import directive_of, refuse_agents, require_allowed
from bridge.team.ship.pull_request import pull_target
from bridge.team.ship.remote import Branches
from bridge.workspace.git import Git
from bridge.workspace.review.target import require_commit
from bridge.workspace.root import Workspace, find_workspace
from bridge.workspace.settings import load_settings
from bridge.workspace.worktrees import free_branch

SLUG_CHARACTERS = 40


class Destination(NamedTuple):
    remote: str | None = None
    base: str | None = None
    pr: bool = False
    branch: str | None = None


def planned_ship(terms: Terms, destination: Destination, folder: str | None) -> Loop:
    """It is neither signed nor stored."""
    workspace = find_workspace(folder)
    require_allowed(load_settings(workspace.root))
    refuse_agents()
    git = workspace.require_git("ship")
    check_identity(git)
    name = destination.remote or remote.default_remote(git)
    url, start = remote.push_url(git, name), require_commit(git, destination.base or "HEAD")
    loop = planned_loop(terms._replace(worktree=True, start_point=start), folder)
    branches = remote.branches_at(workspace, url)
    _require_published(git, start, name, branches)
    if (branch := destination.branch) is None:
        branch = free_branch(git, "ship", _slug(terms.task, loop.id))
        branch = branch.replace("/", "-") if "ship" in branches.tips else branch
    _require_new(git, branch, name, branches)
    target = None
    if destination.pr:
        target = pull_target(workspace, name, branch, _base_branch(git, destination.base, name, branches))
    directive = DirectiveJson(remote=name, url=url, branch=branch, pull_request=target, signature="")
    return loop._replace(terms=terms_of(loop)._replace(directive=directive).to_json())


def intentions(ship: Loop) -> list[str]:
    """What a person agrees to by starting it, besides the task."""
    terms, directive, workspace = terms_of(ship), directive_of(ship), find_workspace(ship.project)
    start, pull = str(terms.start_point), directive["pull_request"]
    checks = ", ".join(f"`{command}`" for command in terms.check)
    uncommitted = " Your uncommitted work is not part of it." if workspace.git.dirty_paths() else ""
    return [
        f"{terms.implementer} implements and {terms.reviewer} reviews, in a worktree from {start[:12]}.{uncommitted}",
        f"These checks must pass: {checks}." if checks else "There are no checks, so it will wait for your go-ahead.",
        *(f"Your {hook} hook will not run. Give what it does as a check." for hook in _skipped_hooks(workspace)),
        f"It pushes the new branch {directive['branch']} to {directive['remote']} ({redact(directive['url'])}).",
        *([f"It opens a pull request into {pull['base']} of {pull['host']}/{pull['repository']}."] if pull else ()),
    ]


def _skipped_hooks(workspace: Workspace) -> list[str]:
    return [name for name in ("pre-commit", "commit-msg") if hook_in_use(workspace, name)[1].is_file()]


def _require_new(git: Git, branch: str, remote_name: str, branches: Branches) -> None:
    if branch.startswith("refs/") or git.optional("check-ref-format", "--branch", branch) != branch:
        raise BridgeError(f"{branch[:80]!r} cannot be the name of a branch", "Give another with --branch.")
    local = git.text("for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads").splitlines()
    for other in filter(None, [*branches.tips, branches.default, *local]):
        if f"{other}/".startswith(f"{branch}/") or branch.startswith(f"{other}/"):
            cause = f"A ship pushes only a new branch, and {other} is there already, here or on {remote_name}"
            raise BridgeError(cause, "Give another name with --branch.")


def _require_published(git: Git, start: str, name: str, branches: Branches) -> None:
    """Pushing the branch would also publish whatever lies below it."""
    if not branches.tips:
        cause = f"{name} has no branch yet, so a pushed one could become its default branch"
        raise BridgeError(cause, "Push your main branch first.", wrong_call=False)
    moved_on = [f"refs/remotes/{name}/{branch}" for branch in branches.tips]  # for a tip that was not fetched yet
    known = "".join(f"^{each}\n" for each in (*branches.tips.values(), *moved_on))
    if count := int(git.text("rev-list", "--count", "--ignore-missing", "--stdin", start, stdin=known.encode())):
        cause = f"The ship would start from {plural(count, 'commit')} that {name} lacks, and publish that too"
        other = f"{name}/{branches.default or min(branches.tips)}"
        raise BridgeError(cause, f"Push first, or start from what is there: `git fetch`, and --base {other}.")


def _base_branch(git: Git, given: str | None, name: str, branches: Branches) -> str | None:
    """None leaves it to the repository's default."""
    branch = (given or git.branch() or "").removeprefix(f"{name}/")
    return branch if branch in branches.tips else None


def _slug(task: str, loop_id: str) -> str:
    letters = unicodedata.normalize("NFKD", redact(task).casefold())
    words = "-".join(re.findall("[a-z0-9]+", "".join(each for each in letters if not unicodedata.combining(each))))
    short = words if len(words) <= SLUG_CHARACTERS else words[: SLUG_CHARACTERS + 1].rpartition("-")[0]
    return "-".join(filter(None, [short, loop_id[:6]]))
