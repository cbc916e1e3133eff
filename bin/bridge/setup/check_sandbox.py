"""Whether `implement --check` can run here, and how far its results can be trusted."""

from collections.abc import Iterator

from bridge.setup.checklist import Diagnostic, ok, warning
from bridge.system.settings import Settings
from bridge.system.text import one_line
from bridge.workspace.checks.preflight import NOT_ON_PATH, lacks_program, refuse_malformed
from bridge.workspace.checks.sandbox import NoChecks, find_sandbox
from bridge.workspace.root import Workspace

NAME = "checks"


def check_sandbox(settings: Settings, workspace: Workspace | None) -> Iterator[Diagnostic]:
    sandbox = find_sandbox(settings, workspace.root if workspace else None)
    if isinstance(sandbox, NoChecks):
        yield warning(NAME, f"They cannot run: {sandbox.reason}", sandbox.remedy)
        return
    if not sandbox.is_confined:
        remedy = "Code that a peer wrote then runs with your rights. Keep that to projects that need it."
        yield warning(NAME, f"They run with no sandbox: {sandbox.why_open}", remedy)
    elif sandbox.lent_by:
        remedy = "Run the checks again after applying a worktree's change."
        yield warning(
            NAME, f"They run in {sandbox.lent_by.title}'s sandbox, where a worktree's can read the checkout", remedy
        )
    elif sandbox.bubblewrap and not sandbox.has_overlays:
        detail = f"They run in {sandbox.bubblewrap.program}, which cannot overlay here, so some caches start empty"
        yield warning(NAME, detail, "Install bubblewrap 0.10 or newer.")
    elif sandbox.bubblewrap:
        yield ok(NAME, f"They run in {sandbox.bubblewrap.program}")
    refuse_malformed(settings.checks)
    for command in settings.checks:
        if lacks_program(command, sandbox):
            yield warning(NAME, f"The program of `{one_line(command, 80)}` is not on PATH", NOT_ON_PATH)
