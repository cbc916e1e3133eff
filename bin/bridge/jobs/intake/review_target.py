"""Turns a review's options into its target, and carries the target and its filters over to a follow-up."""

import os
import re
import shlex
from pathlib import Path
from typing import Any

from bridge.jobs.intake.request import TARGETS, Request
from bridge.jobs.pulls.address import address_in
from bridge.system.errors import BridgeError
from bridge.system.settings import Settings
from bridge.system.text import listed, plural
from bridge.system.words import TargetKind, Verb
from bridge.workspace.review import target as targets
from bridge.workspace.review.pathspecs import Pathspec, anchored
from bridge.workspace.review.policy import EXCLUDE_SETTING, anchored_exclusions
from bridge.workspace.review.target import Selection, Target
from bridge.workspace.root import Workspace
from bridge.workspace.settings import load_settings


def resolve_target(request: Request, project: Workspace, settings: Settings) -> Target:
    _check_options(request)
    _check_focus(request)
    target = _named_target(request, project)
    if target.documents:
        return target
    target = target._replace(selection=_selection(request, project, settings))
    if project.git_folder is None or target.kind in (TargetKind.JOBS, TargetKind.PULL_REQUEST):
        return target
    # A gate keeps its own account of the rest.
    left_out = () if request.span else [*_left_out(target, project), *_mistaken_focus(request, project)]
    return target._replace(commits=targets.count_commits(project.git, target), left_out=left_out)


def with_kept_target(request: Request, earlier: Request, target: Target, project: Workspace) -> Request:
    """The request with the target and each filter of an earlier review, unless it gives its own."""
    kept = {} if any(getattr(request, name) for name in TARGETS) else _target_options(earlier, target, project)
    if not any(kept.get(name) or getattr(request, name) for name in ("file", "plan")):
        folder, paths, exclude, _ = target.selection
        kept |= {name: value for name, value in (("path", paths), ("exclude", exclude)) if not getattr(request, name)}
        if folder != "." and not request.narrows:
            kept |= {"workspace": str(project.root / folder), "narrows": True}
    kept = {name: value for name, value in kept.items() if value and value != getattr(request, name)}
    return request._replace(**kept, kept=sorted(kept))


def _target_options(earlier: Request, target: Target, project: Workspace) -> dict[str, Any]:
    """What was typed may now mean something else: HEAD has moved, or the call comes from another folder."""
    given = {name: getattr(earlier, name) for name in TARGETS}
    paths = [str(project.root / name) for name in target.documents]
    match target.kind:
        case TargetKind.FILES:
            return {"file": paths}
        case TargetKind.PLAN:
            return {"plan": paths[0]}
        case TargetKind.PULL_REQUEST if target.pull:
            return {"pr": target.pull.url}
        case TargetKind.COMMIT:
            return {"commit": target.head}
        case TargetKind.RANGE:
            first = ("rev-list", "--max-parents=0", "--first-parent", str(target.head), "--")
            return {"range": f"{target.base or f'{project.git.text(*first)}^'}..{target.head}"}
        case TargetKind.BRANCH | TargetKind.UNCOMMITTED if target.base and not earlier.span:
            name = target.name or earlier.base
            base = name if name and targets.is_other_branch(project.git, name) else target.base
            return {"base": base, "with_uncommitted": not target.head or bool(project.git.dirty_paths())}
    return given


def _check_options(request: Request) -> None:
    if request.with_uncommitted and not request.base:
        remedy = "Name the base, as in --base main. With no target, uncommitted work is reviewed anyway."
        raise BridgeError("--with-uncommitted goes only with --base", remedy)
    if (request.file or request.plan) and (request.path or request.exclude):
        whole, narrower = "--file" if request.file else "--plan", "--path" if request.path else "--exclude"
        raise BridgeError(f"{whole} and {narrower} exclude each other", f"{narrower} narrows a change. Leave it out.")
    if request.pr and (request.approvals or request.network not in (None, "none")):
        wider = "--approvals" if request.approvals else "--network"
        raise BridgeError(f"{wider} would let a pull request's code out of the sandbox", "Leave it out.")


def _check_focus(request: Request) -> None:
    """Beside words and a target, a URL is only a reference."""
    address = None if request.pr else address_in(request.task)
    is_reference = len(request.task.split()) > 1 and any(getattr(request, name) for name in TARGETS)
    if address and not (is_reference or request.span or request.changes_of):
        remedy = f"For it, use --pr {address.url}. To mention it, write {address.repository}#{address.number}."
        raise BridgeError("The focus names a pull request, but your local work would be reviewed", remedy)


def _mistaken_focus(request: Request, project: Workspace) -> list[str]:
    """A focus that the user may have meant as a target, such as the rest of a pattern that the shell expanded."""
    words = request.task.split()
    if request.path and words and all(map(os.path.lexists, words)):
        return [f"{listed(words)} became the focus. Give --path once for each path, or quote the pattern."]
    ends = re.split(r"\.\.\.?", words[0]) if len(words) == 1 and not request.range else []
    if len(ends) == 2 and any(ends) and all(project.git.commit(end or "HEAD") for end in ends):
        return [f"{words[0]} became the focus. For those commits, use --range {words[0]}."]
    return []


def _named_target(request: Request, project: Workspace) -> Target:
    match request.span:
        case [start]:
            return Target(TargetKind.UNCOMMITTED, start)
        case [start, end]:
            return Target(TargetKind.BRANCH, start, end)
    if request.changes_of:
        return Target(TargetKind.JOBS)
    if request.plan or request.file:
        kind, paths = (TargetKind.PLAN, [request.plan]) if request.plan else (TargetKind.FILES, request.file)
        return targets.documents(project, kind, paths)
    if request.pr:
        from bridge.jobs.pulls.target import pull_target  # late, for the start-up time of other reviews

        return pull_target(project, request.pr)
    if request.base:
        return targets.branch(project, request.base, request.with_uncommitted)
    if request.range:
        return targets.commit_range(project, request.range)
    if request.commit:
        return targets.commit(project, request.commit)
    return targets.staged(project) if request.staged else targets.uncommitted(project)


def _selection(request: Request, project: Workspace, settings: Settings) -> Selection:
    named = Path(request.workspace or ".").expanduser().resolve()
    folders = (Path.cwd(), named) if request.path or request.exclude else ()
    typed_in = next((each for each in folders if each.is_relative_to(project.root)), project.root)
    wanted = [Pathspec.parse(text) for text in anchored(request.path, project, typed_in, "--path")]
    unwanted = [Pathspec.parse(text) for text in anchored(request.exclude, project, typed_in, "--exclude")]
    # The project's are used as the base has them. They are checked now, so that a slip shows before it is committed.
    anchored_exclusions(settings.of_verb(Verb.REVIEW).exclude, project, EXCLUDE_SETTING)
    own = load_settings(project.root, project_table={}).of_verb(Verb.REVIEW).exclude
    return Selection(
        folder=(request.narrows and project.relative(str(named))) or ".",
        paths=[str(each) for each in wanted if not each.excludes],
        exclude=[str(each.without("exclude")) for each in (*unwanted, *(each for each in wanted if each.excludes))],
        own_exclude=anchored_exclusions(own, project, EXCLUDE_SETTING),
    )


def _left_out(target: Target, project: Workspace) -> list[str]:
    """The work that a user could take for part of this target, with the way to have it reviewed."""
    git = project.git
    if target.kind == TargetKind.BRANCH and target.head and git.dirty_paths():
        return ["Uncommitted work is not part of a review with --base. Add --with-uncommitted for it."]
    if target.kind == TargetKind.RANGE and target.head == git.commit("HEAD") and git.dirty_paths():
        return ["Uncommitted work is not part of a review with --range."]
    if target.kind == TargetKind.STAGED and target.staged == [] and git.dirty_paths():
        return ["Nothing is staged, but there is uncommitted work. Leave out --staged for it."]
    if target.kind != TargetKind.UNCOMMITTED or target.base is None:
        return []
    branch = targets.own_branch(git, target.base)
    command = f"`bridgectl review --base {shlex.quote(str(branch.name)) if branch else 'REF'} --with-uncommitted`"
    if branch is None:
        has_others = len(git.text("for-each-ref", "--count=2", "refs/heads", "refs/remotes").splitlines()) > 1
        unknown = f"The branch's commits were not reviewed. To include them, name its base: {command}."
        return [unknown] if has_others or git.branch() is None else []
    count = targets.count_commits(git, branch)
    commits = f"{plural(count, 'commit')} since {branch.name} {'was' if count == 1 else 'were'}"
    return [f"The branch's {commits} not reviewed. For the whole branch: {command}."] if count else []
