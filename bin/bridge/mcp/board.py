"""The tool `bridge_board`."""

from bridge.mcp.call import Call
from bridge.mcp.place import place_of
from bridge.mcp.waiting import wait_seconds
from bridge.mcp.wire import Message
from bridge.store.board import ALL, NEWEST, Kind
from bridge.team.board import claims, posts, reading
from bridge.team.board.seat import take_seat


def board(call: Call) -> Message:
    place, arguments = place_of(call), call.arguments
    read_only = not place.may_write(place.workspace.root)
    seat = take_seat(place.workspace, call.client.host, arguments.get("as"), leaves_no_trace=read_only)
    text, paths = arguments.get("text", ""), arguments.get("paths", ())
    match arguments["action"]:
        case "show":
            return reading.show(seat)
        case "inbox":
            return reading.inbox(seat)
        case "read":
            cursor = min(int(arguments["cursor"]), NEWEST) if "cursor" in arguments else None
            seconds = wait_seconds(call) if "wait_seconds" in arguments else 0
            return reading.read(seat, cursor, seconds=seconds, given_up=call.cancelled.is_set)
        case "claim_files":
            return claims.claim_files(seat, paths, place.folder, text)
        case "release_files":
            return claims.release_files(seat, paths, place.folder)
        case action if action in posts.NEW_POSTS:
            return posts.publish(seat, posts.NEW_POSTS[action], text, arguments.get("to", ALL))
    call.required("post_id")
    return posts.respond(seat, Kind(arguments["action"]), min(int(arguments["post_id"]), NEWEST), text)
