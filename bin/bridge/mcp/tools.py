"""The tools, as `rules/tools/` declares them. Listing them needs no package; a handler is imported when called."""

import importlib
import json
import traceback
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from bridge.agents.registry import PEERS
from bridge.jobs.intake.options import Option, options_of, read_options
from bridge.jobs.results.heading import with_heading
from bridge.mcp.call import Call
from bridge.mcp.wire import Message
from bridge.system import packages
from bridge.system.errors import BridgeError, explain
from bridge.system.folders import DATA
from bridge.system.rules import rule
from bridge.system.validation import problem_with

_WAITING = {"background": {"type": "boolean"}, "wait_seconds": {"type": "number", "minimum": 0}}


class Tool(NamedTuple):
    listing: Message
    handler: str  # module:function


@cache
def tools() -> dict[str, Tool]:
    return {path.stem: _tool(path.stem) for path in sorted((DATA / "rules" / "tools").glob("*.json"))}


def run_tool(tool: Tool, call: Call) -> Message:
    try:
        data, failed = _run(tool, call), False
    except (BridgeError, OSError) as error:
        data = explain(error).data
        failed = "fault" not in data  # an envelope is a result, whatever its fault
    except Exception as error:
        traceback.print_exc()
        data, failed = BridgeError(f"bridge itself failed: {error!r}", "Please report it.").data, True
    return {"content": [{"type": "text", "text": json.dumps(data)}], "structuredContent": data, "isError": failed}


def _run(tool: Tool, call: Call) -> Mapping[str, object]:
    # A bare `bridge_status` must work, and write nothing, before any install.
    if call.arguments or tool.listing["name"] != "bridge_status":
        packages.require("core")
        if problem := problem_with(call.arguments, tool.listing["inputSchema"]):
            raise BridgeError(f"The arguments do not fit: {problem}", "See the tool's input schema.")
    module, _, name = tool.handler.partition(":")
    data: Mapping[str, object] = getattr(importlib.import_module(module), name)(call)
    return with_heading(data)


def _tool(name: str) -> Tool:
    declared = rule(f"tools/{name}")
    properties = declared.get("properties", {})
    if "verb" in declared:
        properties |= _WAITING | _arguments(options_of(declared["verb"]))
    if "about" in declared:  # Codex's prompt shows no description, only the first three arguments by name
        properties["about"] = {"enum": [rule("permissions")["commands"][declared["about"]]]}
    if "options" in declared:
        properties |= _arguments(read_options(declared["options"]))
    for form in properties.values():
        if "enum" in form:  # "$peers" stands for their names
            form["enum"] = [word for one in form["enum"] for word in (PEERS if one == "$peers" else [one])]
    if declared.get("in_project", True):
        properties["binding_id"] = {"type": "string"}
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    if "required" in declared:
        schema["required"] = declared["required"]
    listing = {"name": name, "description": declared["description"], "inputSchema": schema}
    return Tool(listing | {"annotations": declared["annotations"]}, declared["handler"])


def _arguments(options: dict[str, Option]) -> Message:
    return {
        name: option.schema | ({"description": option.hint} if option.hint else {})
        for name, option in options.items()
        if option.mcp
    }
