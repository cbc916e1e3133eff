"""The tools `bridge_status` and `bridge_bind_workspace`."""

import os
import secrets

from bridge import __version__
from bridge.mcp.call import Call
from bridge.mcp.place import WITHOUT_A_FORM, folder_from_host
from bridge.mcp.tools import tools
from bridge.mcp.wire import Message
from bridge.system.errors import BridgeError
from bridge.system.host import inherited_depth
from bridge.system.text import visible
from bridge.workspace.root import find_workspace


def status(call: Call) -> Message:
    client, named = call.client, folder_from_host(call)
    folder = named or (client.binding and client.binding[1])
    binding: Message = {"workspace": None, "source": "host" if named else "user" if folder else None, "problem": None}
    try:
        binding["workspace"] = folder and str(find_workspace(folder).root)
    except BridgeError as error:
        binding["problem"] = str(error)
    return {
        "version": __version__,
        "protocol": client.protocol,
        "host": client.host,
        "depth": inherited_depth(),
        "binding": binding,
        "tools": list(tools()),
    }


def bind(call: Call) -> Message:
    if named := folder_from_host(call):
        raise BridgeError(f"The host has set the project already: {named}", "Call the other tools with no binding_id.")
    if not os.path.isabs(path := call.arguments["path"]) or "\0" in path:
        raise BridgeError(f"{path!r} is not an absolute path", "Give the project's full path.")
    root = str(find_workspace(path).root)
    if not call.confirms(f"Let bridge work in {visible(root)}? Its files can be sent to the other agent's provider."):
        raise BridgeError("The user did not confirm, so nothing was bound", f"Without a form, {WITHOUT_A_FORM}.")
    call.client.binding = (secrets.token_hex(8), root)
    return {"binding_id": call.client.binding[0], "workspace": root}
