"""The one paid call that shows that a peer answers."""

import tempfile
from contextlib import nullcontext

from bridge.agents.installation import Operation, Reversible
from bridge.agents.registry import facts
from bridge.setup.checklist import SetupStep
from bridge.setup.inspection import Inspection
from bridge.setup.options import Action, SetupOptions
from bridge.store.records import Envelope
from bridge.system.rules import prompt

EFFORT, BUDGET_SECONDS = "low", 60


def live_step(inspection: Inspection) -> SetupStep:
    options, task = inspection.options, prompt("live-check")
    sent = f"the instruction files of {options.workspace}" if options.workspace else "no project's files"
    shown = [
        f"advise at effort {EFFORT}, with a budget of {BUDGET_SECONDS} s: {task}",
        f"It is sent that task and {sent}.",
        *([f"{inspection.login.detail}."] if inspection.login else []),
    ]
    arguments: dict[str, object] = {
        "task": task,
        "peer": options.target,
        "effort": EFFORT,
        "timeout_seconds": BUDGET_SECONDS,
    }
    call = Operation("\n".join(shown), arguments, lambda: _call(options, task))
    return SetupStep(Action.VERIFY_LIVE, f"Ask {facts(options.target).title} for one word", Reversible([call]))


def _call(options: SetupOptions, task: str) -> Envelope:
    # Imported here because `doctor` loads this module even when the packages are missing.
    from bridge.jobs.intake.request import Request
    from bridge.jobs.intake.submit import submit
    from bridge.jobs.tracking import await_envelope

    place = nullcontext(options.workspace) if options.workspace else tempfile.TemporaryDirectory(prefix="bridge-")
    with place as folder:
        request = Request(
            "advise",
            task,
            host=options.host,
            workspace=folder,
            title="setup: live check",
            leaves_no_trace=not (options.workspace and options.may_write_project),
            peer=options.target,
            effort=EFFORT,
            timeout_seconds=BUDGET_SECONDS,
        )
        return await_envelope(submit(request))
