"""The tool `bridge_setup`. Each plan is put to the user in a form; the calling model can approve nothing."""

from pathlib import Path

from bridge.mcp.binding import status
from bridge.mcp.call import Call
from bridge.mcp.place import place_of
from bridge.setup.approval import SetupPlan
from bridge.setup.options import options_from
from bridge.setup.plans import question
from bridge.setup.result import HostSession, SetupResult, SetupStatus, result_of
from bridge.setup.run import run_setup
from bridge.system.errors import BridgeError
from bridge.system.folders import own_command
from bridge.system.programs import shell_line
from bridge.system.text import visible


def setup(call: Call) -> SetupResult:
    def ask(plan: SetupPlan) -> bool | None:
        return call.confirms(visible("\n".join(question(plan)))) if call.client.has_forms else None

    try:
        place = place_of(call)
        folder, may_write = place.folder, place.may_write(place.workspace.root)
    except BridgeError:  # setup works outside a project too, and says that there is none
        folder, may_write = Path.home(), False
    run = run_setup(options_from(call.arguments, call.client.host, str(folder), may_write), ask)
    session = status(call)
    result = result_of(run, HostSession(session["host"], session["tools"], session["binding"]["workspace"]))
    if result["status"] in (SetupStatus.AWAITING_APPROVAL, SetupStatus.DENIED):
        words = [f"{name}={getattr(run.inspection.options, name)}" for name in ("action", "target", "scope", "live")]
        command = shell_line([*own_command(), "setup", *words])
        result["next"].append(f"Where no form is shown, the user can decide in their own terminal: {command}")
    return result
