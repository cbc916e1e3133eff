"""Finds source that git passes over only because of ignore rules that are not committed."""

import os
from pathlib import Path

from bridge.system.rules import rule
from bridge.workspace.disk.manifest import folders_above
from bridge.workspace.git import Git
from bridge.workspace.objects import Objects
from bridge.workspace.review.content import is_named


def newly_ignored(git: Git, objects: Objects) -> list[str]:
    """Files, and folders with a slash at the end. `git` has the present files in its index."""
    if not git.commit("HEAD"):
        return []
    listing = git.fields("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
    changed = git.fields("diff-index", "--cached", "--name-only", "-z", "HEAD", "--")
    suspects = [path for path in listing if not _is_exempt(git.root, path)]
    if not suspects or not any(map(_is_rule_file, (*changed, *suspects))):  # a rule file can ignore itself
        return []
    return [path for path in _not_ignored_by_head(git, objects, suspects) if _holds_source(git.root, path)]


def _not_ignored_by_head(git: Git, objects: Objects, paths: list[str]) -> list[str]:
    with objects.scratch() as scratch:
        for path in filter(_is_rule_file, git.fields("ls-tree", "-r", "--name-only", "-z", "HEAD")):
            Path(scratch, path).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, path).write_bytes(git.attempt("cat-file", "blob", f"HEAD:{path}").stdout)
        asking = git._replace(root=Path(scratch)).using(GIT_LITERAL_PATHSPECS="0")
        listing = os.fsencode("".join(f"./{path}\0" for path in paths))
        found = asking.attempt("check-ignore", "--no-index", "-z", "--stdin", stdin=listing).stdout
    ignored = {name.removeprefix("./") for name in os.fsdecode(found).split("\0")}
    # git also lists a folder of which every file is ignored, beside those files.
    parents = {path[: path.rfind("/", 0, -1) + 1] for path in paths}
    return [path for path in paths if path not in ignored and path not in parents]


def _is_rule_file(path: str) -> bool:
    return path.rpartition("/")[2] == ".gitignore"


def _is_exempt(root: Path, path: str) -> bool:
    names = rule("files")
    if any(f"/{folder}/" in f"/{path}" for folder in rule("review")["self_ignoring_folders"]):
        return True
    if not {*names["dependency_folders"], *names["cache_folders"]}.isdisjoint(path.split("/")[:-1]):
        return True
    folders = [root / folder for folder in folders_above(path)]
    return any(os.path.lexists(folder / marker) for folder in folders for marker in names["dependency_markers"])


def _holds_source(root: Path, path: str) -> bool:
    if not path.endswith("/"):
        return is_named(path, "source")
    return any(is_named(name, "source") for _, _, names in os.walk(root / path) for name in names)
