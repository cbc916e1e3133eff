"""Finds source that git passes over only because of ignore rules that are not committed."""

import os
from pathlib import Path

from bridge.workspace.evidence import EVIDENCE
from bridge.workspace.git import Git, git_version, path_list
from bridge.workspace.objects import Objects
from bridge.workspace.review.tool_folders import holds_own_source


def newly_ignored(git: Git, objects: Objects) -> list[str]:
    """Files, and folders with a slash at the end. `git` has the present files in its index."""
    if not git.commit("HEAD"):
        return []
    # With --directory, git 2.30 leaves out what is ignored inside an untracked folder. 2.34 does not.
    by_folder = ["--directory"] if git_version() >= (2, 34) else []
    listing = git.fields("ls-files", "-z", "--others", "--ignored", "--exclude-standard", *by_folder)
    changed = git.fields("diff-index", "--cached", "--name-only", "-z", "HEAD", "--")
    if not listing or not any(map(_is_rule_file, _not_ours([*changed, *listing]))):  # a rule file can ignore itself
        return []
    return hidden_source(git, objects, listing)


def hidden_source(git: Git, objects: Objects, ignored: list[str]) -> list[str]:
    """Those of the ignored paths that hold source, and that the committed rules would not ignore."""
    hidden = _not_ours(_not_ignored_by_head(git, objects, ignored))
    return [path for path in hidden if holds_own_source(git.root, path)]


def _not_ours(paths: list[str]) -> list[str]:
    return [path for path in paths if not path.startswith(f"{EVIDENCE}/")]


def _not_ignored_by_head(git: Git, objects: Objects, paths: list[str]) -> list[str]:
    with objects.scratch() as scratch:
        for path in filter(_is_rule_file, git.fields("ls-tree", "-r", "--name-only", "-z", "HEAD")):
            Path(scratch, path).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, path).write_bytes(git.attempt("cat-file", "blob", f"HEAD:{path}").stdout)
        asking = git._replace(root=Path(scratch)).using(GIT_LITERAL_PATHSPECS="0")
        listing = path_list(f"./{path}" for path in paths)
        found = asking.attempt("check-ignore", "--no-index", "-z", "--stdin", stdin=listing).stdout
    ignored = {name.removeprefix("./") for name in os.fsdecode(found).split("\0")}
    # git also lists a folder of which every file is ignored, beside those files.
    parents = {path[: path.rfind("/", 0, -1) + 1] for path in paths}
    return [path for path in paths if path not in ignored and path not in parents]


def _is_rule_file(path: str) -> bool:
    return path.rpartition("/")[2] == ".gitignore"
