"""Reads a remote's branches, and pushes one commit to a new branch there."""

import os
from collections.abc import Callable
from typing import NamedTuple

from bridge.system.errors import BridgeError
from bridge.system.programs import capture
from bridge.system.text import listed, one_line, redact
from bridge.workspace.checks.command import Command, run_command
from bridge.workspace.git import Git, require_git_program
from bridge.workspace.root import Workspace

LOOK_SECONDS, PUSH_SECONDS = 60, 1800  # the user's pre-push hook may run their tests
_HEADS = "refs/heads/"


class Branches(NamedTuple):
    tips: dict[str, str]  # by name
    default: str | None


def default_remote(git: Git) -> str:
    """The one that `git push` would use."""
    branch, names = git.branch(), git.text("remote").splitlines()
    keys = (f"branch.{branch}.pushRemote", "remote.pushDefault", f"branch.{branch}.remote")
    chosen = [*(git.optional("config", key) for key in keys), "origin", *(names if len(names) == 1 else ())]
    if name := next((name for name in chosen if name in names), None):
        return name
    if names:
        raise BridgeError(f"This project has the remotes {listed(names)}", "Name one with --remote.")
    raise BridgeError("This project has no remote to push to", "Add one with `git remote add origin URL`.")


def push_url(git: Git, remote: str) -> str:
    urls = (git.optional("remote", "get-url", "--push", "--all", "--", remote) or "").splitlines()
    if not urls:
        raise BridgeError(f"This project has no remote {remote!r}", "`git remote` lists them.")
    if urls[1:]:
        raise BridgeError(f"The remote {remote} pushes to several places", "Name another with --remote.")
    return urls[0]


def branches_at(workspace: Workspace, url: str) -> Branches:
    argv, env, folder = _git(workspace, "ls-remote", "--symref", "--", url, "HEAD", f"{_HEADS}*")
    result = capture(argv, env=env, cwd=folder, seconds=LOOK_SECONDS, without_terminal=True)
    if result.returncode:
        remedy = "See that `git fetch` works here. If it asks for a password, use an ssh agent or a credential helper."
        raise BridgeError(f"The remote could not be read: {_said(result.stderr)}", remedy, wrong_call=False)
    rows = [line.partition("\t")[::2] for line in result.stdout.splitlines()]
    default = next((what.partition(_HEADS)[2] for what, name in rows if name == "HEAD" and _HEADS in what), None)
    tips = {name.removeprefix(_HEADS): what for what, name in rows if name.startswith(_HEADS)}
    return Branches(tips, default)


def push(
    workspace: Workspace, remote: str, commit: str, branch: str, owner: str, cancelled: Callable[[], bool]
) -> str | None:
    """Returns git's complaint, if any. It runs in the checkout, so the hooks are the user's and not the change's."""
    only_this = ("--no-follow-tags", "--recurse-submodules=no", "--", remote, f"{commit}:{_HEADS}{branch}")
    run = run_command(_git(workspace, "push", *only_this), PUSH_SECONDS, owner, cancelled)
    return None if run.exit_code == 0 else _said(run.output)


def _git(workspace: Workspace, *arguments: str) -> Command:
    """Unlike `Git`, with the user's hooks and credentials. It cannot ask for a password, as nobody may be there."""
    of_a_repository = workspace.git.text("rev-parse", "--local-env-vars").split()
    env = {name: value for name, value in os.environ.items() if name not in of_a_repository or "CONFIG_" in name}
    return Command([require_git_program(), *arguments], env | {"GIT_TERMINAL_PROMPT": "0"}, workspace.root)


def _said(output: str) -> str:
    return one_line(redact(output)[-800:], 800).rstrip(".")
