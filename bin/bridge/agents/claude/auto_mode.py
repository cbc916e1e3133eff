"""Claude's auto mode: confirms that it is on and stays on, and reports what its safety check decides."""

from collections.abc import Iterator

from bridge.agents.faults import Failure, Fault
from bridge.agents.lines import Message, as_object
from bridge.agents.turn import Activity, Ended, Event, Send, automatic_decision
from bridge.system.rules import rule

MODE = "auto"
REQUEST = {"type": "control_request", "request_id": "mode", "request": {"subtype": "initialize"}}


def confirmation(response: Message, then: Message) -> Iterator[Event]:
    """Claude starts in another mode, without a word, where its settings, plan or model rule this one out."""
    mode = as_object(response.get("response")).get("current_permission_mode")
    if mode == MODE:
        yield from (Activity("approver", "Claude confirms that auto mode decides its requests."), Send(then))
    else:
        yield _unavailable(f"Claude reports the mode {mode}, so it was not given the task.")


def events_of(message: Message, subject: str) -> Iterator[Event]:
    """For a system event. `subject` is the command or file of the call that it is about."""
    match message:
        case {"permissionMode": str(mode)} if mode != MODE:
            yield _unavailable(f"Claude changed to the mode {mode}, so it was stopped.")
        case {"tag": "auto_mode_no_server_check"}:
            yield _unavailable(f"Claude was stopped, since it said: {message.get('content')}")
        case {"subtype": "permission_denied", "decision_reason_type": "classifier"}:
            yield from automatic_decision(subject, False, str(message.get("decision_reason") or ""))
            yield Activity("remedy", rule("phrases")["denials"]["reviewer"])


def _unavailable(reason: str) -> Ended:
    return Ended(failure=Failure(Fault.APPROVER_UNAVAILABLE, f"Auto mode is not at work. {reason}"))
