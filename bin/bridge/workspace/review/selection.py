"""Narrows a change to the paths that were asked for, and gives each other path its reason."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bridge.system.text import listed
from bridge.workspace.objects import FILE, FileChange, Objects, Version
from bridge.workspace.review.content import names_of
from bridge.workspace.review.omissions import EXCLUDED, EXCLUDED_BY_SETTING, OUTSIDE_FOLDER, OUTSIDE_PATHS
from bridge.workspace.review.pathspecs import Pathspec, differing, from_root, literal
from bridge.workspace.review.policy import Policy
from bridge.workspace.review.target import Selection

_ANY_FOLDER = "A pattern counts from one folder; '*/NAME' matches in those below."
_ANY_FILE = "\x01"  # stands for the files of a folder that was not seen; only a pattern for all of them matches it


class Narrowed(NamedTuple):
    omitted: dict[str, str]
    warnings: Sequence[str] = ()
    shortfall: str | None = None  # why the review cannot be a pass


class WholeChange(NamedTuple):
    objects: Objects
    before: str
    after: str
    files: Sequence[FileChange]
    unseen: Collection[str]  # files, and folders with a slash at the end

    @property
    def paths(self) -> set[str]:
        return {*(name for file in self.files for name in names_of(file)), *self.unseen}

    def matching(self, patterns: Sequence[str]) -> set[str]:
        found = differing(self.objects.git, self.before, self.after, patterns)
        if patterns and self.unseen:
            stand_in = Version(FILE, self.objects.git.text("hash-object", "-w", "--stdin"))
            tree = self.objects.tree({path + _ANY_FILE * path.endswith("/"): stand_in for path in self.unseen})
            unseen = differing(self.objects.git, self.objects.tree({}), tree, patterns)
            found |= {path.removesuffix(_ANY_FILE) for path in unseen}
        return found

    def names_any_file(self, pattern: str) -> bool:
        """Changed or not, in either version."""
        git = self.objects.git
        return bool(self.matching([pattern]) or differing(git, self.objects.tree({}), self.after, [pattern]))

    def reached_by(self, patterns: Sequence[str]) -> set[str]:
        """Also the other name of a renamed file, and unseen folders that may hold a match."""
        found, parsed = self.matching(patterns), [Pathspec.parse(pattern) for pattern in patterns]
        found |= {path for path in self.unseen if path.endswith("/") and any(p.may_match_in(path) for p in parsed)}
        return found.union(*(names_of(file) for file in self.files if not found.isdisjoint(names_of(file))))


def narrow(change: WholeChange, selection: Selection, policy: Policy) -> Narrowed:
    omitted = _excluded(change, selection, policy)
    if selection.paths:
        omitted |= dict.fromkeys(change.paths - change.reached_by(selection.paths), OUTSIDE_PATHS)
    if selection.folder != ".":
        omitted |= dict.fromkeys(change.paths - change.reached_by([literal(f"{selection.folder}/")]), OUTSIDE_FOLDER)
    warnings = [_policy_warning(name, omitted.get(name)) for name in policy.files if name in change.paths]
    if unknown := [from_root(pattern) for pattern in selection.exclude if not change.names_any_file(pattern)]:
        warnings.append(f"--exclude {listed(unknown)} names no file, so it left nothing out. {_ANY_FOLDER}")
    wanted = change.paths - omitted.keys()
    idle = [pattern for pattern in selection.paths if change.paths and wanted.isdisjoint(change.reached_by([pattern]))]
    if not idle:
        return Narrowed(omitted, warnings)
    but = " but those that are left out anyway" if change.reached_by(idle) else ""
    problem = f"--path {listed([from_root(pattern) for pattern in idle])} selects none of the changed files{but}."
    # Beside one that selects some, a pattern may well name files that did not change. One that names none is a slip.
    if wanted and all(map(change.names_any_file, idle)):
        return Narrowed(omitted, [*warnings, problem])
    return Narrowed(omitted, warnings, problem)


def _excluded(change: WholeChange, selection: Selection, policy: Policy) -> dict[str, str]:
    """A file that is moved into or out of an excluded place is shown, and so is a change to the policy."""
    reasons = dict.fromkeys(change.matching([*selection.own_exclude, *policy.exclude]), EXCLUDED_BY_SETTING)
    reasons |= dict.fromkeys(change.matching(selection.exclude), EXCLUDED)
    excluded = reasons.keys() - policy.files
    shown = {name for file in change.files if not excluded.issuperset(names_of(file)) for name in names_of(file)}
    return {path: reasons[path] for path in excluded - shown}


def _policy_warning(name: str, reason: str | None) -> str:
    changed = f"{listed([name])} has changed, and the review's guidelines and exclusions are still the base version's."
    return f"{changed} That change was not reviewed: it is {reason}." if reason else changed
