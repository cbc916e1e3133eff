"""The terms that a review's proofs are run on, none of which the change under review can loosen."""

import os
from pathlib import Path
from typing import NamedTuple

from bridge.agents.turn import Access
from bridge.jobs.intake.order import Order
from bridge.jobs.run.restrictions import listed_before_change
from bridge.system.rules import rule
from bridge.system.settings import PROJECT_FILE, Settings
from bridge.system.words import Verb
from bridge.workspace.checks.preflight import ready_sandbox
from bridge.workspace.checks.sandbox import NoChecks, Sandbox

_SCRIPT_SHARE = 1 / 4  # of the time for all proofs, so that one script that hangs leaves time for the others
_CONFINED: dict[str, object] = {"check_sandbox": True, "allow_unsandboxed_checks": False}
_FOR_STRANGERS = _CONFINED | {"check_env": [], "check_writable": []}


class Checks(NamedTuple):
    commands: list[str]
    are_the_projects: bool  # from its own settings file, which must not be able to keep a finding from counting


def checks_for(order: Order) -> Checks:
    """The change under review cannot take a check off the project's list."""
    if order.request.check:
        return Checks(list(order.request.check), are_the_projects=False)
    earlier = [command for command in listed_before_change(order, "checks") if command not in order.checks]
    return Checks([*order.checks, *earlier], bool(earlier) or order.settings.sources["checks"] == PROJECT_FILE)


def script_seconds(settings: Settings) -> float:
    return min(settings.check_timeout_seconds, settings.of_verb(Verb.REVIEW).proof_seconds * _SCRIPT_SHARE)


def sandbox_for(order: Order) -> Sandbox | NoChecks:
    """What the user opened up stays closed to a stranger's code, and to proofs that only the project asks for."""
    settings = order.settings
    is_asked = order.request.prove or order.only_proven or settings.sources["review.prove"] != PROJECT_FILE
    if closed := _FOR_STRANGERS if order.is_untrusted else {} if is_asked else _CONFINED:
        settings = Settings({**settings.values, **closed}, settings.sources, settings.warnings)
    found = ready_sandbox([], settings, order.project.root, Access.READ)
    if isinstance(found, NoChecks) and order.is_untrusted:
        return found._replace(remedy="A pull request's code runs only in a sandbox. See `bridgectl doctor`.")
    return found


def private_paths(order: Order) -> list[Path]:
    """What a stranger's code must not print. A CI job's token is often in git's settings."""
    if not order.is_untrusted:
        return []
    project = order.project
    settings = project.root / project.git.text("rev-parse", "--git-path", "config")
    named = [settings, *map(os.path.expanduser, rule("proofs")["private_files"]), _gh_folder()]
    return list(dict.fromkeys(Path(os.path.realpath(path)) for path in named if os.path.exists(path)))


def _gh_folder() -> Path:
    return Path(
        os.environ.get("GH_CONFIG_DIR") or Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "gh")
    )
