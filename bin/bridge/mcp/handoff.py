"""The tool `bridge_handoff`."""

from bridge.handoff.create import CreatedHandoffJson, DryRunJson, HandoffRequest, hand_off
from bridge.handoff.notes import parse_notes
from bridge.mcp.call import Call
from bridge.mcp.place import place_of


def handoff(call: Call) -> CreatedHandoffJson | DryRunJson:
    arguments = call.arguments
    request = HandoffRequest(
        target=arguments["to"],
        source=call.client.host if call.host_session else None,
        session_id=call.host_session,
        notes=parse_notes(arguments.get("summary", ""), arguments.get("decisions", ()), arguments.get("next", "")),
        dry_run=arguments.get("dry_run", False),
    )
    return hand_off(place_of(call).workspace, request).to_json()
