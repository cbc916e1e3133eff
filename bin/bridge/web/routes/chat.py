"""The routes for the chat."""

import base64
from collections.abc import Mapping
from typing import TypedDict

from starlette.responses import Response

from bridge.jobs.tracking import wait_for
from bridge.store.team.board import NEWEST
from bridge.store.team.chat import Image, get_image
from bridge.system.errors import BridgeError
from bridge.team.board.actor import BRIDGE, TEXT_BYTES
from bridge.team.chat import archives, messages
from bridge.team.chat.images import IMAGE_BYTES, MOST_IMAGES, as_image
from bridge.team.chat.messages import MessageJson
from bridge.team.chat.responder import withdraw
from bridge.web.endpoint import TEXT, TEXTS, ApiCall, get, post
from bridge.web.markdown import to_html
from bridge.web.wording import remedy_for_page

LIMITS = {"images": MOST_IMAGES, "image_bytes": IMAGE_BYTES, "text_bytes": TEXT_BYTES}


class HtmlMessageJson(MessageJson):
    html: str


class ChatJson(TypedDict):
    messages: list[HtmlMessageJson]
    limits: dict[str, int]


class ChatHistoryJson(ChatJson):
    more: bool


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
    """The last paragraph of bridge's notice is a remedy, which is written for the terminal."""
    text = message["text"]
    if message["from"] == BRIDGE and (message["reply_to"] or message["loop_id"]) and "\n\n" in text:
        what, _, remedy = text.rpartition("\n\n")
        text = f"{what}\n\n{remedy_for_page(remedy)}"
    return {**message, "html": to_html(text)}


def _image(call: ApiCall) -> Response:
    image = get_image(call.project, call.number("image"))
    if image is None:
        raise BridgeError("This chat has no such image", "Reload the page.", wrong_call=False)
    return Response(image.data, media_type=f"image/{image.format}")


def _archived(call: ApiCall) -> Mapping[str, object]:
    closed = archives.read_archive(call.project, call.number("chat"), call.number("before") or NEWEST, messages.PAGE)
    return {**closed, "messages": list(map(_with_html, closed["messages"]))}


def _archive(call: ApiCall) -> Mapping[str, object]:
    return archives.archive(call.actor, call.body.get("summary", ""), None, lambda job: wait_for(job, None))


_KEY = {"type": "string", "maxLength": 256}
ROUTES = [
    get("/chat", _read),
    post("/chat", _send, "text", text=TEXT, images=TEXTS, request_key=_KEY),
    get("/chat/images/{image}", _image),
    post("/chat/{post}/withdraw", lambda call: _with_html(withdraw(call.actor, call.number("post")))),
    get("/chats", lambda call: {"chats": archives.list_archives(call.project)}),
    get("/chats/{chat}", _archived),
    post("/chats", _archive, summary=TEXT),
]
