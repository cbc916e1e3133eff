"""The routes for the chat, and for the board beside it."""

import base64
from typing import TypedDict

from starlette.responses import Response

from bridge.store.team.board import NEWEST
from bridge.store.team.chat import Image, get_image
from bridge.system.errors import BridgeError
from bridge.team.board.overview import MemberJson, OverviewJson, members, overview
from bridge.team.chat import messages
from bridge.team.chat.images import IMAGE_BYTES, MOST_IMAGES, as_image
from bridge.team.chat.messages import MessageJson
from bridge.web.endpoint import TEXT, ApiCall, get, post
from bridge.web.markdown import to_html

LIMITS = {"images": MOST_IMAGES, "image_bytes": IMAGE_BYTES}


class HtmlMessageJson(MessageJson):
    html: str


class ChatJson(TypedDict):
    messages: list[HtmlMessageJson]
    limits: dict[str, int]


class ChatHistoryJson(ChatJson):
    more: bool


class BoardPanelJson(OverviewJson):
    members: list[MemberJson]


def _read(call: ApiCall) -> ChatJson:
    if "after" in call.values:
        return {"messages": list(map(_with_html, messages.since(call.project, call.number("after")))), "limits": LIMITS}
    page = messages.history(call.project, call.number("before") or NEWEST)
    return ChatHistoryJson(messages=list(map(_with_html, page["messages"])), more=page["more"], limits=LIMITS)


def _send(call: ApiCall) -> HtmlMessageJson:
    images = [_decoded(number, text) for number, text in enumerate(call.body.get("images", ()), 1)]
    return _with_html(messages.send(call.actor, call.body["text"], images, call.body.get("request_key")))


def _decoded(number: int, text: str) -> Image:
    try:
        return as_image(base64.b64decode(text, validate=True), f"Image {number}")
    except ValueError:
        raise BridgeError(f"Image {number} is not base64", "Encode it.") from None


def _with_html(message: MessageJson) -> HtmlMessageJson:
    return {**message, "html": to_html(message["text"])}


def _image(call: ApiCall) -> Response:
    image = get_image(call.project, call.number("image"))
    if image is None:
        raise BridgeError("This chat has no such image", "Reload the page.", wrong_call=False)
    return Response(image.data, media_type=f"image/{image.format}")


def _board(call: ApiCall) -> BoardPanelJson:
    return {**overview(call.project), "members": members(call.project)}


_KEY = {"type": "string", "maxLength": 256}
ROUTES = [
    get("/chat", _read),
    post("/chat", _send, "text", text=TEXT, images={"type": "array", "items": TEXT}, request_key=_KEY),
    get("/chat/images/{image}", _image),
    get("/board", _board),
]
