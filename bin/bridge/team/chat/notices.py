"""bridge's own messages in the chat, about the loops and ships that were started there."""

from contextlib import suppress

from bridge.store.team.board import Post, PostKind, add_post
from bridge.store.team.chat import has_notice_of
from bridge.system.errors import BridgeError
from bridge.system.text import clip, encodable
from bridge.team.board.actor import BRIDGE, TEXT_BYTES, Actor
from bridge.team.board.view import board_transaction
from bridge.workspace.root import Workspace, find_workspace


def post_notice(workspace: Workspace, loop_id: str, text: str) -> None:
    with board_transaction(Actor(workspace, BRIDGE)):
        add_post(Post(str(workspace.root), PostKind.CHAT, BRIDGE, clip(encodable(text), TEXT_BYTES), loop_id=loop_id))


def report_in_chat(project: str, loop_id: str, text: str) -> None:
    """Only of what the chat has started."""
    if has_notice_of(project, loop_id):
        with suppress(BridgeError):  # the project's folder is gone
            post_notice(find_workspace(project), loop_id, text)
