"""The tool `bridge_board`."""

from collections.abc import Mapping

from bridge.mcp.call import Call
from bridge.mcp.place import place_of
from bridge.mcp.waiting import wait_seconds
from bridge.store.team.board import ALL, NEWEST, PostKind
from bridge.team.board import claims, posts, reading
from bridge.team.board.actor import resolve_actor


def board(call: Call) -> Mapping[str, object]:
    place, arguments = place_of(call), call.arguments
    read_only = not place.may_write(place.workspace.root)
    actor = resolve_actor(place.workspace, call.client.host, arguments.get("as"), leaves_no_trace=read_only)
    text, paths = arguments.get("text", ""), arguments.get("paths", ())
    match arguments["action"]:
        case "show":
            return reading.show(actor)
        case "inbox":
            return reading.inbox(actor)
        case "read":
            cursor = min(int(arguments["cursor"]), NEWEST) if "cursor" in arguments else None
            seconds = wait_seconds(call) if "wait_seconds" in arguments else 0
            return reading.read(actor, cursor, seconds=seconds, given_up=call.cancelled.is_set)
        case "claim_files":
            return claims.claim_files(actor, paths, place.folder, text)
        case "release_files":
            return claims.release_files(actor, paths, place.folder)
        case action if action in posts.NEW_POSTS:
            return posts.publish(actor, posts.NEW_POSTS[action], text, arguments.get("to", ALL))
    call.required("post_id")
    return posts.respond(actor, PostKind(arguments["action"]), min(int(arguments["post_id"]), NEWEST), text)
