"""A request with everything decided that must not change while its job waits or runs."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.agents.programs import locate
from bridge.agents.registry import BOTH, PEERS, peers_for
from bridge.agents.turn import Access
from bridge.jobs.intake.request import Request, flag
from bridge.jobs.verbs.table import VERBS
from bridge.store.jobs import get_document, put_document
from bridge.system.denied import check_patterns
from bridge.system.errors import BridgeError
from bridge.system.settings import Settings, user_file
from bridge.system.words import Verb
from bridge.workspace.review import target as targets
from bridge.workspace.review.target import Target
from bridge.workspace.root import Workspace
from bridge.workspace.settings import with_defaults

CUTOFF_FACTOR = 1.2
WRAP_UP_FACTOR = 0.2
_CEILINGS = {"timeout_seconds": "max_timeout_seconds", "fix_rounds": "max_fix_rounds"}


class Budget(NamedTuple):
    """The time that a peer is told it has."""

    seconds: float

    @property
    def cutoff(self) -> float:
        return self.seconds * CUTOFF_FACTOR

    @property
    def wrap_up(self) -> float:
        return self.seconds * WRAP_UP_FACTOR


class Order(NamedTuple):
    request: Request
    settings: Settings
    project: Workspace
    target: Target | None = None
    start_commit: str | None = None
    subfolder: str = "."  # a writer is confined to the folder that the caller named
    warnings: tuple[str, ...] = ()
    package: str = "."  # where the peer starts
    check_folder: str = "."
    kept_checks: Sequence[str] = ()  # from the conversation's last write
    kept_fix_rounds: int | None = None
    kept_approver: str | None = None  # its conversation's, whatever this one job has

    @property
    def budget(self) -> Budget:
        seconds = self.request.timeout_seconds or self.settings.of_verb(self.request.verb).timeout_seconds
        return Budget(min(seconds, self.settings.max_timeout_seconds))

    @property
    def access(self) -> Access:
        return Access(self.request.access or "write") if self.request.writes else Access.READ

    @property
    def checks(self) -> list[str]:
        return list(self.request.check or self.kept_checks or self.settings.checks)

    @property
    def proves(self) -> bool:
        """Whether a review's findings are to be proven. A plan cannot be run."""
        is_asked = self.request.prove or self.only_proven or self.settings.of_verb(Verb.REVIEW).prove
        return is_asked and self.request.verb == Verb.REVIEW and not self.request.plan

    @property
    def only_proven(self) -> bool:
        return self.request.only_proven or self.settings.of_verb(Verb.REVIEW).only_proven

    @property
    def is_untrusted(self) -> bool:
        return bool(self.target and self.target.untrusted)

    @property
    def fix_rounds(self) -> int:
        chosen = (self.request.fix_rounds, self.kept_fix_rounds, self.settings.fix_rounds)
        return next(rounds for rounds in chosen if rounds is not None)

    def model(self, peer: str) -> str | None:
        return self.request.model or (self.settings.of_agent(peer).model if peer in PEERS else None)


def resolve_order(request: Request, project: Workspace, settings: Settings, parent_id: str | None = None) -> Order:
    _check_allowed(request, settings)
    check_patterns(settings.deny_read, project.root)
    order = Order(request, settings, project, warnings=settings.warnings)
    if VERBS[request.verb].has_target:
        order = _with_target(order, load_order(parent_id) if parent_id else None)
    if request.writes and (request.worktree or request.peer == BOTH):
        git = project.require_git("A worktree")
        if request.start_point:
            order = order._replace(start_commit=targets.require_commit(git, request.start_point))
    subfolder, package, check_folder = folders_for(order.request, project)
    return order._replace(subfolder=subfolder, package=package, check_folder=check_folder)


def folders_for(request: Request, project: Workspace) -> tuple[str, str, str]:
    """An order's `subfolder`, `package` and `check_folder`, from the folder that the call names or comes from."""
    caller = project.relative(str(Path(request.workspace or ".").expanduser().resolve())) or "."
    subfolder = caller if request.writes and request.workspace else "."
    package = request.package or (subfolder if subfolder != "." else project.package_of(caller))
    # Checks in the settings are written for the root; those on the command line for the place where they are typed.
    return subfolder, package, request.check_folder or (package if request.check else subfolder)


def default_peer(host: str, settings: Settings, verb: str = Verb.IMPLEMENT) -> str:
    able = [name for name in peers_for(Verb(verb)) if name != host]
    if settings.peer in able:
        return settings.peer
    return able[0] if host in PEERS else next((name for name in able if locate(name, settings)), able[0])


def require_writing_allowed(settings: Settings) -> None:
    if settings.read_only:
        raise BridgeError("This installation of bridge is read-only", f"Only you can change that, in {user_file()}.")


def check_ceiling(request: Request, option: str, settings: Settings, key: str) -> None:
    value, ceiling = getattr(request, option), settings.values[key]
    if value is not None and ceiling is not None and value > ceiling:
        raise BridgeError(f"{flag(option)} is above the ceiling of {ceiling}", f"Lower it, or raise the setting {key}.")


def save_order(job_id: str, order: Order) -> None:
    git_folder = order.project.git_folder
    parts = {
        "request": order.request._asdict(),
        "settings": order.settings.to_json(),
        "project": [str(order.project.root), git_folder and str(git_folder)],
        "target": order.target and order.target._asdict(),
    }
    put_document(job_id, "order", order._asdict() | parts)


def load_order(job_id: str) -> Order:
    saved = get_document(job_id, "order")
    root, git_folder = saved["project"]
    parts = {
        "request": Request(**saved["request"]),
        "settings": with_defaults(**saved["settings"]),
        "project": Workspace(Path(root), git_folder and Path(git_folder)),
        "target": saved["target"] and Target.from_json(saved["target"]),
    }
    first_format = dict.fromkeys(("package", "check_folder"), saved["subfolder"])
    return Order(**(first_format | saved | parts))


def _check_allowed(request: Request, settings: Settings) -> None:
    if request.writes:
        require_writing_allowed(settings)
    if request.access == "full" and not settings.allow_full_access:
        raise BridgeError("--access full is not allowed", f"Only you can allow it: allow_full_access in {user_file()}.")
    for option, key in _CEILINGS.items():
        check_ceiling(request, option, settings, key)


def _with_target(order: Order, earlier: Order | None) -> Order:
    from bridge.jobs.intake import review_target  # late, for the start-up time of other verbs

    request, project = order.request, order.project
    if earlier and earlier.target:
        request = review_target.with_kept_target(request, earlier.request, earlier.target, project)
    target = review_target.resolve_target(request, project, order.settings)
    if target.pull:
        from bridge.jobs.pulls.target import base_settings  # late, as above

        settings = base_settings(project, target, target.pull)
        check_patterns(settings.deny_read, project.root)
        order = order._replace(settings=settings, warnings=settings.warnings)
    return order._replace(request=request, target=target, warnings=(*order.warnings, *target.left_out))
