"""Rejects requests that do not come from bridge's own page, and sets the browser's security headers.

The token is the path's first part and not a cookie, since a browser sends a cookie to every port of a host.
"""

import secrets
from dataclasses import dataclass
from pathlib import Path

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bridge.system.errors import BridgeError
from bridge.system.text import size
from bridge.web.endpoint import refusal

LOOPBACK = "127.0.0.1"
BODY_BYTES = 20 * 2**20  # a message with all its images, in base64
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types markdown"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # with no-referrer, some browsers would send the page's own Origin as null
    "X-Content-Type-Options": "nosniff",
}


@dataclass
class Guard:
    app: ASGIApp
    port: int
    token: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await (self._refusal(scope) or self.app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> Response | None:
        headers, remedy = Headers(scope=scope), "Open the address that `bridgectl ui` printed."
        host, writes = headers.get("host"), scope["method"] not in ("GET", "HEAD")
        if host not in (f"{LOOPBACK}:{self.port}", f"localhost:{self.port}"):
            return refusal(BridgeError("This page is not served under that host's name", remedy), 403)
        if headers.get("origin", None if writes else f"http://{host}") != f"http://{host}":
            return refusal(BridgeError("The request does not come from this page", remedy), 403)
        given = scope["path"].removeprefix("/").partition("/")[0]
        if not secrets.compare_digest(given.encode(errors="replace"), self.token.encode()):
            if "text/html" in headers.get("accept", ""):
                return HTMLResponse(Path(__file__).with_name("expired.html").read_bytes(), 403)
            return refusal(BridgeError("The token is missing, or is that of an earlier launch", remedy), 403)
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > BODY_BYTES:
            return refusal(BridgeError(f"A request must state its length, up to {size(BODY_BYTES)}", "Send less."), 413)
        return None
